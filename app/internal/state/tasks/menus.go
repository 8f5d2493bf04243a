package tasks

import (
	"slices"

	"puzzlebench/app/internal/state/tasks/revise"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
)

// Menus are a tab's parts of the menu bar.
type Menus struct {
	New                      ui.Action
	File, Edit, Puzzle, View []ui.Action
	Play                     []ui.Action // empty if the kind cannot be played
}

// Menus lists everything that can be done in the tab.
func (w *Workspace[P]) Menus() Menus {
	return Menus{
		New:    w.newAction(),
		File:   append([]ui.Action{w.saveAction(), w.saveAsAction()}, w.unlessVisited(w.SaveAnswerAction(), w.exportMenu())...),
		Edit:   w.editMenu(),
		Puzzle: w.puzzleMenu(),
		Play:   w.playMenu(),
		View:   w.viewMenu(),
	}
}

func (w *Workspace[P]) editMenu() []ui.Action {
	copies := []ui.Action{w.CopyAnswerAction()}
	if !w.Traits().Single {
		copies = append(copies, w.unlessVisited(w.copyCaseAction())...)
	}
	copies = append(copies, w.unlessVisited(w.copyAsMenu())...)
	return ui.Groups(w.HistoryActions(), copies, w.clipboardActions(), w.unlessVisited(w.boardActions()...))
}

func (w *Workspace[P]) puzzleMenu() []ui.Action {
	making := slices.Concat([]ui.Action{w.ExamplesAction()}, w.generateActions(), revise.Actions(w.Workspace, w.User), []ui.Action{w.validateAction()})
	return ui.Groups(w.unlessVisited(w.caseListActions()...), w.unlessVisited(making...), w.runActions())
}

func (w *Workspace[P]) playMenu() []ui.Action {
	if !w.IsPlayable() {
		return nil
	}
	playing := []ui.Action{w.PlayAction(), w.HideAnswerAction(), w.hintAction(), w.AidsMenu()}
	playing = append(playing, w.unlessVisited(w.StartAgainAction())...)
	return ui.Groups(playing, w.gameActions())
}

func (w *Workspace[P]) viewMenu() []ui.Action {
	panes := w.PaneActions()
	if w.IsPlayable() {
		panes = append(panes, w.SidePanesAction())
	}
	if !w.HasCaseList() {
		return panes
	}
	return ui.Groups(panes, w.SelectActions())
}

// FileTools are the toolbar's first buttons.
func (w *Workspace[P]) FileTools() []ui.Action { return []ui.Action{w.OpenAction(), w.saveAction()} }

// ModeTools are the toolbar's last buttons, which change with the mode.
func (w *Workspace[P]) ModeTools() []ui.Action {
	switch w.Mode() {
	case workspace.Play:
		return append([]ui.Action{w.hintAction(), w.StartAgainAction()}, w.newPuzzleTools()...)
	case workspace.Paint:
		return revise.Actions(w.Workspace, w.User)
	}
	return w.unlessVisited(append([]ui.Action{w.ExamplesAction()}, w.generateActions()...)...)
}
