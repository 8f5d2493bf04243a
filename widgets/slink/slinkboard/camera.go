package slinkboard

import (
	"math"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

const (
	largestFittedCell = 72
	largestCell       = 160
	zoomStep          = 1.25
)

// Steps of zoom.
const (
	zoomIn  = 1
	zoomOut = -1
)

// The margin leaves room for the rulers and the zoom buttons.
var margin = paint.Pt(54, slinkpaint.RulerWidth+6)

// A camera is the zoom and pan. The zero camera fits the whole grid, and keeps
// doing so as the grid or the window changes size.
type camera struct {
	cell   float64
	centre paint.Point // in cells
}

// fit shows the whole grid beside the zoom buttons, or above them if that gives larger cells.
func fit(grid model.Grid, size paint.Point) slinkpaint.View {
	const buttonsHeight, left, right = 120, slinkpaint.RulerWidth + 8, 12
	const cellsInHeight = 10 // so that a usual grid fills a large screen
	largest := min(max(largestFittedCell, size.Y/cellsInHeight), largestCell)
	beside := slinkpaint.Fit(grid, size, margin, largest)
	above := slinkpaint.Fit(grid, size, paint.Pt((left+right)/2, buttonsHeight), largest)
	if above.Cell <= beside.Cell {
		return beside
	}
	above.Origin.X += (left - right) / 2
	return above
}

func (c camera) view(grid model.Grid, size paint.Point) slinkpaint.View {
	fitted := fit(grid, size)
	if c.cell <= fitted.Cell {
		return fitted
	}
	// The grid's edge may come as far in as the margin, and no further.
	place := func(centre, side, margin float64, cells int) float64 {
		length := float64(cells) * c.cell
		if length <= side-2*margin {
			return (side - length) / 2
		}
		return min(max(side/2-centre*c.cell, side-margin-length), margin)
	}
	origin := paint.Pt(place(c.centre.X, size.X, margin.X, grid.Cols()), place(c.centre.Y, size.Y, margin.Y, grid.Rows()))
	return slinkpaint.View{Size: size, Origin: origin, Cell: c.cell}
}

func (b *board) view() slinkpaint.View { return b.camera.view(b.grid(), b.size()) }

// zoom scales by so many steps, keeping what is at a position there.
func (b *board) zoom(at paint.Point, steps float64) {
	view := b.view()
	cell := min(view.Cell*math.Pow(zoomStep, steps), largestCell)
	b.camera = camera{cell, view.Cells(at).Add(view.Size.Times(0.5).Sub(at).Times(1 / cell))}
	if b.view().Cell > cell {
		b.camera = camera{}
	}
}

func (b *board) pan(by paint.Point) {
	if view := b.view(); b.camera != (camera{}) {
		b.camera.centre = view.Cells(view.Size.Times(0.5).Sub(by))
	}
}

// reveal pans just far enough to bring a spot into view.
func (b *board) reveal(spot solvers.Spot) {
	view := b.view()
	at := view.At(spot)
	border := margin.Add(paint.Pt(view.Cell, view.Cell))
	within := paint.Pt(min(max(at.X, border.X), view.Size.X-border.X), min(max(at.Y, border.Y), view.Size.Y-border.Y))
	b.pan(within.Sub(at))
}
