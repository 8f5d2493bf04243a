package edit

import (
	"strings"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// typedInput is the text in the Input pane as the user left it.
type typedInput[P comparable] struct {
	version document.Version[P] // that it stands for
	text    string
	fault   error
}

// InputText returns the selected case in the judge's format. Text that was
// typed stays as it is, with any fault, for as long as the case does.
func (e *Editor[P]) InputText() (text string, fault error) {
	if e.typed.version == e.tab.Doc.Version() {
		return e.typed.text, e.typed.fault
	}
	// Kept as if typed, since a large grid is slow to write at every refresh.
	version := e.tab.Doc.Version()
	e.typed = typedInput[P]{version: version, text: string(e.tab.Kind.AppendInput(nil, version.Puzzle))}
	return e.typed.text, nil
}

// TypeInput makes the selected case follow a text, if that can be read.
func (e *Editor[P]) TypeInput(text string) {
	lines := solvers.NewLines(strings.NewReader(text))
	lines.Drafts = true
	lines.Guesses = []string{solvers.ReadOn} // no judge reads this text, so an end mark hides nothing
	cases, err := solvers.ReadAll(e.tab.Kind, lines)
	e.typed = typedInput[P]{version: e.tab.Doc.Version(), text: text, fault: err}
	switch {
	case err != nil:
	case len(cases) == 1 && cases[0].Marks != "" && e.hasKeptMoves(cases[0].Puzzle):
		e.typed = typedInput[P]{}
		e.tab.Doc.Replace(solvers.Case[P]{Puzzle: cases[0].Puzzle})
		e.tab.Doc.Edit(cases[0]) // so that Undo brings the kept moves back
	case len(cases) > 1 || cases[0].Marks != "":
		e.typed = typedInput[P]{}
		e.tab.Doc.Replace(cases...)
	default:
		e.typed.version.Puzzle = cases[0].Puzzle
		e.tab.Doc.EditPuzzle(cases[0].Puzzle)
	}
	if err == nil && lines.Foreign != "" {
		e.tab.CoverCases(document.Span{First: e.tab.Doc.Selected(), Count: len(cases)})
	}
	e.tab.Changed()
}

func (e *Editor[P]) hasKeptMoves(puzzle P) bool {
	game, _ := e.tab.Games.Find(e.tab.GameKey(puzzle))
	return game.HasMoves()
}

// Follow forgets text that was typed for another version, so that undoing does not bring it back.
func (e *Editor[P]) Follow() {
	if e.typed.version != e.tab.Doc.Version() {
		e.typed = typedInput[P]{}
	}
}

// InputLegend explains the signs of the input, if they need that.
func (e *Editor[P]) InputLegend() words.Message { return e.tab.Traits().InputLegend }
