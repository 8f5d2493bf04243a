package tab

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A Host is the tab as its board sees it. It implements widgets.Host.
type Host[P comparable] struct{ tab *Tab[P] }

// Host returns what hears from the board.
func (t *Tab[P]) Host() Host[P] { return Host[P]{tab: t} }

// A Board is a puzzle's board as the tab sees it. It may also be a
// [scene.Aider], a [scene.Commander] and a [scene.Clipper].
type Board interface{ Modes() []scene.Mode }

// UseBoard offers the user what a board can do.
func (t *Tab[P]) UseBoard(board Board) {
	t.State.OfferModes(board.Modes()...)
	if aider, hasAids := board.(scene.Aider); hasAids {
		t.Game.Aids.Offer(aider.Aids()...)
	}
	t.commands, _ = board.(scene.Commander)
	t.Editor.Selection, _ = board.(scene.Clipper)
}

func (h Host[P]) isReadOnly() bool { return h.tab.Shown().Scene.ReadOnly }

func readOnlyAdvice() words.Message {
	return words.Say("This case broke the program. It is not in your file, and cannot be edited here.")
}

// Edit records a gesture's outcome.
func (h Host[P]) Edit(edited solvers.Case[P]) {
	if h.isReadOnly() {
		h.tab.State.User.Notify(ui.Doubtful, readOnlyAdvice())
		return
	}
	if h.tab.Game.IsPaused() { // the gesture was made on a blank board
		h.tab.Game.Resume()
		return
	}
	h.tab.State.Doc.Edit(edited)
}

// SetMode follows a gesture that belongs to another mode. The board stays where it is.
func (h Host[P]) SetMode(mode scene.Mode) {
	if !h.isReadOnly() {
		h.tab.Game.Folding.KeepPanes()
		h.tab.State.SetMode(mode)
	}
}

// Advise says what a click would do.
func (h Host[P]) Advise(advice words.Message) {
	if h.isReadOnly() {
		advice = readOnlyAdvice()
	} else if h.tab.Game.IsPaused() {
		advice = words.Say("The board is hidden until you go on.")
	}
	if h.tab.State.IsInFront() {
		h.tab.OnAdvice(advice)
	}
}

// RefreshCommands hears that the board's commands have changed with no edit.
func (h Host[P]) RefreshCommands() {
	if h.tab.State.IsInFront() {
		h.tab.OnMenusChanged()
	}
}

// boardActions are the board's own commands.
func (t *Tab[P]) boardActions() []ui.Action {
	if t.commands == nil {
		return nil
	}
	var groups [][]ui.Action
	for _, group := range t.commands.Commands() {
		groups = append(groups, actionsOf(group))
	}
	return ui.ForOwnCase(ui.Groups(groups...)...)
}

func actionsOf(commands []scene.Command) []ui.Action {
	var actions []ui.Action
	for _, command := range commands {
		actions = append(actions, ui.Action{
			Label: command.Label, Keys: ui.Keys{Key: command.Key, Shift: command.Shift},
			Disabled: command.Disabled, Run: command.Run, Items: actionsOf(command.Items),
		})
	}
	return actions
}
