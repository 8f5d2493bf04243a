package tester

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"

	"puzzlebench/app/internal/core/source"
	"puzzlebench/solvers/slink"
)

// BenchmarkSource times a C++ solution up to its first verdict, and a faulty one up to
// its shrunk fault, beside only compiling it.
func BenchmarkSource(b *testing.B) {
	const right = "../taskpack/problems/slink/solution.cpp"
	code, err := os.ReadFile(right)
	if err != nil {
		b.Fatal(err)
	}
	faulty := filepath.Join(b.TempDir(), "faulty.cpp")
	if err := os.WriteFile(faulty, bytes.ReplaceAll(code, []byte("'|'"), []byte("' '")), 0o600); err != nil {
		b.Fatal(err)
	}
	b.Run("compiling", func(b *testing.B) {
		for b.Loop() {
			if built, err := source.Build(b.Context(), right); err != nil || built.Close() != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("first-verdict", func(b *testing.B) {
		for b.Loop() {
			ctx, cancel := context.WithCancel(b.Context())
			outcome, _ := Run(ctx, slink.Kind{}, Plan[slink.Grid]{Source: right}, func(event Event[slink.Grid]) {
				if event.Result != nil {
					cancel()
				}
			})
			cancel()
			if outcome.Passed != 1 {
				b.Fatalf("got %+v", outcome)
			}
		}
	})
	b.Run("shrunk-fault", func(b *testing.B) {
		for b.Loop() {
			outcome, err := Run(b.Context(), slink.Kind{}, Plan[slink.Grid]{Source: faulty}, func(Event[slink.Grid]) {})
			if err != nil || outcome.Fault == nil {
				b.Fatalf("got %+v, %v", outcome, err)
			}
		}
	})
}
