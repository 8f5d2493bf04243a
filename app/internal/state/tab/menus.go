package tab

import (
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// Menus are a tab's parts of the menu bar.
type Menus struct {
	New                      ui.Action
	File, Edit, Puzzle, View []ui.Action
	Play                     []ui.Action // empty if the kind cannot be played
}

// Menus lists everything that can be done in the tab.
func (t *Tab[P]) Menus() Menus {
	shown := t.Shown()
	return Menus{
		New:    t.Saver.NewAction(),
		File:   shown.allowed(t.fileMenu()),
		Edit:   shown.allowed(t.editMenu(shown.CopyAnswer)),
		Puzzle: shown.allowed(t.puzzleMenu()),
		Play:   shown.allowed(t.playMenu()),
		View:   shown.allowed(t.viewMenu()),
	}
}

// allowed disables the actions that need the user's own case, while the board shows another.
func (s Shown[P]) allowed(actions []ui.Action) []ui.Action {
	if s.IsFailingCase {
		disableForFailingCase(actions)
	}
	return actions
}

func disableForFailingCase(actions []ui.Action) {
	for i, action := range actions {
		if action.NeedsOwnCase {
			actions[i].Disabled = true
			ui.ForOwnCase(action.Items...) // Fyne fires an item's keys even if its menu is disabled
		}
		disableForFailingCase(action.Items)
	}
}

func (t *Tab[P]) fileMenu() []ui.Action {
	return []ui.Action{t.Saver.SaveAction(), t.Saver.SaveAsAction(), t.Answer.SaveAction(), t.Exporter.Menu()}
}

func (t *Tab[P]) editMenu(copyAnswer ui.Action) []ui.Action {
	copies := []ui.Action{copyAnswer}
	if !t.State.Traits().Single {
		copies = append(copies, t.Answer.CopyCaseAction())
	}
	copies = append(copies, t.Editor.CopyAsMenu())
	if layouts := t.Answer.LayoutMenu(); layouts.Items != nil {
		copies = append(copies, layouts)
	}
	return ui.Groups(t.Editor.HistoryActions(), copies, t.Editor.ClipboardActions(), t.boardActions())
}

func (t *Tab[P]) puzzleMenu() []ui.Action {
	var cases []ui.Action
	switch {
	case t.State.Doc.HasSeveralFiles():
		cases = []ui.Action{t.Saver.CloseFileAction()}
	case !t.State.Traits().Single:
		cases = append([]ui.Action{t.Editor.AddCaseAction()}, t.Editor.CaseActions()...)
	}
	making := []ui.Action{t.Editor.ExamplesAction(), t.Generator.Action()}
	making = append(making, t.Clues.Actions()...)
	making = append(making, t.Check.ValidateAction())
	return ui.Groups(ui.ForOwnCase(cases...), making, t.Run.Actions())
}

func (t *Tab[P]) playMenu() []ui.Action {
	if !t.State.IsPlayable() {
		return nil
	}
	playing := []ui.Action{t.Game.PlayAction(), t.Answer.HideAction(), t.Game.HintAction(), t.Game.StartAgainAction()}
	otherGames := append(t.newPuzzleActions(), t.Game.UnfinishedAction())
	return ui.Groups(playing, append(otherGames, t.Game.GuestActions()...), append(t.Game.Menus(), t.Game.Aids.Menu()))
}

func (t *Tab[P]) newPuzzleActions() []ui.Action {
	return []ui.Action{t.Generator.NewPuzzleAction(), t.Generator.ChoosePuzzleAction()}
}

// GameMenu drops down from the game's panel, with what has no button of its own.
// It has no submenus, which the window's edge would cut off.
func (t *Tab[P]) GameMenu() ui.Action {
	groups := [][]ui.Action{t.newPuzzleActions()}
	for _, menu := range t.Game.Menus() {
		groups = append(groups, menu.Items)
	}
	return ui.More(ui.Groups(groups...)...)
}

// Panes lists the panes that this kind of puzzle has.
func (t *Tab[P]) Panes() []feature.Pane {
	panes := []feature.Pane{feature.AnswerPane, feature.InputPane, feature.CheckPane}
	if t.Steps.IsOffered() {
		panes = append(panes, feature.StepsPane)
	}
	return panes
}

func (t *Tab[P]) viewMenu() []ui.Action {
	var panes []ui.Action
	for i, pane := range t.Panes() {
		show := func() {
			t.Game.Folding.Unfold()
			t.State.ShowPane(pane)
			t.State.FocusPane()
		}
		panes = append(panes, ui.Action{Label: pane.Title, Keys: ui.PaneKeys(i + 1), Checked: pane == t.State.Pane(), Run: show})
	}
	panes = append(panes, ui.Action{Label: words.Say("Go to the board"), Keys: ui.Ctrl("B"), Run: t.State.FocusBoard})
	if t.State.IsPlayable() {
		panes = append(panes, t.Game.Folding.SidePanesAction())
	}
	if t.State.Traits().Single && !t.HasCaseList() {
		return panes
	}
	return ui.Groups(panes, t.Editor.SelectActions())
}
