package workspace

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Answer returns one case's part of the output, or "" while it is unknown or covered.
func (w *Workspace[P]) Answer(i int) string {
	solution := w.Doc.Result(i).Solution
	if solution == nil || w.IsCovered() {
		return ""
	}
	return string(solution.AppendAnswer(nil, w.Doc.Number(i), w.layout))
}

// Layout returns the layout that answers are given in.
func (w *Workspace[P]) Layout() solvers.Layout { return w.layout }

// LayoutActions choose among the layouts.
func (w *Workspace[P]) LayoutActions() []ui.Action {
	var actions []ui.Action
	for _, layout := range w.Traits().Layouts {
		choose := func() {
			w.layout = layout
			w.workChanged()
		}
		actions = append(actions, ui.Action{Label: words.Text(string(layout)), Checked: layout == w.layout, Run: choose})
	}
	return actions
}

// IsPlayable reports whether the kind can be solved by hand.
func (w *Workspace[P]) IsPlayable() bool {
	_, playable := w.Kind.(solvers.Player[P])
	return playable
}

// IsCovered reports whether the answer is kept from the user, who is playing or means to.
func (w *Workspace[P]) IsCovered() bool {
	return w.IsPlaying() || w.mode == Enter && w.IsPlayable() && w.Preferences.Get().HideAnswer
}

// Cover is what a pane says in place of what would give the answer away.
func (w *Workspace[P]) Cover() words.Message {
	if w.IsPlaying() {
		return words.Say("Covered while you play. Switch to Enter mode to see it.")
	}
	return words.Say("Hidden, so that you can enter a puzzle and then play it. Switch off Hide the answer to see it.")
}

// HideAnswerAction keeps the answer covered in Enter too.
func (w *Workspace[P]) HideAnswerAction() ui.Action {
	isOn := w.Preferences.Get().HideAnswer
	toggle := func() { w.Preferences.Change(func(s *store.Settings) { s.HideAnswer = !isOn }) }
	return ui.Action{
		Label: words.Say("Hide the answer"), Keys: ui.CtrlShift("H"),
		Switch: true, Checked: isOn, Run: toggle,
	}
}
