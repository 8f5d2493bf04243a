package slinkboard

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A cellCursor is the part of a tool that points at cells.
type cellCursor struct {
	board    *board
	row, col int // which may be off a grid that has shrunk
	// anchorRow and anchorCol are the selection's corner opposite the cursor.
	anchorRow, anchorCol int
	// placed is set once the user has put the cursor somewhere in this case.
	placed bool
	// wrapped is set while the cursor is where typing a row's last cell put it.
	wrapped bool
	// finished is set once the last cell has been written, until the cursor is moved.
	finished bool
}

func (c *cellCursor) restart() { *c = cellCursor{board: c.board} }

func (c *cellCursor) place(row, col int) {
	c.anchorRow, c.anchorCol = row, col
	c.extendTo(row, col)
}

// extendTo moves the cursor and leaves the anchor, which selects the cells between them.
func (c *cellCursor) extendTo(row, col int) {
	c.row, c.col = row, col
	c.placed = true
	c.wrapped = false
	c.finished = false
}

// selection is never empty: at least it is the cursor's cell.
func (c *cellCursor) selection() gridedit.Area {
	row, col := c.cell()
	anchorRow, anchorCol := c.board.onGrid(c.anchorRow, c.anchorCol)
	top, left := min(row, anchorRow), min(col, anchorCol)
	return gridedit.Area{Row: top, Col: left, Rows: max(row, anchorRow) - top + 1, Cols: max(col, anchorCol) - left + 1}
}

func (c *cellCursor) selectsSeveral() bool {
	area := c.selection()
	return area.Rows*area.Cols > 1
}

func (c *cellCursor) selectArea(area gridedit.Area) {
	c.place(area.Row+area.Rows-1, area.Col+area.Cols-1)
	c.extendTo(area.Row, area.Col)
}

func (c *cellCursor) cell() (row, col int) { return c.board.onGrid(c.row, c.col) }

// onGrid returns the nearest cell that the grid has.
func (b *board) onGrid(row, col int) (int, int) {
	return min(max(row, 0), b.grid().Rows()-1), min(max(col, 0), b.grid().Cols()-1)
}

func (c *cellCursor) moveTo(row, col int) {
	c.place(row, col)
	c.board.reveal(model.CellSpot(c.cell()))
}

func (c *cellCursor) moveBy(step solvers.Spot) {
	row, col := c.cell()
	c.moveTo(row+step.Row, col+step.Col)
}

func (c *cellCursor) spotAt(at paint.Point) solvers.Spot { return c.board.uncoveredCellAt(at) }

func (c *cellCursor) drawCursors(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	c.drawHover(s, view, palette)
	if stage.IsKeyed(&c.board.Base) {
		c.drawCursor(s, view, palette.Cursor)
	}
}

func (c *cellCursor) drawHover(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	const opacity = 0.16
	if c.board.hoversOnACell() {
		s.Polygon(view.CellBox(c.board.hover), paint.Faded(palette.Accent, opacity))
	}
}

func (b *board) hoversOnACell() bool { return b.has(b.hover) && model.IsCell(b.hover) }

func (c *cellCursor) drawCursor(s paint.Surface, view slinkpaint.View, ink paint.Color) {
	const (
		share              = 0.05 // of a cell
		thinnest, thickest = 1.5, 3
	)
	paint.Outline(s, view.CellBox(model.CellSpot(c.cell())), min(max(view.Cell*share, thinnest), thickest), ink)
}
