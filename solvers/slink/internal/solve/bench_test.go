package solve_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// BenchmarkSolve sets the engine beside a general SAT solver on the grids that
// the editor sends: whole, spoiled, thinned and half-typed.
func BenchmarkSolve(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	families := []struct {
		name, level string
		clue        func(row int, clue model.Clue) model.Clue
	}{
		{"full", "contest", func(_ int, clue model.Clue) model.Clue { return clue }},
		{"hard", "hard", func(_ int, clue model.Clue) model.Clue { return clue }},
		{"spoiled", "hard", func(_ int, clue model.Clue) model.Clue {
			return map[bool]model.Clue{false: clue, true: 1}[random.IntN(100) == 0]
		}},
		{"thinned", "hard", func(_ int, clue model.Clue) model.Clue {
			return map[bool]model.Clue{false: clue, true: model.Blank}[random.IntN(3) == 0]
		}},
		{"half", "hard", func(row int, clue model.Clue) model.Clue {
			return map[bool]model.Clue{false: clue, true: model.Blank}[row >= 6]
		}},
	}
	for _, family := range families {
		grids := make([]model.Grid, 20)
		for seed := range grids {
			grid := slinktest.Generated(b, family.level, 12, 12, seed)
			for i := range grid.Chars() {
				grid = grid.With(i/12, i%12, family.clue(i/12, grid.At(i/12, i%12)))
			}
			grids[seed] = grid
		}
		measure := func(solver string, run func(model.Grid)) {
			b.Run(family.name+"/"+solver, func(b *testing.B) {
				for b.Loop() {
					for _, grid := range grids {
						run(grid)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(grids)), "µs/grid")
			})
		}
		measure("puzzlebench", func(grid model.Grid) { _, _ = solve.Solve(b.Context(), grid) })
		measure("gophersat", func(grid model.Grid) { slinktest.CountBySAT(grid) })
	}
}

// BenchmarkGrowth shows time for each cell. The smallest grid is the baseline.
func BenchmarkGrowth(b *testing.B) {
	for _, side := range []int{20, 200, 500} {
		grid := slinktest.Generated(b, "contest", side, side, 1)
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			for b.Loop() {
				_, _ = solve.Solve(b.Context(), grid)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
		})
	}
}
