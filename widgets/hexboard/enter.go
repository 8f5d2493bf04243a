package hexboard

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/stage"
)

func (b *board) moveCursor(sides int) {
	b.side = stage.Cycle(b.side, sides, hexagon.Tiles*hexagon.Sides)
}

func (b *board) setDigit(digit hexagon.Digit) {
	edited := b.scene.Case
	edited.Puzzle[b.side/hexagon.Sides][b.side%hexagon.Sides] = digit
	b.host.Edit(edited)
}

// enter sets the side at the cursor, which runs on clockwise and to the next tile.
func (b *board) enter(digit hexagon.Digit) {
	b.setDigit(digit)
	b.moveCursor(stage.Forward)
}

func (b *board) stepDigit(step int) {
	digit := b.scene.Case.Puzzle[b.side/hexagon.Sides][b.side%hexagon.Sides]
	if digit == hexagon.Unset && step > 0 {
		step = 0 // Unset is 10, which wraps to 0
	}
	b.setDigit(hexagon.Digit(stage.Cycle(int(digit), step, int(hexagon.Unset))))
}

func (b *board) enterKey(key fyne.KeyName) {
	switch step, arrow := stage.Arrow(key); {
	case arrow:
		b.moveCursor(step.Col + step.Row*hexagon.Sides)
	case key == fyne.KeyBackspace:
		b.moveCursor(stage.Backward)
		b.setDigit(hexagon.Unset)
	case key == fyne.KeyDelete:
		b.setDigit(hexagon.Unset)
	case key == fyne.KeyHome:
		b.side = 0
	}
}
