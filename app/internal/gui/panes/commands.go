package panes

import (
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/widgets/scene"
)

// offerCommands hands the workspace whatever the widget adds to the Edit menu.
func (b *Board[P]) offerCommands() {
	if clipper, clips := b.Widget.(scene.Clipper); clips {
		b.work.Board.Selection = clipper
	}
	if commander, commands := b.Widget.(scene.Commander); commands {
		b.work.Board.Actions = func() []ui.Action { return groupedActions(commander.Commands()) }
	}
}

// RefreshCommands implements widgets.Host.
func (h host[P]) RefreshCommands() {
	if h.work.IsInFront() && h.work.Board.OnChanged != nil {
		h.work.Board.OnChanged()
	}
}

func groupedActions(groups [][]scene.Command) []ui.Action {
	var actions [][]ui.Action
	for _, group := range groups {
		actions = append(actions, actionsOf(group))
	}
	return ui.Groups(actions...)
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
