// Package document is an open file of any puzzle: its cases, their undo
// history, and their solving in the background. It knows nothing of Fyne, and
// belongs to the window's goroutine.
package document

import (
	"slices"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/job"
	"puzzlebench/solvers"
)

// A Source is where a document came from or was last saved.
type Source struct {
	Path    string      `json:"path,omitempty"`
	Stamp   files.Stamp `json:"stamp,omitzero"`
	Foreign string      `json:"foreign,omitempty"` // its exchange format, if it is not the judge's
}

// HasChanged reports whether something else has written to the file since.
func (s Source) HasChanged() bool {
	onDisk := files.StampOf(s.Path)
	return onDisk != s.Stamp && onDisk != files.Stamp{}
}

// A CaseID stays with a case through its edits and moves.
type CaseID int

// A Version is one case with its puzzle as it was at some moment. Background
// work names the version that it is for.
type Version[P comparable] struct {
	ID     CaseID
	Puzzle P
}

// A Document always has at least one case, and one of them is selected.
type Document[P comparable] struct {
	// OnChanged is called after the cases, the selection or the source change.
	OnChanged func()
	// OnSolving is called when the selected case is solved, and when solving is stopped or resumed.
	OnSolving func()
	// OnProgress is called now and then as the other cases are solved.
	OnProgress func()

	kind     solvers.Kind[P]
	entries  []entry[P]
	lastID   CaseID
	selected int
	source   Source
	history  history[P]
	saved    Revision
	solving  solving
}

// An entry's result belongs to its puzzle value and goes wherever that goes,
// so it can never be taken for the answer to another.
type entry[P comparable] struct {
	solvers.Case[P]
	id     CaseID
	result *result[P]
	file   *ownFile[P] // nil unless the document is a list
}

// New returns a document with one blank case.
func New[P comparable](kind solvers.Kind[P], post job.Post) *Document[P] {
	d := &Document[P]{kind: kind, OnChanged: func() {}, OnSolving: func() {}, OnProgress: func() {}}
	d.solving = solving{selected: job.New(post), others: job.New(post)}
	d.entries = d.newEntries(d.Blank())
	return d
}

// Blank returns a new case.
func (d *Document[P]) Blank() solvers.Case[P] {
	cases, err := solvers.Parse(d.kind, d.kind.Traits().Blank)
	if err != nil {
		panic(err) // the text is the kind's own
	}
	return cases[0]
}

func (d *Document[P]) newID() CaseID {
	d.lastID++
	return d.lastID
}

func (d *Document[P]) newEntries(cases ...solvers.Case[P]) []entry[P] {
	entries := make([]entry[P], len(cases))
	for i, c := range cases {
		entries[i] = entry[P]{Case: c, id: d.newID(), result: &result[P]{puzzle: c.Puzzle}}
	}
	return entries
}

// Load replaces everything, and forgets the history.
func (d *Document[P]) Load(cases []solvers.Case[P], source Source, modified bool) {
	d.load(d.newEntries(cases...), source, modified)
}

func (d *Document[P]) load(entries []entry[P], source Source, modified bool) {
	d.entries = entries
	d.source = source
	d.selected = 0
	d.history.reset()
	d.saved = d.Revision()
	if modified {
		d.saved = noRevision
	}
	d.startSolving()
	d.OnChanged()
}

// Len returns the number of cases.
func (d *Document[P]) Len() int { return len(d.entries) }

// Case returns one case.
func (d *Document[P]) Case(i int) solvers.Case[P] { return d.entries[i].Case }

// ID names one case.
func (d *Document[P]) ID(i int) CaseID { return d.entries[i].id }

// Current returns the selected case.
func (d *Document[P]) Current() solvers.Case[P] { return d.Case(d.selected) }

// Version names the selected case as it is now.
func (d *Document[P]) Version() Version[P] {
	selected := d.entries[d.selected]
	return Version[P]{ID: selected.id, Puzzle: selected.Puzzle}
}

// Cases returns a copy of the cases, which any goroutine may keep.
func (d *Document[P]) Cases() []solvers.Case[P] {
	cases := make([]solvers.Case[P], len(d.entries))
	for i, e := range d.entries {
		cases[i] = e.Case
	}
	return cases
}

// Selected returns the index of the selected case.
func (d *Document[P]) Selected() int { return d.selected }

// Select selects a case, if there is one at that index.
func (d *Document[P]) Select(i int) {
	if i == d.selected || i < 0 || i >= d.Len() {
		return
	}
	d.selected = i
	d.solveSelectedFirst()
	d.OnChanged()
}

// Source returns where the selected case came from.
func (d *Document[P]) Source() Source { return d.SourceOf(d.selected) }

// Revision names the puzzles as they are. Marks are no part of it.
func (d *Document[P]) Revision() Revision { return d.history.revision }

// Edits counts every change to the cases: of marks too, and by undoing or loading.
func (d *Document[P]) Edits() int { return d.history.edits }

// HasMarks reports whether any case has been played or set.
func (d *Document[P]) HasMarks() bool {
	return slices.ContainsFunc(d.entries, func(e entry[P]) bool { return e.Case != solvers.Case[P]{Puzzle: e.Puzzle} })
}

// MarkSaved records that a revision of the selected case's file has been saved.
func (d *Document[P]) MarkSaved(source Source, revision Revision) {
	if d.IsList() {
		d.entries[d.selected].markSaved(source)
	} else {
		d.source = source
		d.saved = revision
	}
	d.OnChanged()
}
