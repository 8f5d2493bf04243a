package slinkboard

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slinkpaint"
)

// A cellCursor is the part of a tool that points at cells.
type cellCursor struct {
	board    *board
	row, col int // which may be off a grid that has shrunk
	// wrapped is set while the cursor is where typing a row's last cell put it.
	wrapped bool
}

func (c *cellCursor) restart() { c.place(0, 0) }

func (c *cellCursor) place(row, col int) {
	c.row, c.col = row, col
	c.wrapped = false
}

func (c *cellCursor) cell() (row, col int) {
	grid := c.board.grid()
	return min(max(c.row, 0), grid.Rows()-1), min(max(c.col, 0), grid.Cols()-1)
}

func (c *cellCursor) moveTo(row, col int) {
	c.place(row, col)
	c.board.reveal(slink.CellSpot(c.cell()))
}

func (c *cellCursor) moveBy(step solvers.Spot) {
	row, col := c.cell()
	c.moveTo(row+step.Row, col+step.Col)
}

func (c *cellCursor) spotAt(at paint.Point) solvers.Spot { return c.board.cellAt(at) }

func (c *cellCursor) drawCursors(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	const (
		hoverOpacity                   = 0.16
		cursorShare                    = 0.05 // of a cell
		thinnestCursor, thickestCursor = 1.5, 3
	)
	if c.board.has(c.board.hover) {
		s.Polygon(view.CellBox(c.board.hover), paint.Faded(palette.Accent, hoverOpacity))
	}
	if stage.HasFocus(&c.board.Base) {
		paint.Outline(s, view.CellBox(slink.CellSpot(c.cell())), min(max(view.Cell*cursorShare, thinnestCursor), thickestCursor), palette.Cursor)
	}
}

// A numberTool enters the puzzle.
type numberTool struct{ cellCursor }

func (t *numberTool) advice() words.Message {
	return words.Say("Click a cell to step its number, or type digits; the cursor moves on by itself. Scroll to zoom.")
}

func (t *numberTool) picture() slinkpaint.Picture {
	return slinkpaint.NewPicture(t.board.grid(), t.board.scene.Figure)
}

func (t *numberTool) set(clue slink.Clue) {
	row, col := t.cell()
	t.board.editGrid(t.board.grid().With(row, col, clue))
}

// advance moves in reading order, wrapping round at the ends.
func (t *numberTool) advance(cells int) {
	row, col := t.cell()
	rows, cols := t.board.grid().Rows(), t.board.grid().Cols()
	next := stage.Cycle(row*cols+col, cells, rows*cols)
	t.moveTo(next/cols, next%cols)
}

// endRow moves to the start of the next row, unless typing has just done so.
func (t *numberTool) endRow() {
	row, _ := t.cell()
	if !t.wrapped {
		row++
	}
	t.moveTo(row, 0)
}

func (t *numberTool) click(cell solvers.Spot, direction int) {
	t.place(cell.Row/2, cell.Col/2)
	const clues = int(slink.MaxClue-slink.Blank) + 1
	t.set(slink.Blank + slink.Clue(stage.Cycle(int(t.board.grid().At(t.cell())-slink.Blank), direction, clues)))
}

func (t *numberTool) drag(stage.Press) stage.Drag { return nil }

func (t *numberTool) key(key fyne.KeyName, _ fyne.KeyModifier) {
	switch step, arrow := stage.Arrow(key); {
	case arrow:
		t.moveBy(step)
	case key == fyne.KeyBackspace:
		t.advance(stage.Backward)
		t.set(slink.Blank)
	case key == fyne.KeySpace:
		// Not the character, which also arrives after Space has pressed a dialog's button.
		t.typed('.')
	case key == fyne.KeyDelete:
		t.set(slink.Blank)
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		t.endRow()
	case key == fyne.KeyHome:
		t.moveTo(0, 0)
	}
}

func (t *numberTool) typed(char rune) {
	switch {
	case char == '.':
		t.set(slink.Blank)
	case '0' <= char && char <= '0'+rune(slink.MaxClue):
		t.set(slink.Clue(char - '0'))
	default:
		return
	}
	t.advance(stage.Forward)
	t.wrapped = t.col == 0
}
