package slink

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink/internal/deduce"
)

func generated(t testing.TB, level string, rows, cols, seed int) Grid {
	t.Helper()
	return kindtest.Generate(t, Kind{}, solvers.Order{Level: level, Size: solvers.Size{Rows: rows, Cols: cols}}, seed)
}

func TestContestPuzzlesKeepTheStatement(t *testing.T) {
	for seed := range 200 {
		grid := generated(t, "contest", 2+seed%19, 2+seed/7%19, seed)
		if broken, _ := (Kind{}).Validate(t.Context(), grid); len(broken) > 0 {
			t.Fatalf("%v: %v", grid, broken)
		}
	}
}

func TestLoopsWindOverTheWholeGrid(t *testing.T) {
	for seed := range 30 {
		grid := generated(t, "contest", 20, 20, seed)
		for block := range 25 {
			lines := 0
			for cell := range 16 {
				lines += int(grid.At(block/5*4+cell/4, block%5*4+cell%4))
			}
			if lines < 12 {
				t.Fatalf("%v: the loop hardly visits block %d", grid, block)
			}
		}
	}
}

func TestLevelsAreGradedAndHaveNoNeedlessClue(t *testing.T) {
	for _, level := range (Kind{}).ThinLevels() {
		for seed := range 25 {
			grid, tier := generated(t, level.Name, 4+seed%5, 5+seed%4, seed), tierOfLevel[level.Name]
			if got, _ := graded(t, grid); max(got, deduce.Loops) != tier || verdictOf(t, grid) != solvers.Unique {
				t.Fatalf("%s: %v needs tier %d", level.Name, grid, got)
			}
			for i := range grid.clues {
				thinner := grid.With(i/grid.cols, i%grid.cols, Blank)
				if got, _ := grade(t.Context(), thinner); thinner != grid && got <= tier {
					t.Fatalf("%s: %v can do without clue %d", level.Name, grid, i)
				}
			}
		}
	}
}

func TestImpossibleOrdersEnd(t *testing.T) {
	for _, order := range []solvers.Order{
		{Level: "contest", Size: solvers.Size{Rows: 1, Cols: 2}},
		{Level: "hard", Size: solvers.Size{Rows: 1, Cols: 1}},
		{Level: "hard", Size: solvers.Size{Rows: 500, Cols: 500}},
		{Level: "easy"},
	} {
		if grid, err := (Kind{}).Generate(t.Context(), order, rand.New(rand.NewPCG(1, 2))); err == nil {
			t.Errorf("%v gave %v", order, grid)
		}
	}
}

func TestThinningKeepsTheLoop(t *testing.T) {
	full := generated(t, "contest", 8, 8, 1)
	thinned, err := Kind{}.Thin(t.Context(), full, "hard", rand.New(rand.NewPCG(1, 2)))
	before, _ := Solve(t.Context(), full)
	after, _ := Solve(t.Context(), thinned)
	if err != nil || strings.Count(thinned.clues, ".") < 20 || len(after.loops) != 1 || after.loops[0] != before.loops[0] {
		t.Errorf("thinned to %v, %v", thinned, err)
	}
	if _, err := (Kind{}).Thin(t.Context(), gridOf("32/23"), "easy", nil); err == nil {
		t.Error("a grid with two solutions was thinned")
	}
}
