package hexboard

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/stage"
)

const lastSide = hexagon.Tiles*hexagon.Sides - 1

func (b *board) cursorTile() int { return b.side / hexagon.Sides }

func (b *board) cursorSide() int { return b.side % hexagon.Sides }

func (b *board) putCursor(tile, side int) {
	before := b.cursorTile()
	b.side = tile*hexagon.Sides + side
	b.isCursorUsed = true
	b.isPastEnd = false
	if tile != before {
		b.host.RefreshCommands()
	}
}

func (b *board) moveCursor(sides int) {
	if b.isPastEnd && sides == stage.Backward {
		sides = 0
	}
	to := stage.Cycle(b.side, sides, lastSide+1)
	b.putCursor(to/hexagon.Sides, to%hexagon.Sides)
}

func (b *board) setDigit(digit hexagon.Digit) {
	edited := b.scene.Case
	edited.Puzzle[b.cursorTile()][b.cursorSide()] = digit
	b.host.Edit(edited)
}

// enter sets the side at the cursor, which runs on clockwise and to the next tile, and stops at the end.
func (b *board) enter(digit hexagon.Digit) {
	if b.isPastEnd {
		return
	}
	b.setDigit(digit)
	if b.side == lastSide {
		b.isPastEnd = true
	} else {
		b.moveCursor(stage.Forward)
	}
}

func (b *board) stepDigit(step int) {
	digit := b.scene.Case.Puzzle[b.cursorTile()][b.cursorSide()]
	if digit == hexagon.Unset && step > 0 {
		step = 0 // Unset is 10, which wraps to 0
	}
	b.setDigit(hexagon.Digit(stage.Cycle(int(digit), step, int(hexagon.Unset))))
}

func (b *board) enterKey(key fyne.KeyName, held fyne.KeyModifier) {
	switch step, arrow := stage.Arrow(key); {
	case step.Col != 0 && held == fyne.KeyModifierShift:
		b.swapTiles(b.cursorTile(), stage.Cycle(b.cursorTile(), step.Col, hexagon.Tiles))
	case arrow:
		b.moveCursor(step.Col + step.Row*hexagon.Sides)
	case key == fyne.KeySpace:
		b.turnTile(stage.Direction(held))
	case key == fyne.KeyBackspace && b.side > 0:
		b.moveCursor(stage.Backward)
		b.setDigit(hexagon.Unset)
	case key == fyne.KeyDelete:
		b.setDigit(hexagon.Unset)
	case key == fyne.KeyHome:
		b.putCursor(0, 0)
	}
}
