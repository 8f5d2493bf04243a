package tab

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// Shown is the board and all that speaks of it.
type Shown[P comparable] struct {
	Scene   scene.Scene[P]
	Verdict ui.Verdict
	// Prompt is the card under the verdict that waits for an answer, if there is one.
	Prompt     ui.Prompt
	CopyAnswer ui.Action
	// IsFailingCase says that all this is about a case that broke a program, and not the user's own.
	IsFailingCase bool
}

// Shown is the one place that decides what is on the board.
func (t *Tab[P]) Shown() Shown[P] {
	shown := Shown[P]{CopyAnswer: t.Answer.CopyAction()}
	if failure, isShown := t.Run.FailingCase(); isShown {
		shown.Scene = scene.Scene[P]{Case: failure.Shown, Figure: failure.Figure, ReadOnly: true, Visit: int(failure.ID)}
		shown.Verdict.Card = failure.Card
		if t.Run.IsRunning() { // the fault is that of the run before
			shown.Verdict.Card = t.Run.Status()
		}
		if step, isShown := t.Steps.Figure(); isShown {
			shown.Scene.Figure = step
		}
		shown.CopyAnswer.Run = t.Run.CopyRightAnswer
		shown.IsFailingCase = true
		return shown
	}

	shown.Scene = scene.Scene[P]{
		Case: t.State.Doc.Current(), Mode: t.State.Mode(), Visit: int(t.State.Doc.Version().ID),
		Unaided: t.State.Preferences.Get().Unaided, Aids: t.Game.Aids.On(), Symmetry: t.Clues.Symmetry(),
	}
	shown.Scene.Figure, shown.Verdict = t.figureAndVerdict()
	if t.Game.IsPaused() {
		shown.Scene.Case, shown.Scene.Figure = t.blankLike(shown.Scene.Case.Puzzle), solvers.Figure{}
		return shown
	}
	if t.State.IsCaseCovered() && shown.Scene.Mode == scene.Paint { // painting starts from the solution
		shown.Scene.Mode = scene.Enter
	}
	shown.Prompt = t.Game.HintPrompt()
	if shown.Prompt.Actions == nil {
		shown.Prompt = t.Editor.Prompt()
	}
	if shown.Prompt.Actions == nil && !t.State.Pane().TakesBoard {
		shown.Prompt = t.Solution.Prompt()
	}
	if !t.State.IsPlaying() {
		shown.Prompt.Actions = append(shown.Prompt.Actions, t.waysOn(shown.Prompt)...)
	}
	return shown
}

// waysOn are the buttons for a covered case, or else for a guest, outside Play.
func (t *Tab[P]) waysOn(prompt ui.Prompt) []ui.Action {
	switch {
	case t.State.IsCaseCovered():
		return []ui.Action{t.State.UncoverAction()}
	case prompt.Actions == nil:
		return t.Game.GuestActions()
	}
	return nil
}

// blankLike returns a case of a puzzle's size with nothing on it.
func (t *Tab[P]) blankLike(puzzle P) solvers.Case[P] {
	if drafter, drafts := t.State.Kind.(solvers.Drafter[P]); drafts {
		return solvers.Case[P]{Puzzle: drafter.Blank(puzzle)}
	}
	return t.State.Doc.Blank()
}

// caseOnBoard names the failing case while that is shown, and else the selected one.
func (t *Tab[P]) caseOnBoard() document.Version[P] {
	if failure, isShown := t.Run.FailingCase(); isShown {
		return document.Version[P]{ID: failure.ID, Puzzle: failure.Shown.Puzzle}
	}
	return t.State.Doc.Version()
}

// figureAndVerdict are those of solving, unless the mode or the pane has its own.
func (t *Tab[P]) figureAndVerdict() (solvers.Figure, ui.Verdict) {
	figure := t.Solution.Figure()
	verdict := t.Solution.Verdict()
	if t.State.IsPlaying() {
		return t.Game.HintFigure(), verdict
	}
	if t.State.Mode() == scene.Paint && !t.State.IsCaseCovered() {
		verdict = t.Clues.Verdict(verdict)
		return t.Clues.Surveyed(figure), verdict
	}
	if t.Run.IsShown() {
		return figure, ui.Verdict{Card: t.Run.Status(), Stop: verdict.Stop}
	}
	if card, output, isShown := t.Check.Shown(); isShown {
		return output, ui.Verdict{Card: card, Stop: verdict.Stop}
	}
	if _, checked := t.Check.Row(t.State.Doc.Selected()); checked { // the list beside it speaks of the output
		verdict.Title = ui.SideBySide(words.Say("The puzzle"), verdict.Title)
	}
	if step, isShown := t.Steps.Figure(); isShown {
		return step, verdict
	}
	return figure, verdict
}

// GamePrompt returns what stands beside the board in Play: a hint or another prompt, or else how the game stands.
func (t *Tab[P]) GamePrompt() ui.Prompt {
	shown := t.Shown()
	if shown.Prompt.Actions != nil {
		return shown.Prompt
	}
	return t.Game.Prompt(shown.Verdict.Card)
}

// BoardShape returns the width that the board could use, against its height.
func (t *Tab[P]) BoardShape() float32 {
	const least = 1.05 // since the board's own controls are beside it
	extent := t.painter.Extent(t.State.Doc.Current().Puzzle, solvers.Figure{})
	return max(float32(extent.X/extent.Y), least)
}
