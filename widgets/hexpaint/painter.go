package hexpaint

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/paint"
)

var _ paint.Painter[hexagon.Set] = Painter{}

// Painter draws a set as a still picture: loose tiles, or a board if the
// figure places them.
type Painter struct{}

// looseSpan is the size, in radii, of the loose tiles in rows of four and three.
var looseSpan = paint.Pt(8.8, 3.95)

// Extent makes loose tiles 4 cm across, to be cut out and played with.
func (Painter) Extent(_ hexagon.Set, figure solvers.Figure) paint.Point {
	if figure.Marks == "" {
		return looseSpan.Times(58)
	}
	return boardSpan.Times(36)
}

// Paint draws a set and a figure.
func (Painter) Paint(s paint.Surface, size paint.Point, palette *paint.Palette, set hexagon.Set, figure solvers.Figure) {
	if figure.Marks != "" {
		FitPegs(paint.Point{}, size).Board(s, palette, set, figure.Marks)
		return
	}
	radius := min(size.X/looseSpan.X, size.Y/looseSpan.Y)
	for i, tile := range set {
		place := paint.Pt(float64(i)-1.5, -0.45)
		if i >= 4 {
			place = paint.Pt(float64(i)-5, 0.45)
		}
		Hex{size.Times(0.5).Add(place.Times(2.15 * radius)), radius}.Tile(s, palette, hexagon.Name(i), tile)
	}
}
