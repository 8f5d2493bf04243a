package scanview

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// A Widget is drawn over a picture, and takes the mouse and the keyboard.
type Widget interface {
	fyne.Widget
	fyne.Focusable
}

type cells struct {
	stage.Base
	viewport
	sheet  solvers.ScanEditor
	cursor int
}

// NewCells returns a widget that shows each cell's sign in its corner, over the
// picture, and the marks on the edges. A click or a key corrects either, and N
// goes to the next doubtful cell.
func NewCells(sheet solvers.ScanEditor) Widget {
	c := &cells{sheet: sheet}
	c.viewport = newViewport(sheet.Picture(), func() paint.Point { return stage.SizeOf(c) })
	c.cursor = c.nextDoubtful(c.count() - 1)
	stage.Init(&c.Base, c, stage.Gestures{
		Draw: c.drawAll, Hover: func(paint.Point) bool { return false },
		Click: c.click, Drag: c.pan, Scroll: c.scroll, Key: c.key, Rune: c.typedRune,
	})
	return c
}

func (c *cells) count() int    { return c.sheet.Size().Rows * c.sheet.Size().Cols }
func (c *cells) side() float64 { return c.extent.X / float64(c.sheet.Size().Cols+1) }

// middleOf returns a cell's middle in the picture.
func (c *cells) middleOf(cell int) paint.Point {
	cols := c.sheet.Size().Cols
	return paint.Pt(float64(cell%cols+1), float64(cell/cols+1)).Times(c.side())
}

// nextDoubtful wraps round, and returns the cursor's cell if none is doubtful.
func (c *cells) nextDoubtful(after int) int {
	for step := range c.count() {
		cell := (after + step + 1) % c.count()
		if _, doubtful := c.sheet.Cell(cell); doubtful {
			return cell
		}
	}
	return c.cursor
}

// cellAt returns the cell at a row and a column, if the grid has one.
func (c *cells) cellAt(row, col int) (cell int, exists bool) {
	size := c.sheet.Size()
	return row*size.Cols + col, row >= 0 && row < size.Rows && col >= 0 && col < size.Cols
}

func (c *cells) click(press stage.Press) {
	if edge, found := c.edgeAt(c.toPicture(press.At)); found {
		c.stepEdge(edge, press.Direction())
		return
	}
	place := c.toPicture(press.At).Times(1 / c.side())
	cell, exists := c.cellAt(int(math.Round(place.Y))-1, int(math.Round(place.X))-1)
	if !exists {
		return
	}
	c.cursor = cell
	sign, _ := c.sheet.Cell(cell)
	c.sheet.Correct(cell, stage.Cycle(sign, press.Direction(), len(c.sheet.Signs())))
}

// TypedKey implements fyne.Focusable.
func (c *cells) TypedKey(event *fyne.KeyEvent) {
	c.Base.TypedKey(event)
	stage.PassReturn(c, event)
}

func (c *cells) key(key fyne.KeyName, held fyne.KeyModifier) {
	if key == fyne.KeySpace || key == fyne.KeyDelete || key == fyne.KeyBackspace {
		c.write("")
	}
	step, isArrow := stage.Arrow(key)
	if isArrow && held&fyne.KeyModifierShift != 0 {
		c.stepEdge(c.edgeBeside(step), stage.Forward)
		return
	}
	cols := c.sheet.Size().Cols
	if cell, exists := c.cellAt(c.cursor/cols+step.Row, c.cursor%cols+step.Col); exists {
		c.cursor = cell
	}
	c.reveal(c.middleOf(c.cursor))
}

func (c *cells) typedRune(char rune) {
	if char == 'n' || char == 'N' {
		c.cursor = c.nextDoubtful(c.cursor)
		c.reveal(c.middleOf(c.cursor))
	}
	c.write(string(char))
	c.typed(char, c.middleOf(c.cursor))
}

// write puts a text in the cursor's cell, if it is one of the signs.
func (c *cells) write(text string) {
	if sign := slices.Index(c.sheet.Signs(), text); sign >= 0 {
		c.sheet.Correct(c.cursor, sign)
	}
}

func (c *cells) drawAll(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const cursorReach, cursorWidth, cornerRadius = 0.4, 3, 4
	c.draw(s, c.sheet.Picture())
	side := c.side() * c.scale()
	c.drawEdges(s, palette, side)
	for cell := range c.count() {
		at := c.toScreen(c.middleOf(cell))
		if at.X > -side && at.Y > -side && at.X < size.X+side && at.Y < size.Y+side {
			c.drawCell(s, palette, cell, at, side)
		}
	}
	if stage.HasFocus(&c.Base) {
		reach := paint.Pt(side, side).Times(cursorReach)
		paint.Outline(s, paint.RoundedBox(c.toScreen(c.middleOf(c.cursor)), reach, cornerRadius), cursorWidth, palette.Accent)
	}
}

func (c *cells) drawCell(s paint.Surface, palette *paint.Palette, cell int, at paint.Point, side float64) {
	// As shares of a cell's side.
	const badgeOffset, badgeRadius, textSize, doubtOpacity = 0.26, 0.17, 0.29, 0.35
	badge := func(text string, offset paint.Point, fill paint.Color) {
		centre := at.Add(offset.Times(badgeOffset * side))
		s.Disc(centre, badgeRadius*side, fill)
		s.Text(text, centre, textSize*side, paint.Bold, palette.Paper)
	}
	sign, doubtful := c.sheet.Cell(cell)
	if doubtful {
		half := paint.Pt(side, side).Times(0.5)
		s.Rect(at.Sub(half), at.Add(half), paint.Faded(palette.Amber, doubtOpacity))
		badge("?", paint.Pt(-1, 1), palette.Fault)
	}
	if text := c.sheet.Signs()[sign]; text != "" {
		badge(text, paint.Pt(1, -1), palette.Accent)
	}
}
