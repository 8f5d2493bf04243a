package workspace

import (
	"strings"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/solvers"
)

// typedInput is the text in the Input pane as the user left it.
type typedInput[P comparable] struct {
	version document.Version[P] // that it stands for
	text    string
	fault   error
}

// InputText returns the selected case in the judge's format. Text that was
// typed stays as it is, with any fault, for as long as the case does.
func (w *Workspace[P]) InputText() (text string, fault error) {
	if w.typed.version == w.Doc.Version() {
		return w.typed.text, w.typed.fault
	}
	// Kept as if typed, since a large grid is slow to write at every refresh.
	version := w.Doc.Version()
	w.typed = typedInput[P]{version: version, text: string(w.Kind.AppendInput(nil, version.Puzzle))}
	return w.typed.text, nil
}

// TypeInput makes the selected case follow a text, if that can be read.
func (w *Workspace[P]) TypeInput(text string) {
	lines := solvers.NewLines(strings.NewReader(text))
	lines.Drafts = true
	lines.Guesses = []string{solvers.ReadOn} // no judge reads this text, so an end mark hides nothing
	cases, err := solvers.ReadAll(w.Kind, lines)
	w.typed = typedInput[P]{version: w.Doc.Version(), text: text, fault: err}
	switch {
	case err != nil:
	case len(cases) > 1 || cases[0].Marks != "":
		w.typed = typedInput[P]{}
		w.Doc.Replace(cases...)
	default:
		w.typed.version.Puzzle = cases[0].Puzzle
		w.Doc.EditPuzzle(cases[0].Puzzle)
	}
	w.changed()
}

// followTyping forgets text that was typed for another version, so that undoing does not bring it back.
func (w *Workspace[P]) followTyping() {
	if w.typed.version != w.Doc.Version() {
		w.typed = typedInput[P]{}
	}
}
