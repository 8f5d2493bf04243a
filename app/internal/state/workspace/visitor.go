package workspace

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/testrun"
	"puzzlebench/solvers/words"
)

// TestProgram starts testing a program, and shows how it fares. Failed hears why it could not be tested.
func (w *Workspace[P]) TestProgram(program store.Program, failed func(error)) {
	w.Check.Forget()
	w.Run.Start(program, failed)
	w.SetMode(Enter)
	w.ShowPane(CheckPane)
	w.OnFocusPane()
}

// ShowsRun reports whether the Check pane is in front with a program under test.
func (w *Workspace[P]) ShowsRun() bool {
	return w.pane == CheckPane && w.Run.Exists() && !w.IsPlaying()
}

// Visitor returns the case that broke a program, if that is on the board in
// place of the selected one. It is no part of the document, and cannot be edited.
func (w *Workspace[P]) Visitor() (visitor *testrun.Failure[P], shown bool) {
	return w.Run.Failure(), w.ShowsRun() && w.Run.IsVisiting()
}

// HasVisitor reports whether [Workspace.Visitor] is on the board.
func (w *Workspace[P]) HasVisitor() bool {
	_, shown := w.Visitor()
	return shown
}

// runVerdict is the verdict card while the Check pane shows a run.
func (w *Workspace[P]) runVerdict() ui.Card {
	if visitor, shown := w.Visitor(); shown {
		return visitor.Card
	}
	return w.Run.Status()
}

// VisitAction puts the case that broke the program on the board.
func (w *Workspace[P]) VisitAction() ui.Action {
	return ui.Action{Label: words.Say("Show the failing case"), Disabled: w.Run.Failure() == nil || w.HasVisitor(), Run: w.Run.Visit}
}

// LeaveVisitorAction gives the board back to the selected case.
func (w *Workspace[P]) LeaveVisitorAction() ui.Action {
	leave := func() {
		w.Run.Leave()
		w.OnFocusBoard()
	}
	return ui.Action{Label: words.Say("Back to my file"), Disabled: !w.HasVisitor(), Run: leave}
}

// KeepVisitorAction brings the input that broke the program into the document, as one step to undo.
func (w *Workspace[P]) KeepVisitorAction() ui.Action {
	label := words.Say("Add to my file")
	if w.Traits().Single {
		label = words.Say("Replace my case")
	}
	keep := func() {
		w.Doc.Take(w.Run.Failure().Cases)
		w.ShowPane(AnswerPane)
		w.OnFocusBoard()
	}
	return ui.Action{Label: label, Disabled: !w.HasVisitor(), Run: keep}
}
