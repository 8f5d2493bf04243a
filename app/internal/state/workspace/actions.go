package workspace

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// HistoryActions undo and redo.
func (w *Workspace[P]) HistoryActions() []ui.Action {
	return []ui.Action{
		{Label: words.Say("Undo"), Icon: ui.IconUndo, IconOnly: true, Keys: ui.Ctrl("Z"), Disabled: !w.Doc.CanUndo(), Run: w.Doc.Undo},
		{Label: words.Say("Redo"), Icon: ui.IconRedo, IconOnly: true, Keys: ui.Ctrl("Y"), OtherKeys: ui.CtrlShift("Z"), Disabled: !w.Doc.CanRedo(), Run: w.Doc.Redo},
	}
}

// ExamplesAction offers the built-in puzzles.
func (w *Workspace[P]) ExamplesAction() ui.Action {
	menu := ui.Action{Label: words.Say("Examples"), Icon: ui.IconList}
	for _, example := range w.examples() {
		menu.Items = append(menu.Items, ui.Action{Label: example.Title, Run: func() { w.Doc.Take(w.parseExample(example)) }})
	}
	return menu
}
