package edit

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// AddCaseAction adds a blank case of the selected one's size, ready to be entered.
func (e *Editor[P]) AddCaseAction() ui.Action {
	add := func() {
		doc := e.tab.Doc
		blank := doc.Blank()
		if drafter, drafts := e.tab.Kind.(solvers.Drafter[P]); drafts {
			blank.Puzzle = drafter.Blank(doc.Current().Puzzle)
		}
		if doc.IsExample() {
			doc.Take([]solvers.Case[P]{blank})
		} else {
			doc.Add(blank)
		}
		e.tab.ChooseMode(scene.Enter)
	}
	return ui.Action{Label: words.Say("Add case"), Keys: ui.CtrlShift("N"), NeedsOwnCase: true, Run: add}
}

// CaseActions change the selected case's place in the file.
func (e *Editor[P]) CaseActions() []ui.Action {
	move := func(label words.Message, key string, direction document.Direction) ui.Action {
		_, exists := e.tab.Doc.Neighbour(direction)
		return ui.Action{Label: label, Keys: ui.CtrlShift(key), Disabled: !exists, Run: func() { e.tab.Doc.Move(direction) }}
	}
	return []ui.Action{
		{Label: words.Say("Duplicate case"), Keys: ui.Ctrl("D"), Run: e.tab.Doc.Duplicate},
		{Label: words.Say("Delete case"), Keys: ui.CtrlShift("D"), Run: e.tab.Doc.Delete},
		move(words.Say("Move case up"), ui.PageUp, document.Up),
		move(words.Say("Move case down"), ui.PageDown, document.Down),
	}
}

// SelectActions go to the case before or after the selected one.
func (e *Editor[P]) SelectActions() []ui.Action {
	step := func(label words.Message, key string, direction document.Direction) ui.Action {
		neighbour, exists := e.tab.Doc.Neighbour(direction)
		return ui.Action{Label: label, Keys: ui.Ctrl(key), Disabled: !exists, Run: func() { e.tab.Doc.Select(neighbour) }}
	}
	return []ui.Action{
		step(words.Say("Previous case"), ui.PageUp, document.Up),
		step(words.Say("Next case"), ui.PageDown, document.Down),
	}
}
