package millboard

import (
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/scene"
)

var _ scene.Commander = (*board)(nil)

func (b *board) Commands() [][]scene.Command {
	const halfTurn = 2
	position := b.scene.Case.Puzzle
	isEmpty := position == mill.Position{}
	to := func(edited mill.Position) func() {
		return func() { b.edit(edited) }
	}
	return [][]scene.Command{{
		{Label: words.Say("Turn clockwise"), Key: "R", Disabled: isEmpty, Run: to(position.Turned(stage.Forward))},
		{Label: words.Say("Turn anticlockwise"), Key: "R", Shift: true, Disabled: isEmpty, Run: to(position.Turned(stage.Backward))},
		{Label: words.Say("Mirror left to right"), Disabled: isEmpty, Run: to(position.Mirrored())},
		{Label: words.Say("Mirror top to bottom"), Disabled: isEmpty, Run: to(position.Mirrored().Turned(halfTurn))},
		{Label: words.Say("Swap colours"), Disabled: isEmpty, Run: to(position.ColoursSwapped())},
	}}
}
