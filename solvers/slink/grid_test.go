package slink

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
)

func TestGridOf(t *testing.T) {
	if got, err := GridOf([][]Clue{{2, Blank, 1}, {4, 2, 0}}); err != nil || got != gridOf("2.1/420") {
		t.Errorf("got %v, %v", got, err)
	}
	for want, rows := range map[string][][]Clue{
		"the size is 0 x 0":            nil,
		"the size is 1 x 0":            {{}},
		"the size is 1 x 501":          {make([]Clue, MaxSide+1)},
		"row 2 has 1 cell, expected 2": {{1, 2}, {3}},
		"row 1 has 5":                  {{5}},
		"row 1 has -2":                 {{-2}},
	} {
		if _, err := GridOf(rows); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNothingOutOfRangeIsReadOrWritten(t *testing.T) {
	grid := gridOf("22/22")
	for _, cell := range [][2]int{{0, 2}, {1, -1}, {-1, 2}, {2, 0}, {-1, 0}} {
		if row, col := cell[0], cell[1]; grid.With(row, col, 1) != grid || grid.At(row, col) != Blank {
			t.Errorf("cell %v stands for one in the grid", cell)
		}
	}
	if grid.With(0, 0, MaxClue+1) != grid {
		t.Error("a clue out of range changed the grid")
	}
	loop := outline(grid, func(_, _ int) bool { return true })
	for _, spot := range []solvers.Spot{{}, {Row: 2, Col: 2}, {Row: -1, Col: 1}, {Row: 1, Col: 5}, {Row: 0, Col: 5}} {
		if loop.At(spot) != Undecided || loop.With(Cross, spot) != loop || loop.Flipped(spot) != loop || loop.Encloses(spot) {
			t.Errorf("%v stands for an edge or a cell", spot)
		}
	}
	if loop.With('?', solvers.Spot{Col: 1}) != loop || DrawingOf("2x2:-....?.....-", grid) != NewDrawing(grid) {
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
		grid := gridOf(test.grid)
		drawing := NewDrawing(grid).With(Line, test.lines...).With(Cross, test.crosses...)
		if got := grid.Review(drawing).DeadEnds; !slices.Equal(got, test.want) {
			t.Errorf("%s: dead ends %v, want %v", what, got, test.want)
		}
	}
}

func TestPartOfASolutionHasNoDeadEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		heights := random.Perm(5)
		loop := outline(NewGrid(5, 5), func(row, col int) bool { return row <= heights[col] })
		part := loop.filled(func(edge solvers.Spot) Mark {
			switch {
			case random.IntN(3) == 0:
				return Undecided
			case loop.At(edge) == Line:
				return Line
			}
			return Cross
		})
		if ends := loop.Numbers().Review(part).DeadEnds; len(ends) > 0 {
			t.Fatalf("%s has dead ends %v", part.Marks(), ends)
		}
	}
}
