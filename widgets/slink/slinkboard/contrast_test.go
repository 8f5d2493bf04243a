package slinkboard

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/internal/golden"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

func TestTextIsLegibleInEveryMode(t *testing.T) {
	r := newRig(t, 2, 3)
	check := func() {
		r.Board.Present(r.Scene)
		golden.Legible(t, boardtest.Size, func(s paint.Surface, palette *paint.Palette) {
			r.Board.(*board).draw(s, boardtest.Size, palette)
		})
	}
	check()
	r.SetMode(scene.Paint)
	r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 5))
	r.choose(showKey)
	r.Click(boardtest.Left, r.at(1, 1))
	check()

	r.SetMode(scene.Play)
	r.Figure.Basis = []solvers.Spot{model.CellSpot(0, 1)}
	for _, side := range []model.Mark{model.Undecided, model.Inside, model.Outside} {
		met := model.PlanOf(r.Case, "").Outline().With(model.Undecided, solvers.Spot{Col: 1})
		r.Case.Marks = met.WithSides(func(solvers.Spot) model.Mark { return side }).Marks()
		check()
	}
}
