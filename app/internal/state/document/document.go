// Package document is a tab's list of open files: their cases, the undo history,
// and the solving in the background. Mostly the list has one file. A document
// belongs to the window's goroutine.
package document

import (
	"puzzlebench/app/internal/state/job"
	"puzzlebench/solvers"
)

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

	Solving *Solving[P]
	Keeper  Keeper[P]

	kind     solvers.Kind[P]
	entries  []entry[P]
	lastID   CaseID
	selected int
	history  history[P]
	example  *solvers.Case[P] // that the document started with
	covered  map[CaseID]bool
	own      *Document[P] // the user's files, while a guest is in front of them
}

// An entry's result belongs to its puzzle value and goes wherever that goes,
// so it can never be taken for the answer to another.
type entry[P comparable] struct {
	solvers.Case[P]
	id     CaseID
	result *result[P]
	file   *openFile[P]
	edited bool // its puzzle has been changed since it came in
}

// New returns a document with one blank case.
func New[P comparable](kind solvers.Kind[P], post job.Post) *Document[P] {
	d := &Document[P]{kind: kind, Keeper: noKeeper[P]{}, covered: map[CaseID]bool{}, OnChanged: func() {}, OnSolving: func() {}, OnProgress: func() {}}
	d.Solving = &Solving[P]{doc: d, selected: job.New(post), others: job.New(post)}
	d.Load(File[P]{Cases: []solvers.Case[P]{d.Blank()}})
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

// NewID returns a name that no case has, for one that is shown beside the document.
func (d *Document[P]) NewID() CaseID {
	d.lastID++
	return d.lastID
}

func (d *Document[P]) newEntries(file *openFile[P], cases []solvers.Case[P]) []entry[P] {
	entries := make([]entry[P], len(cases))
	for i, c := range cases {
		id := d.NewID()
		entries[i] = entry[P]{Case: d.Keeper.Arrive(id, c), id: id, result: &result[P]{puzzle: c.Puzzle}, file: file}
	}
	return entries
}

// Len returns the number of cases.
func (d *Document[P]) Len() int { return len(d.entries) }

// Case returns one case.
func (d *Document[P]) Case(i int) solvers.Case[P] { return d.entries[i].Case }

// WasEdited reports whether a case's puzzle has been changed since it came in.
func (d *Document[P]) WasEdited(i int) bool { return d.entries[i].edited }

// ID names one case.
func (d *Document[P]) ID(i int) CaseID { return d.entries[i].id }

// Current returns the selected case.
func (d *Document[P]) Current() solvers.Case[P] { return d.Case(d.selected) }

// Version names the selected case as it is now.
func (d *Document[P]) Version() Version[P] {
	selected := d.entries[d.selected]
	return Version[P]{ID: selected.id, Puzzle: selected.Puzzle}
}

// Cases returns a copy of some cases, which any goroutine may keep.
func (d *Document[P]) Cases(span Span) []solvers.Case[P] {
	cases := make([]solvers.Case[P], span.Count)
	for i := range cases {
		cases[i] = d.entries[span.First+i].Case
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
	d.recall(i)
	d.Solving.solveSelectedFirst()
	d.OnChanged()
}

// Revision names the puzzles as they are. Marks are no part of it.
func (d *Document[P]) Revision() Revision { return d.history.revision }

// Edits counts every change to the cases: of marks too, and by undoing or loading.
func (d *Document[P]) Edits() int { return d.history.edits }
