package document

import (
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

// A Source is where a file's cases came from, or were last saved.
type Source struct {
	Path    string // empty until they are saved
	Stamp   files.Stamp
	Foreign string   // its format, if that is not the judge's
	Guesses []string // that the user took to read it
}

// HasChanged reports whether something else has written to the file since.
func (s Source) HasChanged() bool {
	onDisk := files.StampOf(s.Path)
	return onDisk != s.Stamp && onDisk != files.Stamp{}
}

// IsGone reports whether the file has been moved or deleted since.
func (s Source) IsGone() bool { return s.Path != "" && files.StampOf(s.Path) == files.Stamp{} }

// IsWritable reports whether there is a file that saving, in the judge's format, may replace.
func (s Source) IsWritable() bool { return s.Path != "" && s.Foreign == "" }

// A File is a copy of one of a document's files, which any goroutine may keep.
type File[P comparable] struct {
	Source
	Cases    []solvers.Case[P]
	Modified bool // its puzzles are not those last opened or saved

	open *openFile[P] // that it is a copy of
}

// Puzzles returns the cases without their marks, which is what a file holds.
func (f File[P]) Puzzles() []P {
	puzzles := make([]P, len(f.Cases))
	for i, c := range f.Cases {
		puzzles[i] = c.Puzzle
	}
	return puzzles
}

// An openFile is shared by all versions of its cases, so that undoing does not take back a save.
type openFile[P comparable] struct {
	id     FileID
	source Source
	saved  []P // nil if what the disk holds is not known

	// A long file is compared with saved only once for each revision.
	comparedAt Revision
	modified   bool
}

// Load replaces everything with at least one file, and forgets the history.
func (d *Document[P]) Load(files ...File[P]) { d.load(nil, files...) }

func (d *Document[P]) load(own *Document[P], files ...File[P]) {
	d.own = own
	if own == nil {
		clear(d.covered)
	}
	d.entries = nil
	for _, file := range files {
		open := &openFile[P]{id: FileID(d.NewID()), source: file.Source}
		if !file.Modified {
			open.saved = file.Puzzles()
		}
		for _, e := range d.newEntries(open, file.Cases) {
			e.edited = file.Modified // as it may have been before a restart
			d.entries = append(d.entries, e)
		}
	}
	d.selected = 0
	if !d.IsExample() {
		d.example = nil // if the user enters the same puzzle, it is theirs
	}
	d.history.reset()
	d.Solving.start()
	d.OnChanged()
}

// LoadExample starts with a case that is not the user's, and that makes way for theirs.
func (d *Document[P]) LoadExample(example solvers.Case[P]) {
	d.example = &example
	d.Load(File[P]{Cases: []solvers.Case[P]{example}})
}

// IsExample reports whether there is nothing but the puzzle that the document started with.
func (d *Document[P]) IsExample() bool {
	return d.example != nil && d.Len() == 1 && d.Source(0).Path == "" && d.Current().Puzzle == d.example.Puzzle
}

// MarkSaved records that a copy of a file has just been written to a path.
func (d *Document[P]) MarkSaved(file File[P], path string) {
	source := Source{Path: path, Stamp: files.StampOf(path)}
	*file.open = openFile[P]{id: file.open.id, source: source, saved: file.Puzzles()}
}

// A Span is a run of cases.
type Span struct{ First, Count int }

// End returns the index after the last case.
func (s Span) End() int { return s.First + s.Count }

// Indexes lists the cases.
func (s Span) Indexes() []int {
	indexes := make([]int, s.Count)
	for i := range indexes {
		indexes[i] = s.First + i
	}
	return indexes
}

// WholeSpan returns every case, of whatever file.
func (d *Document[P]) WholeSpan() Span { return Span{Count: d.Len()} }

// SelectedSpan returns the selected case alone.
func (d *Document[P]) SelectedSpan() Span { return Span{First: d.selected, Count: 1} }

// FileSpan returns the cases that share a file with one of them.
func (d *Document[P]) FileSpan(i int) Span {
	if !d.HasSeveralFiles() {
		return d.WholeSpan()
	}
	first, end := i, i+1
	for first > 0 && d.entries[first-1].file == d.entries[i].file {
		first--
	}
	for end < d.Len() && d.entries[end].file == d.entries[i].file {
		end++
	}
	return Span{First: first, Count: end - first}
}

// Number returns a case's number in its file, from 1.
func (d *Document[P]) Number(i int) int { return i - d.FileSpan(i).First + 1 }

// HasSeveralFiles reports whether the cases are those of more than one file.
func (d *Document[P]) HasSeveralFiles() bool { return d.entries[0].file != d.entries[d.Len()-1].file }

// A FileID stays with a file for as long as it is open.
type FileID int

// FileID names the file that a case is in.
func (d *Document[P]) FileID(i int) FileID { return d.entries[i].file.id }

// Source returns where a case came from.
func (d *Document[P]) Source(i int) Source { return d.entries[i].file.source }

// IsModified reports whether the file that a case is in has unsaved changes. Marks are none.
func (d *Document[P]) IsModified(i int) bool {
	file := d.entries[i].file
	if file.comparedAt != d.Revision() {
		span := d.FileSpan(i)
		isSame := func(e entry[P], saved P) bool { return e.Puzzle == saved }
		file.modified = !slices.EqualFunc(d.entries[span.First:span.End()], file.saved, isSame)
		file.comparedAt = d.Revision()
	}
	return file.modified
}

// File returns a copy of the file that a case is in.
func (d *Document[P]) File(i int) File[P] {
	return File[P]{Source: d.Source(i), Cases: d.Cases(d.FileSpan(i)), Modified: d.IsModified(i), open: d.entries[i].file}
}

// Files returns a copy of every file.
func (d *Document[P]) Files() []File[P] {
	var all []File[P]
	for i := 0; i < d.Len(); i = d.FileSpan(i).End() {
		all = append(all, d.File(i))
	}
	return all
}
