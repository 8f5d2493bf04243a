//go:build linux

package endtoend

import (
	"image"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
)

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
