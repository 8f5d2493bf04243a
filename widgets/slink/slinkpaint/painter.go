package slinkpaint

import (
	"math"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

var _ paint.Painter[model.Grid] = Painter{}

// Painter draws a grid as a still picture.
type Painter struct{}

// Extent leaves cells large enough for a pencil, and half a cell all round.
func (Painter) Extent(grid model.Grid, _ solvers.Figure) paint.Point {
	const cell = 21
	return paint.Pt(float64(grid.Cols()+1), float64(grid.Rows()+1)).Times(cell)
}

// Paint draws a grid and a figure.
func (Painter) Paint(s paint.Surface, size paint.Point, palette *paint.Palette, grid model.Grid, figure solvers.Figure) {
	half := min(size.X/float64(grid.Cols()+1), size.Y/float64(grid.Rows()+1)) / 2
	picture := NewPicture(grid, figure)
	picture.Complete = true
	Fit(grid, size, paint.Pt(half, half), math.Inf(1)).Draw(s, palette, picture)
}
