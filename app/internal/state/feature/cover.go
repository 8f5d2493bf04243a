package feature

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// Cover returns what a pane says in place of anything that would give the
// answer away. It is zero unless the user is playing, or means to.
func (t *Tab[P]) Cover() words.Message {
	switch {
	case t.IsPlaying() && t.IsCaseCovered():
		return words.Say("The answer is covered while you play.")
	case t.IsPlaying():
		return words.Say("Covered while you play. Switch to Enter mode to see it.")
	case t.IsCaseCovered():
		return words.Say("Covered until you solve it, or press Show the solution.")
	case t.hidesAnswers():
		return words.Say("Hidden, so that you can enter a puzzle and then play it. Switch off Hide the answer to see it.")
	}
	return words.Message{}
}

func (t *Tab[P]) hidesAnswers() bool {
	return t.mode == scene.Enter && t.IsPlayable() && t.Preferences.Get().HideAnswer
}

// IsCovered reports whether the answer is kept from the user.
func (t *Tab[P]) IsCovered() bool { return !t.Cover().IsZero() }

// IsCaseCovered reports whether the selected case is covered in every mode.
func (t *Tab[P]) IsCaseCovered() bool { return t.Doc.IsCovered(t.Doc.Selected()) }

// CoverCases covers cases that have come in to be played, unless they are solved.
func (t *Tab[P]) CoverCases(span document.Span) {
	player, playable := t.Kind.(solvers.Player[P])
	for _, i := range span.Indexes() {
		c := t.Doc.Case(i)
		t.Doc.SetCovered(t.Doc.ID(i), playable && (c.Marks == "" || !player.IsFinished(c)))
	}
	t.WorkChanged()
}

// GameKey names a puzzle's kept game.
func (t *Tab[P]) GameKey(puzzle P) store.GameKey {
	if t.kindName == "" {
		t.kindName = t.Traits().Name
	}
	t.keyText = t.Kind.AppendInput(t.keyText[:0], puzzle)
	return store.GameKey{Kind: t.kindName, Puzzle: string(t.keyText)}
}

// UncoverAction shows the selected case's solution from now on.
func (t *Tab[P]) UncoverAction() ui.Action {
	uncover := func() {
		t.Doc.SetCovered(t.Doc.Version().ID, false)
		if game, _ := t.Games.Find(t.GameKey(t.Doc.Current().Puzzle)); game.Covered {
			game.Covered = false
			t.Games.Keep(game)
		}
		if t.hidesAnswers() {
			t.Preferences.Change(func(s *store.Settings) { s.HideAnswer = false })
		}
		t.Reveal()
		t.WorkChanged()
		t.FocusBoard()
	}
	return ui.Action{Label: words.Say("Show the solution"), Run: uncover}
}
