//go:build linux

package endtoend

import "image"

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
