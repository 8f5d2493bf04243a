package generate_test

import (
	"fmt"
	"os/exec"
	"testing"
	"time"

	"puzzlebench/solvers/slink/internal/slinktest"
)

// BenchmarkGenerateHard takes turns with Loopy, so that both meet the same load.
func BenchmarkGenerateHard(b *testing.B) {
	loopy, err := exec.LookPath("sgt-loopy")
	if err != nil {
		b.Skip("sgt-loopy, of Debian's sgt-puzzles, is not on the path")
	}
	var ours, theirs time.Duration
	for seed := 0; b.Loop(); seed++ {
		start := time.Now()
		slinktest.Generated(b, "hard", 20, 20, seed)
		middle := time.Now()
		if err := exec.Command(loopy, "--generate", "1", fmt.Sprintf("20x20t0dh#%d", seed)).Run(); err != nil {
			b.Fatal(err)
		}
		ours, theirs = ours+middle.Sub(start), theirs+time.Since(middle)
	}
	b.ReportMetric(float64(ours.Milliseconds())/float64(b.N), "puzzlebench-ms")
	b.ReportMetric(float64(theirs.Milliseconds())/float64(b.N), "loopy-ms")
}

// BenchmarkGenerateLarge has as its baseline the medium level, which supposes nothing.
func BenchmarkGenerateLarge(b *testing.B) {
	for _, level := range []string{"hard", "medium"} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				slinktest.Generated(b, level, 50, 50, 1)
			}
		})
	}
}
