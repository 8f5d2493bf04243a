package document

import "puzzlebench/solvers"

// A Keeper keeps a player's progress on each puzzle, beyond the life of its case.
// Its methods are called in the middle of a change, and must make none.
type Keeper[P comparable] interface {
	// Arrive returns a new case with the marks that it is to start with.
	Arrive(id CaseID, c solvers.Case[P]) solvers.Case[P]
	// Recall returns a case with its puzzle's latest marks, which may have been made elsewhere.
	Recall(id CaseID, c solvers.Case[P]) solvers.Case[P]
	// Edited hears that the selected case has changed, by undoing too.
	Edited(before solvers.Case[P])
}

type noKeeper[P comparable] struct{}

func (noKeeper[P]) Arrive(_ CaseID, c solvers.Case[P]) solvers.Case[P] { return c }
func (noKeeper[P]) Recall(_ CaseID, c solvers.Case[P]) solvers.Case[P] { return c }
func (noKeeper[P]) Edited(solvers.Case[P])                             {}

func (d *Document[P]) recall(i int) {
	d.entries[i].Case = d.Keeper.Recall(d.ID(i), d.Case(i))
}

// RecallAll brings every case's marks up to date. That is no step to undo, and nobody is told.
func (d *Document[P]) RecallAll() {
	for i := range d.entries {
		d.recall(i)
	}
}

// IsCovered reports whether a case came in to be played, and its solution is still kept from the user.
func (d *Document[P]) IsCovered(i int) bool { return d.covered[d.ID(i)] }

// SetCovered covers or uncovers a case. That lasts through its edits, and is no step to undo.
func (d *Document[P]) SetCovered(id CaseID, covered bool) {
	if covered {
		d.covered[id] = true
	} else {
		delete(d.covered, id)
	}
}
