package edit

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// CopyAsMenu copies the selected case.
func (e *Editor[P]) CopyAsMenu() ui.Action {
	copyInput := func() {
		if e.tab.RequireComplete(e.tab.Doc.SelectedSpan()) {
			e.copyPuzzle(solvers.InputFile(e.tab.Kind, []solvers.Case[P]{e.tab.Doc.Current()}))
		}
	}
	actions := []ui.Action{{Label: words.Say("Judge input"), Run: copyInput}}
	if exchanger, exchanges := e.tab.Kind.(solvers.Exchanger[P]); exchanges {
		for _, format := range exchanger.Formats() {
			actions = append(actions, ui.Action{Label: words.Text(format.Title), Run: func() { e.copyExchange(exchanger, format) }})
		}
	}
	return ui.Action{Label: words.Say("Copy puzzle as"), Items: actions, NeedsOwnCase: true}
}

func (e *Editor[P]) copyExchange(exchanger solvers.Exchanger[P], format solvers.Format) {
	text, err := exchanger.AppendAs(nil, format.Name, e.tab.Doc.Current())
	if err != nil {
		e.tab.User.Report(words.Say("Nothing was copied"), err)
		return
	}
	e.copyPuzzle(text)
}

func (e *Editor[P]) copyPuzzle(text []byte) {
	e.tab.User.Copy(string(text), words.Say("Copied the puzzle."))
}
