package tasks

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Selection is the part of a board that the clipboard works on. It has the
// methods of scene.Clipper, which cannot be imported without Fyne.
type Selection interface {
	HasSelection() bool
	Copy() string
	Cut() string
	Paste(text string) bool
}

// A Board is what a tab's board adds to the Edit menu.
type Board struct {
	Actions   func() []ui.Action // nil if it has none
	Selection Selection          // nil if it has none
	// OnChanged is called when they have changed and nothing else has. It may be nil.
	OnChanged func()
}

func (w *Workspace[P]) boardActions() []ui.Action {
	if w.Board.Actions == nil {
		return nil
	}
	return w.Board.Actions()
}

// clipboardActions are Paste, after Cut and Copy if the board has a selection.
func (w *Workspace[P]) clipboardActions() []ui.Action {
	paste := ui.Action{Label: words.Say("Paste"), Keys: ui.Ctrl("V"), Run: w.pasteClipboard}
	selection := w.Board.Selection
	if selection == nil {
		return []ui.Action{paste}
	}
	isEmpty := !selection.HasSelection()
	return []ui.Action{
		{Label: words.Say("Cut"), Keys: ui.Ctrl("X"), Disabled: isEmpty, Run: func() { w.User.Copy(selection.Cut(), words.Message{}) }},
		{Label: words.Say("Copy"), Keys: ui.Ctrl("C"), Disabled: isEmpty, Run: func() { w.User.Copy(selection.Copy(), words.Message{}) }},
		paste,
	}
}

func (w *Workspace[P]) pasteClipboard() {
	text := w.User.Clipboard()
	if w.Board.Selection == nil {
		w.PasteCases(text)
		return
	}
	taken := w.Board.Selection.Paste(text)
	if !taken {
		w.PasteCases(text)
	}
}

// copyAsMenu copies the selected case.
func (w *Workspace[P]) copyAsMenu() ui.Action {
	copyInput := func() {
		if w.requireComplete(w.Doc.SelectedSpan()) {
			w.copyPuzzle(solvers.InputFile(w.Kind, []solvers.Case[P]{w.Doc.Current()}))
		}
	}
	actions := []ui.Action{{Label: words.Say("Judge input"), Run: copyInput}}
	if exchanger, exchanges := w.Kind.(solvers.Exchanger[P]); exchanges {
		for _, format := range exchanger.Formats() {
			actions = append(actions, ui.Action{Label: words.Text(format.Title), Run: func() { w.copyExchange(exchanger, format) }})
		}
	}
	return ui.Menu(words.Say("Copy puzzle as"), actions...)
}

func (w *Workspace[P]) copyExchange(exchanger solvers.Exchanger[P], format solvers.Format) {
	text, err := exchanger.AppendAs(nil, format.Name, w.Doc.Current())
	if err != nil {
		w.User.Report(words.Say("Nothing was copied"), err)
		return
	}
	w.copyPuzzle(text)
}

func (w *Workspace[P]) copyPuzzle(text []byte) {
	w.User.Copy(string(text), words.Say("Copied the puzzle."))
}
