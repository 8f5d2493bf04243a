// Package millboard is the widget for a Mill position.
package millboard

import (
	"math"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

const noPoint mill.Point = -1

type board struct {
	stage.Base
	host  widgets.Host[mill.Position]
	scene scene.Scene[mill.Position]

	tool          tool
	hover, cursor mill.Point
	dragged       mill.Point // the piece being dragged
	draggedAt     paint.Point
}

// New returns an empty board.
func New(host widgets.Host[mill.Position]) widgets.Board[mill.Position] {
	b := &board{host: host, hover: noPoint, dragged: noPoint}
	stage.Init(&b.Base, b, stage.Gestures{Draw: b.draw, Hover: b.hovered, Click: b.click, Drag: b.drag, Key: b.key})
	return b
}

func (b *board) Present(shown scene.Scene[mill.Position]) {
	if shown.Case != b.scene.Case {
		stage.Abandon(&b.Base)
		b.dragged = noPoint
	}
	b.scene = shown
	b.advise()
	stage.Redraw(&b.Base)
}

func (b *board) Modes() []scene.Mode { return []scene.Mode{scene.Enter} }

func (b *board) layout() millpaint.Layout { return millpaint.Fit(stage.SizeOf(b)) }

func (b *board) edit(position mill.Position) {
	edited := b.scene.Case
	edited.Puzzle = position
	b.host.Edit(edited)
}

func (b *board) pointAt(at paint.Point) mill.Point {
	if point, ok := b.layout().PointAt(at); ok {
		return point
	}
	return noPoint
}

func (b *board) hovered(at paint.Point) bool {
	before := b.hover
	b.hover = b.pointAt(at)
	b.advise()
	return b.hover != before
}

func (b *board) click(press stage.Press) {
	if point := b.pointAt(press.At); point != noPoint {
		b.cursor = point
		b.useTool(press.Direction())
	}
}

func (b *board) useTool(direction int) {
	position := b.scene.Case.Puzzle
	position[b.cursor] = b.tool.after(position[b.cursor], direction)
	b.edit(position)
}

func (b *board) drag(press stage.Press) stage.Drag {
	from := b.pointAt(press.At)
	if from == noPoint || b.scene.Case.Puzzle[from] == mill.Empty {
		return nil
	}
	return func(to paint.Point, dropped bool) {
		b.dragged = from
		b.draggedAt = to
		if dropped {
			b.dragged = noPoint
			b.swap(from, b.pointAt(to))
		}
	}
}

func (b *board) swap(from, to mill.Point) {
	if position := b.scene.Case.Puzzle; to != noPoint {
		position[from], position[to] = position[to], position[from]
		b.cursor = to
		b.edit(position)
	}
}

func (b *board) key(key fyne.KeyName, held fyne.KeyModifier) {
	switch step, arrow := stage.Arrow(key); {
	case arrow && held == fyne.KeyModifierShift:
		b.swap(b.cursor, neighbour(b.cursor, step))
	case arrow:
		b.cursor = neighbour(b.cursor, step)
	case key == fyne.KeySpace:
		b.useTool(stage.Direction(held))
	case key == fyne.KeyDelete || key == fyne.KeyBackspace:
		position := b.scene.Case.Puzzle
		position[b.cursor] = mill.Empty
		b.edit(position)
	}
}

// neighbour returns the point that an arrow leads to: the next in the same row
// or column, or else the nearest in that direction.
func neighbour(from mill.Point, step solvers.Spot) mill.Point {
	best := from
	bestCost := math.MaxInt
	for point := range mill.Points {
		rows, cols := point.Spot().Row-from.Spot().Row, point.Spot().Col-from.Spot().Col
		ahead := rows*step.Row + cols*step.Col
		aside := rows*step.Col + cols*step.Row
		if cost := ahead + mill.Size*aside*aside; ahead > 0 && cost < bestCost {
			best = point
			bestCost = cost
		}
	}
	return best
}

func (b *board) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const (
		ringWidth    = 2.5
		hoverGrowth  = 1.12 // times a piece's radius
		cursorGrowth = 1.3
	)
	layout := millpaint.Fit(size)
	position := b.scene.Case.Puzzle
	figure := b.scene.Figure
	if b.dragged != noPoint {
		position[b.dragged] = mill.Empty
		figure = solvers.Figure{}
	}
	layout.Board(s, palette, position, figure)
	ring := func(point mill.Point, growth float64, ink paint.Color) {
		paint.Outline(s, paint.Circle(layout.Centre(point.Spot()), layout.PieceRadius()*growth), ringWidth, ink)
	}
	if b.hover != noPoint {
		ring(b.hover, hoverGrowth, palette.Accent)
	}
	if b.hover != noPoint && b.dragged == noPoint && !b.scene.ReadOnly {
		standing := position[b.hover]
		layout.Coming(s, palette, b.hover, standing, b.tool.after(standing, stage.Forward))
	}
	if stage.IsKeyed(&b.Base) {
		ring(b.cursor, cursorGrowth, palette.Cursor)
	}
	if b.dragged != noPoint {
		layout.Piece(s, palette, b.scene.Case.Puzzle[b.dragged], b.draggedAt)
	}
}
