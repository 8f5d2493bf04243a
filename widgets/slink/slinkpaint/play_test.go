package slinkpaint_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/golden"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

func TestGoldenAids(t *testing.T) {
	grid := model.NewGrid(3, 4).With(0, 0, 2).With(1, 1, 3).With(2, 3, 0)
	picture := slinkpaint.NewPicture(grid, solvers.Figure{})
	picture.Drawing = picture.Drawing.With(model.Line, solvers.Spot{Row: 6, Col: 1}).WithSides(func(cell solvers.Spot) model.Mark {
		return map[solvers.Spot]model.Mark{model.CellSpot(0, 0): model.Inside, model.CellSpot(1, 1): model.Outside}[cell]
	})
	for col := range grid.Cols() { // each column is a trial deeper
		if col > 0 {
			picture.Trials = append(picture.Trials, picture.Drawing)
		}
		x := 2*col + 1
		picture.Drawing = picture.Drawing.With(model.Line, solvers.Spot{Col: x}).With(model.Cross, solvers.Spot{Row: 4, Col: x})
	}
	picture.Guides = true
	picture.Stretch = func(edge solvers.Spot) int { return edge.Row }
	for name, cell := range map[string]float64{"aids": 42, "aids-small": 14} {
		golden.Check(t, name, size, func(s paint.Surface, palette *paint.Palette) {
			view := slinkpaint.Fit(grid, size, paint.Point{}, cell)
			view.Draw(s, palette, picture)
			view.RingEnds(s, palette, picture.Drawing.Stretches()[0])
		})
	}
}

func TestGoldenWon(t *testing.T) {
	loop := model.NewDrawing(model.NewGrid(2, 3)).Flipped(model.CellSpot(0, 0)).Flipped(model.CellSpot(0, 1))
	picture := slinkpaint.NewPicture(loop.Numbers(), solvers.Figure{Marks: loop.Marks()})
	picture.Won = true
	golden.Check(t, "won", size, func(s paint.Surface, palette *paint.Palette) {
		slinkpaint.Fit(picture.Grid, size, paint.Point{}, 42).Draw(s, palette, picture)
	})
}
