package tasks

import (
	"strings"

	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// largestSelection is the size in bytes past which a paste can only be a file.
const largestSelection = 1 << 20

// A Selection is the part of a board that the clipboard works on. It has the
// methods of widgets.Clipper, which cannot be imported without Fyne.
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

	copied string // the selection that was last cut or copied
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
		{Label: words.Say("Cut"), Keys: ui.Ctrl("X"), Disabled: isEmpty, Run: func() { w.clip(selection.Cut()) }},
		{Label: words.Say("Copy"), Keys: ui.Ctrl("C"), Disabled: isEmpty, Run: func() { w.clip(selection.Copy()) }},
		paste,
	}
}

func (w *Workspace[P]) clip(text string) {
	w.Board.copied = text
	w.User.SetClipboard(text)
}

func (w *Workspace[P]) pasteClipboard() {
	text := w.User.Clipboard()
	if w.Board.Selection == nil || w.isWholeFile(text) {
		w.PasteCases(text)
		return
	}
	taken := w.Board.Selection.Paste(text)
	if !taken {
		w.PasteCases(text)
	}
}

// isWholeFile reports whether a text starts as a file of this puzzle does, and
// reads as one. What the board itself copied never counts, however it looks.
func (w *Workspace[P]) isWholeFile(text string) bool {
	if text == w.Board.copied {
		return false
	}
	if len(text) > largestSelection {
		return true
	}
	head, _ := solvers.NewLines(strings.NewReader(text)).Next()
	if !w.Kind.Recognizes(head) {
		return false
	}
	_, err := solvers.Parse(w.Kind, text)
	return err == nil
}
