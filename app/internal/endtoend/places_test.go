//go:build linux

package endtoend

import (
	"image"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
)

// The helpers here wait until a control is on the screen, and return where to click it.

// palette is that of the theme which newDesktop chooses.
var palette = paint.Light()

// The least widths, in pixels, that tell a shape from the strokes of a text.
const (
	dotWidth    = 4
	padKeyWidth = 16
	buttonWidth = 40
	paperWidth  = 100
)

// board returns the area of the board in front.
func (s screenshot) board() image.Rectangle { return s.boxAround(s.Rect, palette.Paper, paperWidth) }

// digitPad returns the keys 0 to 9 of the Hexagons board.
func (p *program) digitPad() (keys []image.Point) {
	p.Helper()
	p.until("the digit pad is shown", func() bool {
		keys = p.screenshot().keysOf(palette.Digits[:])
		return keys != nil
	})
	return keys
}

// keysOf looks for the rows that have each digit's colour once, in order.
func (s screenshot) keysOf(digits []paint.Color) []image.Point {
	board := s.board()
	for y := board.Min.Y; y < board.Max.Y; y++ {
		var colors []paint.Color
		var keys []image.Point
		for _, stripe := range s.stripes(board, y, padKeyWidth) {
			if slices.Contains(digits, stripe.color) {
				colors = append(colors, stripe.color)
				keys = append(keys, middle(stripe.Rectangle))
			}
		}
		if slices.Equal(colors, digits) {
			return keys
		}
	}
	return nil
}

// A slinkGrid is a grid that is wholly in view.
type slinkGrid struct {
	box        image.Rectangle // from the first dot to the last
	rows, cols int
}

func (p *program) slinkGrid(rows, cols int) (grid slinkGrid) {
	p.Helper()
	p.until("a Slink grid of that size is shown", func() bool {
		s := p.screenshot()
		board := s.board()
		dots := s.boxAround(board, palette.Muted, dotWidth)
		loop := s.boxAround(board, palette.Accent, dotWidth)
		grid = slinkGrid{dots.Union(loop).Inset(dotWidth / 2), rows, cols}
		return grid.isOn(s)
	})
	return grid
}

// isOn reports whether every dot is shown, or covered by the loop.
func (g slinkGrid) isOn(s screenshot) bool {
	for row := range g.rows + 1 {
		for col := range g.cols + 1 {
			dot := g.dot(row, col)
			around := image.Rectangle{Min: dot, Max: dot}.Inset(-dotWidth)
			if s.boxAround(around, palette.Muted, 1).Empty() && s.boxAround(around, palette.Accent, 1).Empty() {
				return false
			}
		}
	}
	return !g.box.Empty()
}

func (g slinkGrid) dot(row, col int) image.Point {
	return g.box.Min.Add(image.Pt(col*g.box.Dx()/g.cols, row*g.box.Dy()/g.rows))
}

func (g slinkGrid) cell(row, col int) image.Point {
	return middle(image.Rectangle{Min: g.dot(row, col), Max: g.dot(row+1, col+1)})
}

// A millBoard is the area of the Mill board.
type millBoard image.Rectangle

func (p *program) millBoard() (board millBoard) {
	p.Helper()
	p.until("the Mill board is shown", func() bool {
		s := p.screenshot()
		board = millBoard(s.board())
		return board.isOn(s)
	})
	return board
}

// isOn reports whether something is drawn at every point, and nothing in the middle.
func (b millBoard) isOn(s screenshot) bool {
	const side = 7
	isPaper := func(at image.Point) bool { return s.NRGBAAt(at.X, at.Y) == palette.Paper }
	for row := range side {
		for col := range side {
			if _, isPoint := mill.PointAt(solvers.Spot{Row: row, Col: col}); isPoint && isPaper(b.point(row, col)) {
				return false
			}
		}
	}
	return isPaper(b.point(side/2, side/2))
}

func (b millBoard) point(row, col int) image.Point {
	size := image.Rectangle(b).Size()
	layout := millpaint.Fit(paint.Pt(float64(size.X), float64(size.Y)))
	centre := layout.Centre(solvers.Spot{Row: row, Col: col})
	return b.Min.Add(image.Pt(int(centre.X), int(centre.Y)))
}

// paneButtons returns the buttons along the bottom of the pane in front, from
// the left, once there are so many.
func (p *program) paneButtons(count int) (buttons []image.Point) {
	p.Helper()
	p.until("the pane's buttons are shown", func() bool {
		buttons = p.screenshot().paneButtons()
		return len(buttons) == count
	})
	return buttons
}

func (s screenshot) paneButtons() (buttons []image.Point) {
	const pastTheRim = 3 // a button's outermost pixels are blended, and take no click
	board := s.board()
	// The pane's bottom margin gives its width and its background.
	right := image.Rect(board.Max.X, board.Min.Y, s.Rect.Max.X, board.Max.Y)
	margins := s.stripes(right, board.Max.Y-pastTheRim, paperWidth)
	if board.Empty() || len(margins) == 0 {
		return nil
	}
	margin := margins[0]
	for y := margin.Min.Y; y > board.Min.Y && buttons == nil; y-- {
		for _, stripe := range s.stripes(margin.Rectangle, y, buttonWidth) {
			if stripe.color != margin.color {
				buttons = append(buttons, middle(stripe.Rectangle).Sub(image.Pt(0, pastTheRim)))
			}
		}
	}
	return buttons
}
