package feature

import (
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// IsBeingEntered reports whether a case still has many solutions because the user is
// filling it in. None of them is shown then, since it would change with every digit.
func (t *Tab[P]) IsBeingEntered(i int) bool {
	solution := t.Doc.Solving.Result(i).Solution
	if solution == nil || t.mode != scene.Enter || t.pane == StepsPane {
		return false
	}
	outcome := solution.Outcome()
	isRevealed := t.revealed == document.Version[P]{ID: t.Doc.ID(i), Puzzle: t.Doc.Case(i).Puzzle}
	return outcome.Open && (outcome.Empty || t.Doc.WasEdited(i)) && !isRevealed
}

// Reveal shows a solution of the selected case until its next edit, even if it is being entered.
func (t *Tab[P]) Reveal() {
	t.revealed = t.Doc.Version()
	t.Changed()
}

// lacks says what a puzzle is short of, if that keeps it from being written and solved.
func (t *Tab[P]) lacks(puzzle P) words.Message {
	if drafter, drafts := t.Kind.(solvers.Drafter[P]); drafts {
		if what, blocking := drafter.Lacks(puzzle); blocking {
			return what
		}
	}
	return words.Message{}
}

// IsDraft reports whether a case is too incomplete to be written and solved.
func (t *Tab[P]) IsDraft(c solvers.Case[P]) bool { return !t.lacks(c.Puzzle).IsZero() }

// WithoutDrafts returns a copy of a file with only its complete cases.
func (t *Tab[P]) WithoutDrafts(file document.File[P]) document.File[P] {
	file.Cases = slices.DeleteFunc(slices.Clone(file.Cases), t.IsDraft)
	return file
}

// RequireComplete takes the user to the first draft of a span, if there is one, and says what it lacks.
func (t *Tab[P]) RequireComplete(cases document.Span) bool {
	first := slices.IndexFunc(t.Doc.Cases(cases), t.IsDraft)
	if first >= 0 {
		t.askAboutDraft(cases.First + first)
	}
	return first < 0
}

// PastDrafts calls then if the cases of a span are complete, or if the user
// chooses to go on without those that are not. The drafts stay in the tab.
func (t *Tab[P]) PastDrafts(span document.Span, then func()) {
	cases := t.Doc.Cases(span)
	first := slices.IndexFunc(cases, t.IsDraft)
	if first < 0 {
		then()
		return
	}
	complete := len(slices.DeleteFunc(cases, t.IsDraft))
	if complete == 0 {
		t.askAboutDraft(span.First + first)
		return
	}
	goOn := words.Count(span.Count-complete, "Go on without it", "Go on without the {n} incomplete cases")
	t.askAboutDraft(span.First+first, ui.Choice{Label: goOn, Then: then, Aside: true})
}

func (t *Tab[P]) askAboutDraft(i int, otherwise ...ui.Choice) {
	t.Doc.Select(i)
	finish := ui.Choice{Label: words.Say("Finish it"), Then: func() { t.ChooseMode(scene.Enter) }}
	t.User.Ask(words.Say("{case} is incomplete", t.CaseTitle(i)), t.lacks(t.Doc.Case(i).Puzzle), append([]ui.Choice{finish}, otherwise...)...)
}
