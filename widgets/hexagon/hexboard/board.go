// Package hexboard is the widget for a set of hexagon tiles.
package hexboard

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

type board struct {
	stage.Base
	host  widgets.Host[hexagon.Set]
	scene scene.Scene[hexagon.Set]

	hover   target
	side    int     // the cursor in Enter, counting all the tray's sides
	peg     int     // the cursor in Play
	wheel   float64 // the part of a notch scrolled so far
	dragged *draggedTile
}

// New returns an empty board.
func New(host widgets.Host[hexagon.Set]) widgets.Board[hexagon.Set] {
	b := &board{host: host}
	stage.Init(&b.Base, b, stage.Gestures{
		Draw: b.draw, Hover: b.hovered, Click: b.click, Drag: b.drag, Scroll: b.scroll, Key: b.key, Rune: b.typed,
	})
	return b
}

func (b *board) Present(shown scene.Scene[hexagon.Set]) {
	if shown.Visit != b.scene.Visit {
		b.side = 0
		b.peg = 0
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
	if found.area == onPad && b.playing() || found.area == onPeg && !b.playing() {
		return target{}
	}
	return found
}

func (b *board) hovered(at paint.Point) bool {
	before := b.hover
	b.hover = b.targetAt(at)
	b.advise()
	return b.hover != before
}

func (b *board) advise() {
	advice := words.Say("Click a side and type digits. Drag a tile onto a peg to place it yourself.")
	switch {
	case b.hover.area == onPeg && b.placed()[b.hover.index].Placed:
		advice = words.Say("Click, right-click or scroll to turn this tile. Drag it to another peg, or off the board.")
	case b.playing():
		advice = words.Say("Drag tiles onto the pegs, or pick a peg with the arrows and type a tile's letter.")
	case b.dragged != nil:
		advice = words.Say("Drop this tile on another to swap them, or on a peg to play.")
	case b.hover.area == inTray:
		advice = words.Say("Tile {tile}: click a side and type, or scroll. Right-click to turn, drag to swap.", hexagon.Name(b.hover.index))
	case b.hover.area == onPad:
		advice = words.Say("Click to set the outlined side and move on to the next.")
	}
	b.host.Advise(advice)
}

func (b *board) click(press stage.Press) {
	switch at := b.targetAt(press.At); {
	case at.area == onPeg:
		b.peg = at.index
		b.play(b.placed().Turn(at.index, press.Direction()))
	case at.area == onPad:
		b.enter(hexagon.Digit(at.index))
	case at.area == inTray && !b.playing():
		b.putCursor(at.index, at.side)
		if press.Button == desktop.MouseButtonSecondary {
			b.turnTile(press.Direction())
		}
	}
}

func (b *board) scroll(at, notches paint.Point) {
	steps, rest := math.Modf(b.wheel + notches.Y)
	b.wheel = rest
	if steps == 0 {
		return
	}
	step := int(math.Copysign(1, steps)) // however fast the wheel spins
	switch over := b.targetAt(at); {
	case over.area == onPeg:
		b.play(b.placed().Turn(over.index, -step))
	case over.area == inTray && !b.playing():
		b.putCursor(over.index, over.side)
		b.stepDigit(step)
	}
}

func (b *board) key(key fyne.KeyName, held fyne.KeyModifier) {
	if b.playing() {
		b.playKey(key, held)
	} else {
		b.enterKey(key, held)
	}
}

func (b *board) typed(char rune) {
	switch {
	case b.playing():
		b.playLetter(char)
	case '0' <= char && char <= '9':
		b.enter(hexagon.Digit(char - '0'))
	}
}
