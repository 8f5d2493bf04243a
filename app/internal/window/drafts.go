package window

import (
	"puzzlebench/resources/translate"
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
			t.w.ask(words.Say("{case} is incomplete", t.traits().CaseName(i+1)), what, choice{label: translate.Say("OK")})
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
