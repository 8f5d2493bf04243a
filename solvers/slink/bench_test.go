package slink

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"testing"
	"time"
)

// BenchmarkSolve sets the engine beside a general SAT solver on the grids that
// the editor sends: whole, spoiled, thinned and half-typed.
func BenchmarkSolve(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	families := []struct {
		name, level string
		clue        func(row int, clue Clue) Clue
	}{
		{"full", "contest", func(_ int, clue Clue) Clue { return clue }},
		{"hard", "hard", func(_ int, clue Clue) Clue { return clue }},
		{"spoiled", "hard", func(_ int, clue Clue) Clue { return map[bool]Clue{false: clue, true: 1}[random.IntN(100) == 0] }},
		{"thinned", "hard", func(_ int, clue Clue) Clue { return map[bool]Clue{false: clue, true: Blank}[random.IntN(3) == 0] }},
		{"half", "hard", func(row int, clue Clue) Clue { return map[bool]Clue{false: clue, true: Blank}[row >= 6] }},
	}
	for _, family := range families {
		grids := make([]Grid, 20)
		for seed := range grids {
			grid := generated(b, family.level, 12, 12, seed)
			for i := range grid.clues {
				grid = grid.With(i/12, i%12, family.clue(i/12, grid.At(i/12, i%12)))
			}
			grids[seed] = grid
		}
		measure := func(solver string, solve func(Grid)) {
			b.Run(family.name+"/"+solver, func(b *testing.B) {
				for b.Loop() {
					for _, grid := range grids {
						solve(grid)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(grids)), "µs/grid")
			})
		}
		measure("puzzlebench", func(grid Grid) { _, _ = Solve(b.Context(), grid) })
		measure("gophersat", func(grid Grid) { countBySAT(grid) })
	}
}

// BenchmarkGrowth shows time for each cell. The smallest grid is the baseline.
func BenchmarkGrowth(b *testing.B) {
	for _, side := range []int{20, 200, 500} {
		grid := generated(b, "contest", side, side, 1)
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			for b.Loop() {
				_, _ = Solve(b.Context(), grid)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
		})
	}
}

// BenchmarkGenerateHard takes turns with Loopy, so that both meet the same load.
func BenchmarkGenerateHard(b *testing.B) {
	loopy, err := exec.LookPath("sgt-loopy")
	if err != nil {
		b.Skip("sgt-loopy, of Debian's sgt-puzzles, is not on the path")
	}
	var ours, theirs time.Duration
	for seed := 0; b.Loop(); seed++ {
		start := time.Now()
		generated(b, "hard", 20, 20, seed)
		middle := time.Now()
		if err := exec.Command(loopy, "--generate", "1", fmt.Sprintf("20x20t0dh#%d", seed)).Run(); err != nil {
			b.Fatal(err)
		}
		ours, theirs = ours+middle.Sub(start), theirs+time.Since(middle)
	}
	b.ReportMetric(float64(ours.Milliseconds())/float64(b.N), "puzzlebench-ms")
	b.ReportMetric(float64(theirs.Milliseconds())/float64(b.N), "loopy-ms")
}
