package tab

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/widgets/scene"
)

// A Toolbar is the buttons over a tab, as they stand at this moment.
type Toolbar struct {
	File, History, Modes []ui.Action
	// HasBoardTools says that the board's own tools for editing come next.
	HasBoardTools bool
	// ForMode are the last buttons, which change with the mode.
	ForMode []ui.Action
}

// Toolbar returns the tab's buttons.
func (t *Tab[P]) Toolbar() Toolbar {
	shown := t.Shown()
	bar := Toolbar{
		File:          []ui.Action{t.Saver.NewAction(), t.shared.OpenAction(), t.Saver.SaveAction()},
		History:       t.Editor.HistoryActions(),
		HasBoardTools: shown.Scene.Mode == scene.Enter && !shown.Scene.ReadOnly,
		ForMode:       shown.allowed(t.toolsForMode()),
	}
	for _, mode := range t.State.Modes() {
		choose := func() { t.State.ChooseMode(mode) }
		bar.Modes = append(bar.Modes, ui.Action{Label: mode.Title(), Checked: mode == t.State.Mode(), Run: choose})
	}
	return bar
}

func (t *Tab[P]) toolsForMode() []ui.Action {
	switch t.State.Mode() {
	case scene.Play:
		return []ui.Action{t.Game.HintAction(), t.Game.StartAgainAction(), t.Generator.NewPuzzleAction()}
	case scene.Paint:
		return t.Clues.Actions()
	}
	tools := []ui.Action{t.Editor.ExamplesAction(), t.Generator.Action()}
	if !t.HasCaseList() && !t.State.Traits().Single { // a list has its own button
		tools = append(tools, t.Editor.AddCaseAction())
	}
	return tools
}
