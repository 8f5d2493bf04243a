package tasks

import (
	"context"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// GameBar returns what stands under the board in Play: a hint or another
// prompt, or else how the game stands, with the buttons that go on from there.
func (w *Workspace[P]) GameBar() ui.Prompt {
	if prompt := w.Prompt(); prompt.Actions != nil {
		return prompt
	}
	bar := ui.Prompt{Card: w.GameCard()}
	switch {
	case w.IsFinished():
		bar.Actions = w.nextPuzzleActions()
	case w.Doc.Current().Trials != "":
		bar.Actions = w.EndTrialActions()
	}
	return bar
}

// GameMenu drops down from the game bar, with what has no button of its own.
func (w *Workspace[P]) GameMenu() ui.Action {
	items := ui.Groups(w.gameActions(), []ui.Action{w.AidsMenu()})
	return ui.Action{Label: words.Say("More"), Icon: ui.IconMore, IconOnly: true, Items: items}
}

func (w *Workspace[P]) gameActions() []ui.Action {
	return ui.Groups(w.unlessVisited(w.newPuzzleActions()...), w.retraceActions(), w.TimerActions())
}

// retraceActions are the ways to try moves and to take them back.
func (w *Workspace[P]) retraceActions() []ui.Action {
	actions := append([]ui.Action{w.StartTrialAction()}, w.EndTrialActions()...)
	if corrector, corrects := w.Kind.(solvers.Player[P]); corrects {
		actions = append(actions, ui.Action{
			Label: words.Say("Back to the last right position"), Keys: ui.Bare("F8"),
			Disabled: !w.IsPlaying() || w.Doc.Current().Marks == "", Run: func() { w.backToRight(corrector) },
		})
	}
	return actions
}

func (w *Workspace[P]) backToRight(corrector solvers.Player[P]) {
	selected := w.Doc.Selected()
	positions := w.Doc.Positions()
	ui.Await(w.User, ui.Task[solvers.Case[P]]{
		Title:   words.Say("Looking for the last right position"),
		Failure: words.Say("There is no right position"),
		Work: func(ctx context.Context, _ ui.Progress) (solvers.Case[P], error) {
			return play.LastRight(ctx, corrector, positions)
		},
	}, func(right solvers.Case[P]) {
		played := positions[0]
		if right == played {
			w.User.Notify(ui.Good, words.Say("You have made no mistake."))
			return
		}
		played.Marks = right.Marks
		played.Trials = right.Trials
		w.Doc.Select(selected) // a check that ended meanwhile may have led to another case
		w.Doc.Edit(played)
		w.User.Notify(ui.Good, words.Say("Every mark is right now. Undo brings the others back."))
	})
}
