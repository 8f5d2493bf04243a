package millpaint

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/paint"
)

var _ paint.Painter[mill.Position] = Painter{}

// Painter draws a position as a still picture.
type Painter struct{}

// Extent is the same for every position.
func (Painter) Extent(mill.Position, solvers.Figure) paint.Point {
	const side = 340
	return paint.Pt(side, side)
}

// Paint draws a position and a figure.
func (Painter) Paint(s paint.Surface, size paint.Point, palette *paint.Palette, position mill.Position, figure solvers.Figure) {
	Fit(size).Board(s, palette, position, figure)
}
