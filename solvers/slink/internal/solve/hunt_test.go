package solve_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// huntLimit is when a grid counts as a stall.
const huntLimit = time.Second

var huntTime = flag.Duration("hunt", time.Second, "how long BenchmarkHunt spends on each size and family")

// BenchmarkHunt looks for grids that stall the solver. It takes turns between a new
// grid of a family, and the slowest so far with one cell changed, until one stalls. It logs the slowest.
func BenchmarkHunt(b *testing.B) {
	for _, size := range [][2]int{{10, 10}, {10, 50}, {20, 20}, {50, 50}} {
		for _, family := range slinktest.Families {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], family.Name), func(b *testing.B) {
				hunt(b, family, size[0], size[1])
			})
		}
	}
}

func hunt(b *testing.B, family slinktest.Family, rows, cols int) {
	random := rand.New(rand.NewPCG(uint64(rows), uint64(cols)))
	slowest := family.Make(random, rows, cols)
	var worst time.Duration
	var made, stalled int
	try := func(grid model.Grid) (finished bool) {
		ctx, cancel := context.WithTimeout(b.Context(), huntLimit)
		defer cancel()
		start := time.Now()
		_, err := solve.Solve(ctx, grid)
		if took := time.Since(start); took > worst {
			slowest, worst = grid, took
		}
		return err == nil
	}
	for start := time.Now(); time.Since(start) < *huntTime; {
		made++
		if !try(family.Make(random, rows, cols)) {
			stalled++
		}
		if worst < huntLimit {
			try(slowest.With(random.IntN(rows), random.IntN(cols), slinktest.RandomClue(random)))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(made), "grids")
	b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
	b.ReportMetric(100*float64(stalled)/float64(made), "%stalled")
	b.Logf("%d %d %s", rows, cols, slowest.Chars())
}
