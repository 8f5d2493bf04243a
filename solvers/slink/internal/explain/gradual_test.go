package explain_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/explain"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// unfinished returns a fully numbered grid with about so many cells in 100 blanked.
func unfinished(t testing.TB, side, percent, seed int) model.Grid {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	clues := []byte(slinktest.Generated(t, "contest", side, side, seed).Chars())
	for i := range clues {
		if random.IntN(100) < percent {
			clues[i] = model.BlankChar
		}
	}
	return model.GridOfChars(side, side, string(clues))
}

func TestReportsAreTheFirstSteps(t *testing.T) {
	var reports []solvers.Explanation
	keep := func(soFar solvers.Explanation) { reports = append(reports, soFar) }
	whole, err := slink.Kind{}.Explain(t.Context(), slinktest.Generated(t, "hard", 6, 6, 1), keep)
	if err != nil || len(reports) != whole.Len() {
		t.Fatalf("got %d reports, %v", len(reports), err)
	}
	for i, report := range reports {
		if report.Len() != i+1 || !reflect.DeepEqual(report.Figure(i), whole.Figure(i)) {
			t.Fatalf("report %d has %d steps, or another last step", i+1, report.Len())
		}
	}
}

// These grids are too large to list their loops, so the engine is asked about each edge.
func TestStepsDecideJustTheForcedEdgesOfUnfinishedGrids(t *testing.T) {
	for seed := range 4 {
		e, err := slink.Kind{}.Explain(t.Context(), unfinished(t, 14, 40+5*seed, seed), func(solvers.Explanation) {})
		if err != nil {
			t.Fatal(err)
		}
		l := e.(*explain.Explanation).Lattice
		decided := make([]lattice.State, l.Size())
		for _, step := range e.(*explain.Explanation).Steps {
			explain.ApplyMoves(decided, step.Moves)
		}
		for edge := range l.Size() {
			if l.IsEdge(edge) && decided[edge] != possibleStates(t, l, edge)%lattice.Either {
				t.Fatalf("seed %d: the edge at place %d ends as %d", seed, edge, decided[edge])
			}
		}
	}
}

func possibleStates(t *testing.T, l *lattice.Lattice, edge lattice.Place) (possible lattice.State) {
	t.Helper()
	given := make([]lattice.State, l.Size())
	for _, state := range []lattice.State{lattice.Line, lattice.Cross} {
		given[edge] = state
		result, err := engine.Solve(t.Context(), engine.Query{Grid: l, Given: given, Enough: 1})
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Loops) > 0 {
			possible |= state
		}
	}
	return possible
}

// BenchmarkSteps explains unfinished grids. Solving the same grid is the baseline.
func BenchmarkSteps(b *testing.B) {
	grids := []struct {
		name string
		grid model.Grid
	}{
		{"50x50", unfinished(b, 50, 70, 1)},
		{"100x100", unfinished(b, 100, 35, 1)},
		{"500x500", model.NewGrid(500, 500).With(100, 120, 3).With(250, 300, 2).With(470, 40, 1)},
	}
	for _, g := range grids {
		b.Run(g.name+"/steps", func(b *testing.B) {
			for b.Loop() {
				_, _ = slink.Kind{}.Explain(b.Context(), g.grid, func(solvers.Explanation) {})
			}
		})
		b.Run(g.name+"/baseline", func(b *testing.B) {
			for b.Loop() {
				_, _ = solve.Solve(b.Context(), g.grid)
			}
		})
	}
}
