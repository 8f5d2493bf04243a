package slinkpaint_test

import (
	"math"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/golden"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

var size = paint.Pt(201, 163)

func TestGoldenSolution(t *testing.T) {
	loop := model.NewDrawing(model.NewGrid(3, 4))
	for _, cell := range [][2]int{{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 1}} {
		loop = loop.Flipped(model.CellSpot(cell[0], cell[1]))
	}
	golden.Check(t, "solution", size, func(s paint.Surface, palette *paint.Palette) {
		slinkpaint.Painter{}.Paint(s, size, palette, loop.Numbers(), solvers.Figure{Marks: loop.Marks()})
	})
}

func TestGoldenHighlights(t *testing.T) {
	at := func(row, col int) solvers.Spot { return solvers.Spot{Row: row, Col: col} }
	grid := model.NewGrid(3, 4).With(0, 0, 2).With(1, 1, 3).With(2, 3, 0)
	empty := model.NewDrawing(grid)
	picture := slinkpaint.NewPicture(grid, solvers.Figure{
		Marks:    empty.With(model.Line, at(0, 1), at(1, 0), at(0, 3), at(6, 1)).With(model.Cross, at(1, 2), at(2, 1)).Marks(),
		Supposed: empty.With(model.Line, at(0, 7)).With(model.Cross, at(1, 8)).Marks(),
		Basis:    []solvers.Spot{at(3, 3), at(1, 0), at(2, 6)},
		Decided:  []solvers.Spot{at(0, 3), at(1, 2)},
		Faults:   []solvers.Spot{at(6, 1), at(6, 5), at(5, 7), at(4, 0)},
		Open:     []solvers.Spot{at(3, 8)},
	})
	picture.FadeMet = true
	golden.Check(t, "highlights", size, func(s paint.Surface, palette *paint.Palette) {
		slinkpaint.Fit(grid, size, paint.Pt(15, 15), math.Inf(1)).Draw(s, palette, picture)
	})
}

func TestGoldenZoomedOut(t *testing.T) {
	const side = 20
	grid := model.NewGrid(side, side)
	for i := range side {
		grid = grid.With(i, i, model.Clue(i%4))
	}
	golden.Check(t, "zoomed-out", size, func(s paint.Surface, palette *paint.Palette) {
		view := slinkpaint.Fit(grid, size, paint.Pt(slinkpaint.RulerWidth, slinkpaint.RulerWidth), math.Inf(1))
		view.Draw(s, palette, slinkpaint.NewPicture(grid, solvers.Figure{}))
		view.Rulers(s, palette, grid)
	})
}
