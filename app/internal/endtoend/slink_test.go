//go:build linux

package endtoend

import (
	"image"
	"slices"

	"puzzlebench/solvers/slink/model"
)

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
		loop := s.boxAround(board, palette.Accent, dotWidth)
		grid = slinkGrid{s.boxAroundDots(board).Union(loop).Inset(dotWidth / 2), rows, cols}
		return grid.isOn(s)
	})
	return grid
}

// boxAroundDots looks for squares of 2 x 2 pixels, which the smallest dot has and the rulers' digits lack.
func (s screenshot) boxAroundDots(area image.Rectangle) (box image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y-1; y++ {
		for _, stripe := range s.stripes(area, y, 2) {
			below := stripe.Add(image.Pt(0, 1))
			if stripe.color == palette.Muted && !s.boxAround(below, palette.Muted, 2).Empty() {
				box = box.Union(stripe.Union(below))
			}
		}
	}
	return box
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

// slinkPad returns the keys 0 to 4 of the Slink board.
func (p *program) slinkPad() (keys []image.Point) {
	p.Helper()
	p.until("the digit pad is shown", func() bool {
		keys = p.screenshot().keysOf(palette.Digits[:model.MaxClue+1])
		return keys != nil
	})
	return keys
}

// brushBeside returns the brush's key, which follows the digits, the blank and a gap.
func brushBeside(digits []image.Point) image.Point {
	pitch := digits[1].Sub(digits[0])
	return digits[len(digits)-1].Add(pitch.Mul(5).Div(2))
}

// sizeButton returns the toolbar's button that follows the modes, of which the first has the accent's colour.
func (p *program) sizeButton() (button image.Point) {
	p.Helper()
	const pastTheRim, afterEnter = 4, 2 // the other modes make one stripe
	p.until("the size's button is shown", func() bool {
		s := p.screenshot()
		aboveBoard := image.Rect(0, 0, s.Rect.Max.X, s.board().Min.Y)
		y := s.boxAround(aboveBoard, palette.Accent, buttonWidth).Max.Y - pastTheRim
		stripes := s.stripes(aboveBoard, y, buttonWidth)
		enter := slices.IndexFunc(stripes, func(found stripe) bool { return found.color == palette.Accent })
		if enter < 0 || enter+afterEnter >= len(stripes) {
			return false
		}
		button = middle(stripes[enter+afterEnter].Rectangle)
		return true
	})
	return button
}

// sizeChart returns the table of squares that the size's button opens.
func (p *program) sizeChart() (chart slinkGrid) {
	p.Helper()
	const side, squareWidth = 20, 10
	isNoSquare := func(found stripe) bool { return found.color != palette.Faint && found.color != palette.Accent }
	p.until("the sizes are shown", func() bool {
		s := p.screenshot()
		chart = slinkGrid{rows: side, cols: side}
		for y := range s.Rect.Max.Y {
			if squares := slices.DeleteFunc(s.stripes(s.Rect, y, squareWidth), isNoSquare); len(squares) == side {
				chart.box = chart.box.Union(squares[0].Rectangle).Union(squares[side-1].Rectangle)
			}
		}
		return !chart.box.Empty() && chart.box.Dy() >= chart.box.Dx()-dotWidth
	})
	return chart
}
