package solve_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// blanked removes a share of a grid's numbers.
func blanked(random *rand.Rand, grid model.Grid, share float64) model.Grid {
	clues := []byte(grid.Chars())
	for i := range clues {
		if random.Float64() < share {
			clues[i] = model.Blank.Char()
		}
	}
	return model.GridOfChars(grid.Rows(), grid.Cols(), string(clues))
}

func allTwos(side int) model.Grid {
	return model.GridOfChars(side, side, strings.Repeat("2", side*side))
}

// Grids of 2s take many conflicts for their size, so they reach every part of the search.
func TestTwosAgainstSAT(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	compareWithSAT(t, 60, func() model.Grid { return blanked(random, allTwos(6+random.IntN(4)), 0.3*random.Float64()) })
}

func TestLargeGridsWithHalfTheirNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for seed := range 5 {
		grid := blanked(random, slinktest.Generated(t, "contest", 60, 60, seed), 0.5)
		if got := slinktest.SolvabilityOf(t, grid); got != solvers.Several {
			t.Errorf("seed %d: %s, want several", seed, got)
		}
	}
}

// BenchmarkSolveUnfinished times the slowest kinds of grid known. The baseline
// is grids of the same size with all their numbers.
func BenchmarkSolveUnfinished(b *testing.B) {
	full := slinktest.Generated(b, "contest", 100, 100, 1)
	families := []struct {
		name  string
		grid  model.Grid
		share float64
	}{
		{"twos-50x50", allTwos(50), 0.2},
		{"baseline-50x50", slinktest.Generated(b, "contest", 50, 50, 1), 0},
		{"blanked-100x100", full, 0.5},
		{"baseline-100x100", full, 0},
	}
	for _, family := range families {
		random := rand.New(rand.NewPCG(1, 2))
		grids := make([]model.Grid, 10)
		for i := range grids {
			grids[i] = blanked(random, family.grid, family.share)
		}
		b.Run(family.name, func(b *testing.B) {
			for b.Loop() {
				for _, grid := range grids {
					_, _ = solve.Solve(b.Context(), grid)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(grids)), "ms/grid")
		})
	}
}
