package model_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/model"
)

func TestGridOf(t *testing.T) {
	if got, err := model.GridOf([][]model.Clue{{2, model.Blank, 1}, {4, 2, 0}}); err != nil || got != slinktest.GridOf("2.1/420") {
		t.Errorf("got %v, %v", got, err)
	}
	for want, rows := range map[string][][]model.Clue{
		"the size is 0 x 0":            nil,
		"the size is 1 x 0":            {{}},
		"the size is 1 x 501":          {make([]model.Clue, model.MaxSide+1)},
		"row 2 has 1 cell, expected 2": {{1, 2}, {3}},
		"row 1 has 5":                  {{5}},
		"row 1 has -2":                 {{-2}},
	} {
		if _, err := model.GridOf(rows); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNothingOutOfRangeIsReadOrWritten(t *testing.T) {
	grid := slinktest.GridOf("22/22")
	for _, cell := range [][2]int{{0, 2}, {1, -1}, {-1, 2}, {2, 0}, {-1, 0}} {
		if row, col := cell[0], cell[1]; grid.With(row, col, 1) != grid || grid.At(row, col) != model.Blank {
			t.Errorf("cell %v stands for one in the grid", cell)
		}
	}
	if grid.With(0, 0, model.MaxClue+1) != grid {
		t.Error("a clue out of range changed the grid")
	}
	loop := slinktest.Outline(grid, func(_, _ int) bool { return true })
	for _, spot := range []solvers.Spot{{}, {Row: 2, Col: 2}, {Row: -1, Col: 1}, {Row: 1, Col: 5}, {Row: 0, Col: 5}} {
		if loop.At(spot) != model.Undecided || loop.With(model.Cross, spot) != loop || loop.Flipped(spot) != loop || loop.Encloses(spot) {
			t.Errorf("%v stands for an edge or a cell", spot)
		}
	}
	if loop.With('?', solvers.Spot{Col: 1}) != loop || model.DrawingOf("2x2:-....?.....-", grid) != model.NewDrawing(grid) {
		t.Error("an unknown mark got in")
	}
}

func TestDeadEnds(t *testing.T) {
	type spots = []solvers.Spot
	top, middle := solvers.Spot{Col: 1}, solvers.Spot{Col: 2}
	onward, down := solvers.Spot{Col: 3}, solvers.Spot{Row: 1, Col: 2}
	for what, test := range map[string]struct {
		grid                 string
		lines, crosses, want spots
	}{
		"a way on":   {"../..", spots{top}, spots{onward}, nil},
		"crosses":    {"../..", spots{top}, spots{onward, down}, spots{middle}},
		"a corner":   {"../..", spots{top}, spots{{Row: 1}}, spots{{}}},
		"a number":   {".0/..", spots{top}, nil, spots{middle}},
		"other line": {"../..", spots{top, {Row: 2, Col: 1}, {Row: 2, Col: 3}}, spots{onward}, spots{middle}},
	} {
		grid := slinktest.GridOf(test.grid)
		drawing := model.NewDrawing(grid).With(model.Line, test.lines...).With(model.Cross, test.crosses...)
		if got := grid.Review(drawing).DeadEnds; !slices.Equal(got, test.want) {
			t.Errorf("%s: dead ends %v, want %v", what, got, test.want)
		}
	}
}

func TestPartOfASolutionHasNoDeadEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		heights := random.Perm(5)
		loop := slinktest.Outline(model.NewGrid(5, 5), func(row, col int) bool { return row <= heights[col] })
		part := model.DrawingFrom(model.NewGrid(5, 5), func(edge solvers.Spot) model.Mark {
			switch {
			case random.IntN(3) == 0:
				return model.Undecided
			case loop.At(edge) == model.Line:
				return model.Line
			}
			return model.Cross
		})
		if ends := loop.Numbers().Review(part).DeadEnds; len(ends) > 0 {
			t.Fatalf("%s has dead ends %v", part.Marks(), ends)
		}
	}
}

func TestMarksKeepWhatStillFits(t *testing.T) {
	grid := model.NewGrid(2, 3)
	kept, lost := solvers.Spot{Row: 1, Col: 2}, solvers.Spot{Row: 1, Col: 6}
	marks := model.NewDrawing(grid).With(model.Cross, kept).With(model.Line, lost).Marks()
	smaller := grid.Resized(3, 2)
	if got, want := model.DrawingOf(marks, smaller), model.NewDrawing(smaller).With(model.Cross, kept); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCellMarksAreReadAndWritten(t *testing.T) {
	for marks, want := range map[solvers.Marks]solvers.Marks{
		"1x2:-......:io":     "1x2:-......:io",
		"1x2:.......:.o":     "1x2:.......:.o",
		"1x2:-......:..":     "1x2:-......",
		"1x2:-......:i":      "1x2:-......",
		"1x2:-......:i?":     "1x2:-......",
		"1x3:..........:oii": "1x2:.......:oi",
	} {
		if got := model.DrawingOf(marks, model.NewGrid(1, 2)).Marks(); got != want {
			t.Errorf("%q came back as %q, want %q", marks, got, want)
		}
	}
}
