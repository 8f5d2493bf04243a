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

// A tile's radius on paper, in points.
const (
	looseRadius  = 58
	placedRadius = 36
)

// The two rows of loose tiles.
const (
	topRowTiles     = 4
	topRowMiddle    = 1.5 // as a tile number
	bottomRowMiddle = 5
	loosePitch      = 2.15 // between tiles, in radii
	rowOffset       = 0.45 // from the middle, in pitches
)

// Extent makes loose tiles 4 cm across, to be cut out and played with.
func (Painter) Extent(_ hexagon.Set, figure solvers.Figure) paint.Point {
	if figure.Marks == "" {
		return looseSpan.Times(looseRadius)
	}
	return boardSpan.Times(placedRadius)
}

// Paint draws a set and a figure.
func (Painter) Paint(s paint.Surface, size paint.Point, palette *paint.Palette, set hexagon.Set, figure solvers.Figure) {
	if figure.Marks != "" {
		FitPegs(paint.Point{}, size).Board(s, palette, set, figure.Marks)
		return
	}
	radius := min(size.X/looseSpan.X, size.Y/looseSpan.Y)
	for i, tile := range set {
		place := paint.Pt(float64(i)-topRowMiddle, -rowOffset)
		if i >= topRowTiles {
			place = paint.Pt(float64(i)-bottomRowMiddle, rowOffset)
		}
		Hex{size.Times(0.5).Add(place.Times(loosePitch * radius)), radius}.Tile(s, palette, hexagon.Name(i), tile)
	}
}
