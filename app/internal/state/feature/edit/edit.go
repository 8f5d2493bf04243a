// Package edit changes the cases of a tab: their list, their text in the Input
// pane, the clipboard, the examples and the undo history.
package edit

import (
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/examples"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// An Editor changes a tab's cases.
type Editor[P comparable] struct {
	// Selection is the board's, or nil if it has none.
	Selection scene.Clipper
	// PasteText reads a text, which may be of any puzzle, and has that puzzle's tab take it.
	PasteText func(text string)

	tab    *feature.Tab[P]
	typed  typedInput[P]
	pasted pasted[P]
}

// New returns the feature for a tab, which it starts with the kind's first example.
func New[P comparable](tab *feature.Tab[P], pasteText func(text string)) *Editor[P] {
	e := &Editor[P]{tab: tab, PasteText: pasteText}
	tab.Doc.LoadExample(e.parseExample(e.examples()[0])[0])
	return e
}

// HistoryActions undo and redo.
func (e *Editor[P]) HistoryActions() []ui.Action {
	return []ui.Action{
		{Label: words.Say("Undo"), Icon: ui.IconUndo, IconOnly: true, Keys: ui.Ctrl("Z"), Disabled: !e.tab.Doc.CanUndo(), Run: e.tab.Doc.Undo},
		{Label: words.Say("Redo"), Icon: ui.IconRedo, IconOnly: true, Keys: ui.Ctrl("Y"), OtherKeys: ui.CtrlShift("Z"), Disabled: !e.tab.Doc.CanRedo(), Run: e.tab.Doc.Redo},
	}
}

// ExamplesAction offers the built-in puzzles.
func (e *Editor[P]) ExamplesAction() ui.Action {
	menu := ui.Action{Label: words.Say("Examples"), NeedsOwnCase: true}
	for _, example := range e.examples() {
		menu.Items = append(menu.Items, ui.Action{Label: example.Title, Run: func() { e.tab.Doc.Take(e.parseExample(example)) }})
	}
	return menu
}

func (e *Editor[P]) examples() []examples.Example { return examples.Of(e.tab.Traits().Name) }

func (e *Editor[P]) parseExample(example examples.Example) []solvers.Case[P] {
	cases, err := solvers.Parse(e.tab.Kind, example.Input)
	if err != nil {
		panic(err) // the text is built in, and tested
	}
	return cases
}
