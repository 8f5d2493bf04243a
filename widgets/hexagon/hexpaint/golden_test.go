package hexpaint_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/internal/golden"
	"puzzlebench/widgets/paint"
)

func TestGoldenImages(t *testing.T) {
	set, solution := golden.Solved(t, hexagon.Kind{}, "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n")

	draft := set
	draft[6] = hexagon.Tile{0, 7, 8, 9, hexagon.Unset, hexagon.Unset}
	wide := paint.Pt(331, 151)
	golden.Check(t, "loose", wide, func(s paint.Surface, palette *paint.Palette) {
		hexpaint.Painter{}.Paint(s, wide, palette, draft, solvers.Figure{})
	})

	placed := hexagon.BoardOf(solution.Marks)
	placed[4] = hexagon.Piece{}
	highlights := solvers.Figure{
		Basis:   []solvers.Spot{{Row: 0, Col: 3}},
		Decided: []solvers.Spot{{Row: 2, Col: hexagon.Whole}},
		Faults:  []solvers.Spot{{Row: 5, Col: hexagon.Whole}, {Row: 1, Col: 4}},
	}
	size := paint.Pt(221, 241)
	golden.Check(t, "board", size, func(s paint.Surface, palette *paint.Palette) {
		hexpaint.Painter{}.Paint(s, size, palette, set, solvers.Figure{Marks: placed.Marks()})
		hexpaint.FitPegs(paint.Point{}, size).Highlights(s, palette, highlights)
	})
}
