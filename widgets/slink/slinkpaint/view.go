// Package slinkpaint draws a Slitherlink grid. It visits only the cells in
// view, and leaves out detail too small to see, so any grid costs about the same.
package slinkpaint

import (
	"math"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

// Sizes. Lines keep thinLineWidth as cells shrink, until that is thinLineShare of a cell.
const (
	smallestCell     = 0.1
	lineShare        = 0.095
	thinLineWidth    = 2
	thinLineShare    = 0.3
	boxReach         = 0.39 // of a cell
	smallestBoxReach = 3
	boxRounding      = 0.3 // of the reach
)

// A View places a grid in an area, which may show only part of it.
type View struct {
	Size   paint.Point // of the area
	Origin paint.Point // of the top left dot
	Cell   float64     // the side of a cell
}

// Fit centres a whole grid in an area, within a margin.
func Fit(grid model.Grid, size, margin paint.Point, largestCell float64) View {
	cells := paint.Pt(float64(grid.Cols()), float64(grid.Rows()))
	room := size.Sub(margin.Times(2))
	cell := max(min(room.X/cells.X, room.Y/cells.Y, largestCell), smallestCell)
	return View{Size: size, Origin: size.Sub(cells.Times(cell)).Times(0.5), Cell: cell}
}

// At returns the position of a dot, or of the middle of an edge or cell.
func (v View) At(spot solvers.Spot) paint.Point {
	return paint.Pt(v.Origin.X+float64(spot.Col)*v.Cell/2, v.Origin.Y+float64(spot.Row)*v.Cell/2)
}

// Cells is the inverse of At, in cells from the top left dot.
func (v View) Cells(at paint.Point) paint.Point { return at.Sub(v.Origin).Times(1 / v.Cell) }

// Ends returns the positions of an edge's dots.
func (v View) Ends(edge solvers.Spot) (from, to paint.Point) {
	dots := model.DotsOf(edge)
	return v.At(dots[0]), v.At(dots[1])
}

// LineWidth returns the width of the loop.
func (v View) LineWidth() float64 {
	return max(v.Cell*lineShare, min(v.Cell*thinLineShare, thinLineWidth))
}

// CellBox returns a rounded box within a cell.
func (v View) CellBox(cell solvers.Spot) []paint.Point {
	reach := max(v.Cell*boxReach, smallestBoxReach)
	return paint.RoundedBox(v.At(cell), paint.Pt(reach, reach), reach*boxRounding)
}

// A span is the rows or columns from first up to, not including, end.
type span struct{ first, end int }

// visible returns the cells in view, and one more all round.
func (v View) visible(grid model.Grid) (rows, cols span) {
	low, high := v.Cells(paint.Point{}), v.Cells(v.Size)
	within := func(low, high float64, count int) span {
		return span{min(max(int(math.Floor(low))-1, 0), count), min(max(int(math.Ceil(high))+1, 0), count)}
	}
	return within(low.Y, high.Y, grid.Rows()), within(low.X, high.X, grid.Cols())
}

func (v View) shows(spot solvers.Spot) bool {
	at := v.At(spot)
	return at.X > -v.Cell && at.Y > -v.Cell && at.X < v.Size.X+v.Cell && at.Y < v.Size.Y+v.Cell
}
