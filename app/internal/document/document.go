// Package document is an open file of any puzzle: its cases, their undo
// history, and their solving in the background. It knows nothing of Fyne.
//
// A Document belongs to one goroutine, the window's, and gets back to it
// through the [Post] function that it is given.
package document

import (
	"slices"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
)

// Post runs a function on the document's goroutine, soon.
type Post func(func())

// A Source is where a document came from or was last saved.
type Source struct {
	Path    string      `json:"path,omitempty"`
	Stamp   files.Stamp `json:"stamp,omitzero"`
	Foreign string      `json:"foreign,omitempty"` // its exchange format, if it is not the judge's
}

// A Document always has at least one case, and one of them is selected.
type Document[P comparable] struct {
	// OnChanged is called after the cases, the selection or the source change.
	OnChanged func()
	// OnProgress is called as solving gets on, at once for the selected case.
	OnProgress func()

	kind     solvers.Kind[P]
	post     Post
	entries  []entry[P]
	selected int
	visit    int
	source   Source
	history  history[P]
	saved    Revision
	run      *run
}

// An entry's result belongs to its puzzle value and goes wherever that goes,
// so it can never be taken for the answer to another.
type entry[P comparable] struct {
	solvers.Case[P]
	result *result[P]
}

// New returns a document with one blank case.
func New[P comparable](kind solvers.Kind[P], post Post) *Document[P] {
	d := &Document[P]{kind: kind, post: post, OnChanged: func() {}, OnProgress: func() {}}
	d.entries = entriesOf(d.Blank())
	d.run = &run{cancel: func() {}}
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

func entriesOf[P comparable](cases ...solvers.Case[P]) []entry[P] {
	entries := make([]entry[P], len(cases))
	for i, c := range cases {
		entries[i] = entry[P]{c, &result[P]{puzzle: c.Puzzle}}
	}
	return entries
}

// Load replaces everything, and forgets the history.
func (d *Document[P]) Load(cases []solvers.Case[P], source Source, modified bool) {
	d.entries, d.source, d.selected = entriesOf(cases...), source, 0
	d.visit++
	if d.saved = d.history.reset(); modified {
		d.saved = noRevision
	}
	d.Solve()
	d.OnChanged()
}

// Len returns the number of cases.
func (d *Document[P]) Len() int { return len(d.entries) }

// Case returns one case.
func (d *Document[P]) Case(i int) solvers.Case[P] { return d.entries[i].Case }

// Current returns the selected case.
func (d *Document[P]) Current() solvers.Case[P] { return d.Case(d.selected) }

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

// Visit changes whenever another case comes to be the selected one.
func (d *Document[P]) Visit() int { return d.visit }

// Select selects a case, if there is one at that index.
func (d *Document[P]) Select(i int) {
	if i == d.selected || i < 0 || i >= d.Len() {
		return
	}
	d.selected = i
	d.visit++
	if !d.Result(i).Done() && !d.IsStopped() {
		d.Solve() // so that it goes first
	}
	d.OnChanged()
}

// Source returns where the document came from.
func (d *Document[P]) Source() Source { return d.source }

// Revision names the puzzles as they are. Marks are no part of it.
func (d *Document[P]) Revision() Revision { return d.history.revision }

// IsModified reports whether the puzzles differ from those last opened or saved.
func (d *Document[P]) IsModified() bool { return d.Revision() != d.saved }

// HasMarks reports whether any case has been played.
func (d *Document[P]) HasMarks() bool {
	return slices.ContainsFunc(d.entries, func(e entry[P]) bool { return e.Marks != "" })
}

// MarkSaved records that the puzzles have been saved as they are.
func (d *Document[P]) MarkSaved(source Source) {
	d.source, d.saved = source, d.Revision()
	d.OnChanged()
}
