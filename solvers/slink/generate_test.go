package slink

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink/internal/compose"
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

func TestNumberedCellsKeepTheSymmetry(t *testing.T) {
	images := map[solvers.Symmetry]func(g Grid, row, col int) Clue{
		solvers.HalfTurn:    func(g Grid, row, col int) Clue { return g.At(g.rows-1-row, g.cols-1-col) },
		solvers.Mirror:      func(g Grid, row, col int) Clue { return g.At(row, g.cols-1-col) },
		solvers.QuarterTurn: func(g Grid, row, col int) Clue { return g.At(g.cols-1-col, row) },
	}
	levels := []string{beginner, "easy", "medium", "hard"}
	for symmetry, image := range images {
		for seed := range 24 {
			order := solvers.Order{Level: levels[seed%4], Size: solvers.Size{Rows: 5 + seed%3, Cols: 5 + seed%5}, Symmetry: symmetry}
			if symmetry == solvers.QuarterTurn {
				order.Size.Cols = order.Size.Rows
			}
			grid := kindtest.Generate(t, Kind{}, order, seed)
			if got, _ := graded(t, grid); max(got, deduce.Loops) != tierOfLevel[order.Level] || verdictOf(t, grid) != solvers.Unique {
				t.Fatalf("%v: %v needs tier %d", order, grid, got)
			}
			for i := range grid.clues {
				if row, col := i/grid.cols, i%grid.cols; (grid.At(row, col) == Blank) != (image(grid, row, col) == Blank) {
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
			grid := kindtest.Generate(t, Kind{}, solvers.Order{Level: beginner, Size: solvers.Size{Rows: 10, Cols: 10}, Symmetry: symmetry}, seed)
			if got, _ := graded(t, grid); got > deduce.Loops || verdictOf(t, grid) != solvers.Unique {
				t.Fatalf("%v needs tier %d", grid, got)
			}
			clues += grid.clues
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
		if grid, err := (Kind{}).Generate(t.Context(), order, rand.New(rand.NewPCG(1, 2))); err == nil {
			t.Errorf("%v gave %v", order, grid)
		}
	}
}

func TestThinningKeepsTheLoop(t *testing.T) {
	full := generated(t, "contest", 8, 8, 1)
	thinned, err := thinToLevel(t.Context(), full, "hard", compose.Pattern{}, rand.New(rand.NewPCG(1, 2)))
	before, _ := Solve(t.Context(), full)
	after, _ := Solve(t.Context(), thinned)
	if err != nil || strings.Count(thinned.clues, ".") < 20 || len(after.loops) != 1 || after.loops[0] != before.loops[0] {
		t.Errorf("thinned to %v, %v", thinned, err)
	}
	if _, err := thinToLevel(t.Context(), gridOf("32/23"), "easy", compose.Pattern{}, nil); err == nil {
		t.Error("a grid with two solutions was thinned")
	}
}
