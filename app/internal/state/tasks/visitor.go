package tasks

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// EditFromBoard records a gesture's outcome, unless the board shows a visitor.
func (w *Workspace[P]) EditFromBoard(edited solvers.Case[P]) {
	if w.HasVisitor() {
		w.User.Notify(ui.Doubtful, w.VisitorAdvice())
		return
	}
	w.Doc.Edit(edited)
}

// SetModeFromBoard follows a gesture that belongs to another mode, unless the board shows a visitor.
func (w *Workspace[P]) SetModeFromBoard(mode workspace.Mode) {
	if !w.HasVisitor() {
		w.SetMode(mode)
	}
}

// VisitorAdvice stands in place of what a click would do.
func (w *Workspace[P]) VisitorAdvice() words.Message {
	return words.Say("This case broke the program. It is not in your file, and cannot be edited here.")
}

// CopyVisitorAction copies the input that broke the program.
func (w *Workspace[P]) CopyVisitorAction() ui.Action {
	copyInput := func() {
		w.User.Copy(w.Run.Failure().Input, words.Say("Copied the input that broke the program."))
	}
	return ui.Action{Label: words.Say("Copy input"), Disabled: !w.HasVisitor(), Run: copyInput}
}

func (w *Workspace[P]) copyVisitorAnswer() {
	w.User.Copy(w.Run.Failure().Answer, words.Say("Copied a right answer to the input that broke the program, not to your file."))
}

// unlessVisited disables actions that would seem to be about the visitor, but are about the case behind it.
func (w *Workspace[P]) unlessVisited(actions ...ui.Action) []ui.Action {
	if !w.HasVisitor() {
		return actions
	}
	for i := range actions {
		actions[i].Disabled = true
		actions[i].Items = w.unlessVisited(actions[i].Items...) // Fyne fires an item's keys even if its menu is disabled
	}
	return actions
}
