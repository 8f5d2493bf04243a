// Package hexboard is the widget for a set of hexagon tiles.
package hexboard

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

type board struct {
	stage.Base
	host  widgets.Host[hexagon.Set]
	scene scene.Scene[hexagon.Set]

	hover        target
	side         int     // the cursor in Enter, counting all the tray's sides
	isCursorUsed bool    // so it is shown on the pegs too
	isPastEnd    bool    // the last side has just been entered
	peg          int     // the cursor in Play
	wheel        float64 // the part of a notch scrolled so far
	// frozen stays on the pegs while the wheel steps a side there, or each notch would bring another tile under it.
	frozen  hexagon.Board
	picked  int // the tile that a click on a peg will place, or noTile
	dragged *draggedTile
}

const noTile = -1

// New returns an empty board.
func New(host widgets.Host[hexagon.Set]) widgets.Board[hexagon.Set] {
	b := &board{host: host, picked: noTile}
	stage.Init(&b.Base, b, stage.Gestures{
		Draw: b.draw, Hover: b.hovered, Click: b.click, Drag: b.drag, Scroll: b.scroll, Key: b.key, Rune: b.typed,
	})
	return b
}

func (b *board) Present(shown scene.Scene[hexagon.Set]) {
	if shown.Visit != b.scene.Visit {
		b.side = 0
		b.peg = 0
		b.isCursorUsed = false
	}
	if shown.Visit != b.scene.Visit || shown.Mode != b.scene.Mode || shown.Case != b.scene.Case {
		b.isPastEnd = false
		b.picked = noTile
		b.frozen = hexagon.Board{}
	}
	if shown.Case != b.scene.Case {
		stage.Abandon(&b.Base)
		b.dragged = nil
	}
	b.scene = shown
	b.advise()
	stage.Redraw(&b.Base)
}

func (b *board) Modes() []scene.Mode { return []scene.Mode{scene.Enter, scene.Play} }

func (b *board) Tools() []fyne.CanvasObject { return nil }

func (b *board) playing() bool { return b.scene.Mode == scene.Play }

func (b *board) placed() hexagon.Board { return hexagon.BoardOf(b.scene.Case.Marks) }

func (b *board) targetAt(at paint.Point) target {
	found := layOut(stage.SizeOf(b)).targetAt(at)
	if found.area == onPad && b.playing() {
		return target{}
	}
	return found
}

func (b *board) hovered(at paint.Point) bool {
	before := b.hover
	b.hover = b.targetAt(at)
	if b.hover != before {
		b.frozen = hexagon.Board{}
	}
	b.advise()
	return b.hover != before
}

func (b *board) click(press stage.Press) {
	at := b.targetAt(press.At)
	isPrimary := press.Button == desktop.MouseButtonPrimary
	picked := b.picked
	b.picked = noTile
	switch {
	case at.area == onPeg && picked != noTile && isPrimary:
		b.place(picked, at.index)
	case at.area == onPeg && picked != noTile:
		// Another button only lets go of the tile.
	case at.area == onPeg && b.playing():
		b.peg = at.index
		b.play(b.placed().Turn(at.index, press.Direction()))
	case at.area == onPad:
		b.enter(hexagon.Digit(at.index))
	case !b.playing():
		b.clickSide(at, press)
	}
	letsGo := at.index == picked && (at.isHub || b.playing())
	if isPrimary && b.picks(at) && !letsGo {
		b.picked = at.index
	}
}

// picks reports whether a click picks a tile. In Enter its sides are for the cursor, unless the pegs are empty.
func (b *board) picks(at target) bool {
	if at.area != inTray || b.scene.ReadOnly {
		return false
	}
	return b.playing() || at.isHub || b.scene.Figure.Marks == ""
}

func (b *board) clickSide(at target, press stage.Press) {
	tile, side := b.sideAt(at)
	if tile == noTile {
		return
	}
	b.putCursor(tile, side)
	if at.area == inTray && press.Button == desktop.MouseButtonSecondary {
		b.turnTile(press.Direction())
	}
}

func (b *board) scroll(at, notches paint.Point) {
	steps, rest := math.Modf(b.wheel + notches.Y)
	b.wheel = rest
	if steps == 0 {
		return
	}
	step := int(math.Copysign(1, steps)) // however fast the wheel spins
	over := b.targetAt(at)
	tile, side := b.sideAt(over)
	switch {
	case tile == noTile:
	case !b.playing():
		shown := b.shown()
		b.putCursor(tile, side)
		b.stepDigit(step)
		if over.area == onPeg && !b.scene.ReadOnly {
			b.frozen = shown
		}
	case over.area == onPeg:
		b.play(b.placed().Turn(over.index, -step))
	}
	b.advise()
}

func (b *board) key(key fyne.KeyName, held fyne.KeyModifier) {
	b.picked = noTile
	b.frozen = hexagon.Board{}
	if b.playing() {
		b.playKey(key, held)
	} else {
		b.enterKey(key, held)
	}
	b.advise()
}

func (b *board) typed(char rune) {
	switch {
	case b.playing():
		b.playLetter(char)
	case '0' <= char && char <= '9':
		b.enter(hexagon.Digit(char - '0'))
	}
	b.advise()
}
