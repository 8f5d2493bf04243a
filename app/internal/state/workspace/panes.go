package workspace

import (
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/check"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Pane is one of the views under the verdict.
type Pane int

// The panes.
const (
	AnswerPane Pane = iota
	InputPane
	CheckPane
	StepsPane
)

// Title returns the pane's name.
func (p Pane) Title() words.Message {
	return map[Pane]words.Message{
		AnswerPane: words.Say("Answer"),
		InputPane:  words.Say("Input"),
		CheckPane:  words.Say("Check"),
		StepsPane:  words.Say("Steps"),
	}[p]
}

// takesBoard reports whether the pane shows its own things on the board.
func (p Pane) takesBoard() bool { return p == CheckPane || p == StepsPane }

// Panes lists the panes that this kind of puzzle has.
func (w *Workspace[P]) Panes() []Pane {
	panes := []Pane{AnswerPane, InputPane}
	if _, checks := w.Kind.(solvers.Checker[P]); checks {
		panes = append(panes, CheckPane)
	}
	if _, explains := w.Kind.(solvers.Explainer[P]); explains {
		panes = append(panes, StepsPane)
	}
	return panes
}

// Pane returns the pane in front.
func (w *Workspace[P]) Pane() Pane { return w.pane }

// ShowPane brings a pane to the front.
func (w *Workspace[P]) ShowPane(pane Pane) {
	if pane == w.pane {
		return
	}
	w.pane = pane
	if pane.takesBoard() && w.mode == Paint {
		w.mode = Enter
	}
	w.changed()
}

// reclaimBoard puts away a pane that shows its own things on the board.
func (w *Workspace[P]) reclaimBoard() {
	if w.pane.takesBoard() {
		w.pane = AnswerPane
	}
}

// PaneActions move the keyboard to a pane, or back to the board.
func (w *Workspace[P]) PaneActions() []ui.Action {
	var actions []ui.Action
	for i, pane := range w.Panes() {
		show := func() {
			w.unfold()
			w.ShowPane(pane)
			w.OnFocusPane()
		}
		actions = append(actions, ui.Action{Label: pane.Title(), Keys: ui.PaneKeys(i + 1), Checked: pane == w.pane, Run: show})
	}
	return append(actions, ui.Action{Label: words.Say("Go to the board"), Keys: ui.Ctrl("B"), Run: func() { w.OnFocusBoard() }})
}

// CheckOutput starts judging a program's output, and shows how it fares.
func (w *Workspace[P]) CheckOutput(output check.Output) {
	w.Run.Forget()
	w.Check.Take(output)
	w.SetMode(Enter)
	w.ShowPane(CheckPane)
}

// ShownReport returns how the output fared on the selected case, if that is on the board.
func (w *Workspace[P]) ShownReport() (batch.CaseReport, bool) {
	if w.pane != CheckPane || w.IsPlaying() {
		return batch.CaseReport{}, false
	}
	return w.Check.ReportOn(w.Doc.Selected())
}
