package window

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// requireComplete selects the first unfinished case of a run, if there is one,
// and says what it lacks.
func (t *tab[P]) requireComplete(first, count int) bool {
	drafter, drafts := t.kind.(solvers.Drafter[P])
	for i := first; drafts && i < first+count; i++ {
		if what, blocking := drafter.Lacks(t.doc.Case(i).Puzzle); blocking {
			t.doc.Select(i)
			t.w.ask(words.Say("{case} is incomplete", t.traits().CaseName(i+1)),
				words.Join(what, words.Say("Until it is finished or deleted, the file cannot be saved, answered or checked.")), okChoice(nil))
			return false
		}
	}
	return true
}

// shortfall returns the notice for puzzles that the contest's judge would not take.
func (t *tab[P]) shortfall() (what words.Message) {
	drafter, drafts := t.kind.(solvers.Drafter[P])
	for i := 0; drafts && i < t.doc.Len() && what.IsZero(); i++ {
		what, _ = drafter.Lacks(t.doc.Case(i).Puzzle)
	}
	return what
}
