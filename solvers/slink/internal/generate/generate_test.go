package generate_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/compose"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/generate"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

func TestContestPuzzlesKeepTheStatement(t *testing.T) {
	for seed := range 200 {
		grid := slinktest.Generated(t, "contest", 2+seed%19, 2+seed/7%19, seed)
		if broken, _ := (slink.Kind{}).Validate(t.Context(), grid); len(broken) > 0 {
			t.Fatalf("%v: %v", grid, broken)
		}
	}
}

func TestLoopsWindOverTheWholeGrid(t *testing.T) {
	for seed := range 30 {
		grid := slinktest.Generated(t, "contest", 20, 20, seed)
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
	for _, level := range (slink.Kind{}).ThinLevels() {
		for seed := range 25 {
			grid, tier := slinktest.Generated(t, level.Name, 4+seed%5, 5+seed%4, seed), generate.TierOfLevel[level.Name]
			if got, _ := slinktest.Graded(t, grid); max(got, deduce.Loops) != tier || slinktest.SolvabilityOf(t, grid) != solvers.Unique {
				t.Fatalf("%s: %v needs tier %d", level.Name, grid, got)
			}
			for i := range grid.Chars() {
				thinner := grid.With(i/grid.Cols(), i%grid.Cols(), model.Blank)
				if got, _ := solve.Grade(t.Context(), thinner); thinner != grid && got <= tier {
					t.Fatalf("%s: %v can do without clue %d", level.Name, grid, i)
				}
			}
		}
	}
}

func TestNumberedCellsKeepTheSymmetry(t *testing.T) {
	images := map[solvers.Symmetry]func(g model.Grid, row, col int) model.Clue{
		solvers.HalfTurn:    func(g model.Grid, row, col int) model.Clue { return g.At(g.Rows()-1-row, g.Cols()-1-col) },
		solvers.Mirror:      func(g model.Grid, row, col int) model.Clue { return g.At(row, g.Cols()-1-col) },
		solvers.QuarterTurn: func(g model.Grid, row, col int) model.Clue { return g.At(g.Cols()-1-col, row) },
	}
	levels := []string{generate.Beginner, "easy", "medium", "hard"}
	for symmetry, image := range images {
		for seed := range 24 {
			order := solvers.Order{Level: levels[seed%4], Size: solvers.Size{Rows: 5 + seed%3, Cols: 5 + seed%5}, Symmetry: symmetry}
			if symmetry == solvers.QuarterTurn {
				order.Size.Cols = order.Size.Rows
			}
			grid := kindtest.Generate(t, slink.Kind{}, order, seed)
			if got, _ := slinktest.Graded(t, grid); max(got, deduce.Loops) != generate.TierOfLevel[order.Level] || slinktest.SolvabilityOf(t, grid) != solvers.Unique {
				t.Fatalf("%v: %v needs tier %d", order, grid, got)
			}
			for i := range grid.Chars() {
				if row, col := i/grid.Cols(), i%grid.Cols(); (grid.At(row, col) == model.Blank) != (image(grid, row, col) == model.Blank) {
					t.Fatalf("%v: %v breaks it at cell %d", order, grid, i)
				}
			}
		}
	}
}

func TestBeginnerHasTheStartsOfPublishedPuzzles(t *testing.T) {
	const puzzles = 50
	for _, symmetry := range []solvers.Symmetry{solvers.NoSymmetry, solvers.HalfTurn} {
		clues := ""
		for seed := range puzzles {
			grid := kindtest.Generate(t, slink.Kind{}, solvers.Order{Level: generate.Beginner, Size: solvers.Size{Rows: 10, Cols: 10}, Symmetry: symmetry}, seed)
			if got, _ := slinktest.Graded(t, grid); got > deduce.Loops || slinktest.SolvabilityOf(t, grid) != solvers.Unique {
				t.Fatalf("%v needs tier %d", grid, got)
			}
			clues += grid.Chars()
		}
		mean := func(clue string) float64 { return float64(strings.Count(clues, clue)) / puzzles }
		if mean("0") < 3.5 || mean("2") > 18 || mean("3") < 11 {
			t.Errorf("%v: a puzzle has %v zeros, %v twos and %v threes", symmetry, mean("0"), mean("2"), mean("3"))
		}
	}
}

func TestImpossibleOrdersEnd(t *testing.T) {
	for _, order := range []solvers.Order{
		{Level: "contest", Size: solvers.Size{Rows: 1, Cols: 2}},
		{Level: "hard", Size: solvers.Size{Rows: 1, Cols: 1}},
		{Level: "hard", Size: solvers.Size{Rows: 500, Cols: 500}},
		{Level: "easy"},
		{Level: "easy", Size: solvers.Size{Rows: 5, Cols: 6}, Symmetry: solvers.QuarterTurn},
	} {
		if grid, err := (slink.Kind{}).Generate(t.Context(), order, rand.New(rand.NewPCG(1, 2))); err == nil {
			t.Errorf("%v gave %v", order, grid)
		}
	}
}

func TestThinningKeepsTheLoop(t *testing.T) {
	full := slinktest.Generated(t, "contest", 8, 8, 1)
	thinned, err := generate.ThinToLevel(t.Context(), full, "hard", compose.Pattern{}, rand.New(rand.NewPCG(1, 2)))
	before, _ := solve.Solve(t.Context(), full)
	after, _ := solve.Solve(t.Context(), thinned)
	if err != nil || strings.Count(thinned.Chars(), ".") < 20 || len(after.Loops) != 1 || after.Loops[0] != before.Loops[0] {
		t.Errorf("thinned to %v, %v", thinned, err)
	}
	if _, err := generate.ThinToLevel(t.Context(), slinktest.GridOf("32/23"), "easy", compose.Pattern{}, nil); err == nil {
		t.Error("a grid with two solutions was thinned")
	}
}
