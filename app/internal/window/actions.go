package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/examples"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/widgets"
)

func (t *tab[P]) menus() tabMenus {
	return tabMenus{
		create: action{label: translate.Say("New"), keys: control(fyne.KeyN), run: t.create},
		file: []action{
			{label: translate.Say("Save"), keys: control(fyne.KeyS), run: func() { t.save(nil) }},
			{label: translate.Say("Save as…"), keys: controlShift(fyne.KeyS), run: func() { t.saveAs(nil) }},
			{label: translate.Say("Save answer…"), keys: control(fyne.KeyE), run: t.saveAnswer},
			{label: translate.Say("Export"), children: t.exportActions()},
		},
		edit:   t.editActions(),
		puzzle: t.puzzleActions(),
		view:   t.viewActions(),
	}
}

func (t *tab[P]) editActions() []action {
	actions := []action{
		{label: translate.Say("Undo"), keys: &fyne.ShortcutUndo{}, disabled: !t.doc.CanUndo(), run: t.doc.Undo},
		{label: translate.Say("Redo"), keys: &fyne.ShortcutRedo{}, disabled: !t.doc.CanRedo(), run: t.doc.Redo},
		{},
		{label: translate.Say("Copy answer"), keys: controlShift(fyne.KeyC), run: t.copyAnswer},
	}
	if t.cases != nil {
		actions = append(actions, action{label: translate.Say("Copy this case"), run: t.copyCase})
	}
	return append(actions,
		action{label: translate.Say("Copy puzzle as"), children: t.copyAsActions()},
		action{label: translate.Say("Paste"), keys: &fyne.ShortcutPaste{}, run: t.w.paste})
}

func (t *tab[P]) puzzleActions() []action {
	var actions []action
	if t.cases != nil {
		actions = append(t.caseActions(), action{})
	}
	actions = append(actions, action{label: translate.Say("Examples"), children: t.exampleActions()})
	if _, generates := t.kind.(solvers.Generator[P]); generates {
		actions = append(actions, action{label: translate.Say("Generate…"), keys: control(fyne.KeyG), run: t.generate})
	}
	if levels := t.thinActions(); levels != nil {
		actions = append(actions, action{label: translate.Say("Thin out"), children: levels})
	}
	actions = append(actions, action{label: translate.Say("Validate file"), run: t.validate})
	if _, playable := t.kind.(solvers.Player[P]); playable {
		actions = append(actions, action{},
			action{label: translate.Say("Play"), keys: control(fyne.KeyP), checked: t.isPlaying(), run: t.togglePlay},
			action{label: translate.Say("Hint"), keys: control(fyne.KeyI), run: t.hinter.advance},
			action{label: translate.Say("Mark mistakes"), checked: !t.w.settings.Unaided, run: func() { t.w.setUnaided(!t.w.settings.Unaided) }},
			action{label: translate.Say("Start again"), disabled: t.doc.Current().Marks == "", run: t.clearMarks})
	}
	return actions
}

func (t *tab[P]) caseActions() []action {
	return []action{
		{label: translate.Say("Add case"), keys: controlShift(fyne.KeyN), run: t.addCase},
		{label: translate.Say("Duplicate case"), keys: control(fyne.KeyD), run: t.doc.Duplicate},
		{label: translate.Say("Delete case"), keys: controlShift(fyne.KeyD), run: t.doc.Delete},
		{label: translate.Say("Move case up"), keys: controlShift(fyne.KeyPageUp), disabled: !t.doc.CanMove(-1), run: func() { t.doc.Move(-1) }},
		{label: translate.Say("Move case down"), keys: controlShift(fyne.KeyPageDown), disabled: !t.doc.CanMove(1), run: func() { t.doc.Move(1) }},
	}
}

func (t *tab[P]) exampleActions() (actions []action) {
	for _, example := range examples.Of(t.traits().Name) {
		actions = append(actions, action{label: translate.Message(example.Title), run: func() { t.doc.Take(t.example(example)) }})
	}
	return actions
}

func (t *tab[P]) viewActions() (actions []action) {
	for i, p := range t.panes {
		actions = append(actions, action{
			label: p.title(), keys: controlShift(digitKey(i + 1)), checked: p == t.pane(), run: func() { t.showPane(p) },
		})
	}
	actions = append(actions, action{label: translate.Say("Go to the board"), keys: control(fyne.KeyB), run: t.focusBoard})
	if t.cases == nil {
		return actions
	}
	step := func(direction int) func() { return func() { t.doc.Select(t.doc.Selected() + direction) } }
	return append(actions, action{},
		action{label: translate.Say("Previous case"), keys: control(fyne.KeyPageUp), disabled: !t.doc.CanMove(-1), run: step(-1)},
		action{label: translate.Say("Next case"), keys: control(fyne.KeyPageDown), disabled: !t.doc.CanMove(1), run: step(1)})
}

func (t *tab[P]) showPane(p pane) {
	t.paneBar.SelectIndex(slices.Index(t.panes, p))
	t.w.native.Canvas().Focus(p.focus())
}

func (t *tab[P]) create() {
	t.whenDiscardable(func() {
		t.load([]solvers.Case[P]{t.doc.Blank()}, document.Source{}, false)
		t.chooseMode(widgets.Enter)
	})
}

func (t *tab[P]) addCase() {
	t.doc.Add(t.doc.Blank())
	t.chooseMode(widgets.Enter)
}

func (t *tab[P]) chooseMode(mode widgets.Mode) {
	t.SetMode(mode)
	t.focusBoard()
}

func (t *tab[P]) togglePlay() {
	if t.isPlaying() {
		t.chooseMode(widgets.Enter)
	} else {
		t.chooseMode(widgets.Play)
	}
}

func (t *tab[P]) clearMarks() { t.doc.Edit(solvers.Case[P]{Puzzle: t.doc.Current().Puzzle}) }
