package engine_test

import (
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/model"
)

// requireLoops checks that every hurried search finds so many loops, all right, when asked for enough.
func requireLoops(t *testing.T, grid model.Grid, enough, want int) {
	t.Helper()
	l := lattice.Of(grid)
	for name, solve := range engine.Hurried {
		result, err := solve(t.Context(), engine.Query{Grid: l, Enough: enough})
		if err != nil || len(result.Loops) != want {
			t.Fatalf("%s finds %d loops of %v, want %d: %v", name, len(result.Loops), grid, want, err)
		}
		for _, loop := range result.Loops {
			if !slinktest.Solves(grid, l.Drawing(loop)) {
				t.Fatalf("%s finds a wrong loop of %v", name, grid)
			}
		}
	}
}

// mirrored copies the left half of a grid onto the right.
func mirrored(grid model.Grid) model.Grid {
	for row := range grid.Rows() {
		for col := range grid.Cols() / 2 {
			grid = grid.With(row, grid.Cols()-1-col, grid.At(row, col))
		}
	}
	return grid
}

func awkwardGrid(random *rand.Rand, rows, cols int) model.Grid {
	grid := slinktest.Families[random.IntN(len(slinktest.Families))].Make(random, rows, cols)
	if random.IntN(3) == 0 {
		return mirrored(grid)
	}
	return grid
}

func TestHurriedSearchesFindEveryLoopOfASmallGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		rows := 1 + random.IntN(5)
		grid := awkwardGrid(random, rows, 1+random.IntN(10/rows))
		want := len(slinktest.EveryLoop(grid))
		requireLoops(t, grid, want+1, want)
	}
}

func TestHurriedSearchesAgreeWithSAT(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		grid := awkwardGrid(random, 3+random.IntN(3), 3+random.IntN(4))
		requireLoops(t, grid, 2, slinktest.CountBySAT(grid))
	}
}

// Counting hundreds of loops takes many conflicts, so a wrong clause would lose one.
func TestHurriedSearchesCountAsTheUsualOneDoes(t *testing.T) {
	const enough = 200
	random := rand.New(rand.NewPCG(3, 3))
	for range 150 {
		grid := awkwardGrid(random, 4+random.IntN(4), 4+random.IntN(4))
		result, _ := engine.Solve(t.Context(), engine.Query{Grid: lattice.Of(grid), Enough: enough})
		requireLoops(t, grid, enough, len(result.Loops))
	}
}

func TestAwkwardGridsTakeFewConflicts(t *testing.T) {
	rim := model.GridFrom(14, 14, func(row, col int) model.Clue {
		if min(row, col, 13-row, 13-col) == 0 {
			return model.Blank
		}
		return 2
	})
	for grid, budget := range map[model.Grid]int{slinktest.Door(10): 400, slinktest.Door(50): 400, rim: 10_000} {
		result, err := engine.Solve(t.Context(), engine.Query{Grid: lattice.Of(grid), Enough: 1, Budget: budget})
		if err != nil || len(result.Loops) != 0 {
			t.Errorf("%v: %d loops, %v", grid, len(result.Loops), err)
		}
	}
}
