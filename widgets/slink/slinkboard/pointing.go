package slinkboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
	"puzzlebench/widgets/slink/slinkpaint"
)

func (t *numberTool) writes(press stage.Press) bool {
	return press.Button == desktop.MouseButtonPrimary && t.brush != noKey
}

func (t *numberTool) spotAt(at paint.Point) solvers.Spot {
	bubble, shown := t.bubble()
	if shown && at.Distance(bubble.centre) <= bubble.radius && !t.board.isCovered(at) {
		return bubble.spot()
	}
	return t.cellCursor.spotAt(at)
}

func (t *numberTool) click(spot solvers.Spot, press stage.Press) {
	if bubble, shown := t.bubble(); shown && spot == bubble.spot() && press.Button == desktop.MouseButtonPrimary {
		t.take(bubble.Suggestion)
		return
	}
	if press.Held&fyne.KeyModifierShift != 0 {
		t.extendTo(t.board.cellUnder(press.At))
		return
	}
	t.place(t.board.cellUnder(press.At))
	if t.writes(press) {
		t.set(t.brush.clue())
	}
}

func (t *numberTool) drag(press stage.Press) stage.Drag {
	switch start := t.spotAt(press.At); {
	case start == nowhere || !model.IsCell(start):
		return nil
	case t.selectsSeveral() && press.Button == desktop.MouseButtonPrimary && t.selection().Has(t.board.cellUnder(press.At)):
		return t.dragSelection(press.At)
	case t.writes(press):
		return t.dragNumber(press.At)
	}
	t.place(t.board.cellUnder(press.At))
	return func(to paint.Point, _ bool) { t.extendTo(t.board.cellUnder(to)) }
}

// dragNumber writes the brush's number in the cells passed, as one step to undo.
func (t *numberTool) dragNumber(from paint.Point) stage.Drag {
	grid := t.board.grid()
	clue := t.brush.clue()
	return func(to paint.Point, dropped bool) {
		t.board.along(from, to, func(at paint.Point) {
			if t.board.uncoveredCellAt(at) == nowhere {
				return
			}
			row, col := t.board.cellUnder(at)
			t.place(row, col)
			if grid.At(row, col) != clue {
				grid = grid.With(row, col, clue)
			}
		})
		from = to
		t.preview(grid)
		if dropped {
			t.board.editGrid(grid)
		}
	}
}

func (t *numberTool) dragSelection(from paint.Point) stage.Drag {
	area := t.selection()
	moving := t.startMove()
	firstRow, firstCol := t.board.cellUnder(from)
	return func(to paint.Point, dropped bool) {
		row, col := t.board.cellUnder(to)
		moving = moving.endingAt(area.Shifted(row-firstRow, col-firstCol, t.board.grid()))
		t.selectArea(moving.to)
		t.preview(moving.after.Puzzle)
		if dropped {
			t.finishMove(moving)
		}
	}
}

// preview shows what a drag has made so far, without the old puzzle's solution.
func (t *numberTool) preview(grid model.Grid) {
	if grid == t.board.grid() {
		t.board.picture = t.picture()
	} else {
		t.board.picture = slinkpaint.NewPicture(grid, solvers.Figure{})
	}
}

func (t *numberTool) drawCursors(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	if t.selectsSeveral() {
		drawSelection(s, view, palette, t.selection())
	}
	t.drawHover(s, view, palette)
	t.drawBrush(s, view, palette)
	if t.showsCursor() {
		t.drawCursor(s, view, t.cursorInk(palette))
	}
	if bubble, shown := t.bubble(); shown {
		bubble.draw(s, view, palette, t.board.hover == bubble.spot())
	}
}

// showsCursor keeps the cursor off a puzzle that is only being looked at.
func (t *numberTool) showsCursor() bool {
	aboutToWrite := t.board.hoveredKey != noKey || t.board.grid().NumberCount() == 0
	return t.placed || aboutToWrite || stage.IsKeyed(&t.board.Base)
}

func (t *numberTool) cursorInk(palette *paint.Palette) paint.Color {
	const finishedOpacity = 0.35
	if t.isFinished() {
		return paint.Faded(palette.Cursor, finishedOpacity)
	}
	return palette.Cursor
}

// drawBrush shows under the pointer what a click would write.
func (t *numberTool) drawBrush(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	const labelShare = 0.42 // of a cell
	if t.brush != noKey && t.board.hoversOnACell() {
		s.Polygon(view.CellBox(t.board.hover), t.brush.fill(palette))
		t.brush.drawLabel(s, view.At(t.board.hover), view.Cell*labelShare, palette, palette.Ink)
	}
}

func drawSelection(s paint.Surface, view slinkpaint.View, palette *paint.Palette, area gridedit.Area) {
	const opacity, borderWidth = 0.16, 2
	topLeft := view.At(solvers.Spot{Row: 2 * area.Row, Col: 2 * area.Col})
	bottomRight := topLeft.Add(paint.Pt(float64(area.Cols), float64(area.Rows)).Times(view.Cell))
	s.Rect(topLeft, bottomRight, paint.Faded(palette.Cursor, opacity))
	corners := []paint.Point{topLeft, paint.Pt(bottomRight.X, topLeft.Y), bottomRight, paint.Pt(topLeft.X, bottomRight.Y)}
	paint.Outline(s, corners, borderWidth, palette.Cursor)
}
