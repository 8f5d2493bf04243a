package tasks

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (w *Workspace[P]) hintAction() ui.Action {
	player, playable := w.Kind.(solvers.Player[P])
	return ui.Action{Label: words.Say("Hint"), Icon: ui.IconHelp, Keys: ui.Ctrl("I"), Disabled: !playable, Run: func() { w.hint(player) }}
}

// hint looks for a hint, or goes on with the one that is showing.
func (w *Workspace[P]) hint(player solvers.Player[P]) {
	if w.Hint.IsShowing() {
		w.AdvanceHint()
		return
	}
	w.SetMode(workspace.Play)
	if w.IsFinished() {
		w.User.Notify(ui.Good, words.Say("There is nothing left to do."))
		return
	}
	position := play.PositionOf(w.Doc)
	ui.Await(w.User, ui.Task[solvers.Hint]{
		Title:   words.Say("Looking for a hint"),
		Failure: words.Say("There is no hint to give"),
		Work:    w.Hint.Finder(player),
	}, func(hint solvers.Hint) { w.Hint.Show(position, hint) })
}
