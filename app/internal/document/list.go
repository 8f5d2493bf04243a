package document

import (
	"slices"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
)

// A Listed is a case that has a file to itself. A document of those is a list
// of files, and what concerns one file concerns its selected case.
type Listed[P comparable] struct {
	Case     solvers.Case[P]
	Source   Source
	Modified bool
}

// An ownFile is shared by all versions of a listed case, so that undoing does not take back a save.
type ownFile[P comparable] struct {
	source Source
	saved  *P // nil if what the file holds is not known
}

func (e entry[P]) differsFromFile() bool { return e.file.saved == nil || *e.file.saved != e.Puzzle }

func (e entry[P]) markSaved(source Source) { *e.file = ownFile[P]{source: source, saved: &e.Puzzle} }

// LoadList replaces everything with a list of files, and forgets the history.
func (d *Document[P]) LoadList(list []Listed[P]) {
	var entries []entry[P]
	for _, listed := range list {
		e := d.newEntries(listed.Case)[0]
		e.file = &ownFile[P]{source: listed.Source}
		if !listed.Modified {
			e.markSaved(listed.Source)
		}
		entries = append(entries, e)
	}
	d.load(entries, Source{}, false)
}

// IsList reports whether each case has a file to itself.
func (d *Document[P]) IsList() bool { return d.entries[0].file != nil }

// List returns a copy of the listed files, or nil if the document is one file.
func (d *Document[P]) List() []Listed[P] {
	if !d.IsList() {
		return nil
	}
	list := make([]Listed[P], d.Len())
	for i, e := range d.entries {
		list[i] = Listed[P]{Case: e.Case, Source: e.file.source, Modified: e.differsFromFile()}
	}
	return list
}

// SourceOf returns the file that a case is in.
func (d *Document[P]) SourceOf(i int) Source {
	if d.IsList() {
		return d.entries[i].file.source
	}
	return d.source
}

// Sources returns every file that is open.
func (d *Document[P]) Sources() []Source {
	if !d.IsList() {
		return []Source{d.source}
	}
	sources := make([]Source, d.Len())
	for i := range sources {
		sources[i] = d.SourceOf(i)
	}
	return sources
}

// IsFileModified reports whether the file that a case is in has unsaved changes.
func (d *Document[P]) IsFileModified(i int) bool {
	if d.IsList() {
		return d.entries[i].differsFromFile()
	}
	return d.Revision() != d.saved
}

// IsModified reports whether any puzzle differs from those last opened or saved.
func (d *Document[P]) IsModified() bool {
	if d.IsList() {
		return slices.ContainsFunc(d.entries, entry[P].differsFromFile)
	}
	return d.IsFileModified(d.selected)
}

// A Span is a run of cases.
type Span struct{ First, Count int }

// WholeSpan returns every case, of whatever file.
func (d *Document[P]) WholeSpan() Span { return Span{Count: d.Len()} }

// SelectedSpan returns the selected case alone.
func (d *Document[P]) SelectedSpan() Span { return Span{First: d.selected, Count: 1} }

// FileSpan returns the cases that share a file with the selected one.
func (d *Document[P]) FileSpan() Span {
	if d.IsList() {
		return d.SelectedSpan()
	}
	return d.WholeSpan()
}

// FileCases returns a copy of the cases that share a file with the selected one.
func (d *Document[P]) FileCases() []solvers.Case[P] {
	if d.IsList() {
		return []solvers.Case[P]{d.Current()}
	}
	return d.Cases()
}

// MarkListedSaved records that some listed cases have just been written to their files.
func (d *Document[P]) MarkListedSaved(indexes []int) {
	for _, i := range indexes {
		path := d.SourceOf(i).Path
		d.entries[i].markSaved(Source{Path: path, Stamp: files.StampOf(path)})
	}
	d.OnChanged()
}
