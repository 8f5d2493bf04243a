package slinktest

import (
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/explain"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// SolvabilityOf solves a grid, and fails the test unless the loops are right and differ.
func SolvabilityOf(t *testing.T, grid model.Grid) solvers.Solvability {
	t.Helper()
	solution, err := solve.Solve(t.Context(), grid)
	if err != nil {
		t.Fatal(err)
	}
	for i, loop := range solution.Loops {
		if !Solves(grid, loop) || i > 0 && loop == solution.Loops[0] {
			t.Fatalf("%v: loop %d is wrong or repeated:\n%s", grid, i, loop.Marks())
		}
	}
	return solution.Outcome().Verdict
}

// Explained checks a grid's steps against all of its loops, and returns them.
// Each edge on which the loops agree must be decided so, once, and no other.
func Explained(t *testing.T, grid model.Grid, loops []model.Drawing) []deduce.Step {
	t.Helper()
	result, err := slink.Kind{}.Explain(t.Context(), grid, func(solvers.Explanation) {})
	if err != nil {
		t.Fatal(err)
	}
	e := result.(*explain.Explanation)
	decided := make([]lattice.State, e.Lattice.Size())
	isUndecided := func(p lattice.Place) bool { return e.Lattice.IsEdge(p) && decided[p] == lattice.Unknown }
	for i, step := range e.Steps {
		if step.Rule.IsFailure() != (len(loops) == 0 && i == len(e.Steps)-1) || e.Step(i).Text.IsZero() {
			t.Fatalf("%v: step %d of %d is %+v", grid, i+1, len(e.Steps), step)
		}
		if step.Rule == deduce.Supposition && !endsInFailure(step.Chain) {
			t.Fatalf("%v: the chain of step %d ends in no contradiction", grid, i+1)
		}
		if slices.ContainsFunc(step.Basis, isUndecided) {
			t.Fatalf("%v: step %d rests on an undecided edge", grid, i+1)
		}
		for _, move := range step.Moves {
			if decided[move.Edge] != lattice.Unknown {
				t.Fatalf("%v: step %d decides an edge again", grid, i+1)
			}
			decided[move.Edge] = move.State
		}
	}
	if len(loops) > 0 {
		requireJustForced(t, grid, e.Lattice.Drawing(decided), loops)
	}
	if len(loops) == 0 && len(e.Steps) == 0 {
		t.Fatalf("%v: no contradiction", grid)
	}
	return e.Steps
}

func endsInFailure(chain []deduce.Step) bool {
	return len(chain) > 0 && chain[len(chain)-1].Rule.IsFailure()
}

func hardestOf(steps []deduce.Step) (tier deduce.Tier) {
	for _, step := range steps {
		tier = max(tier, step.Rule.Tier())
	}
	return tier
}

// Graded explains a grid with one solution, and checks that grading agrees.
func Graded(t *testing.T, grid model.Grid) (deduce.Tier, []deduce.Step) {
	t.Helper()
	solution, _ := solve.Solve(t.Context(), grid)
	steps := Explained(t, grid, solution.Loops)
	if tier, _ := solve.Grade(t.Context(), grid); tier != hardestOf(steps) {
		t.Fatalf("%v: graded %d, but the steps reach %d", grid, tier, hardestOf(steps))
	}
	return hardestOf(steps), steps
}

// requireJustForced fails unless the edges decided are those on which the loops agree.
func requireJustForced(t *testing.T, grid model.Grid, decided model.Drawing, loops []model.Drawing) {
	t.Helper()
	for edge, got := range decided.Edges() {
		inSome := slices.ContainsFunc(loops, func(loop model.Drawing) bool { return loop.At(edge) == model.Line })
		notInSome := slices.ContainsFunc(loops, func(loop model.Drawing) bool { return loop.At(edge) != model.Line })
		if inSome != (got != model.Cross) || notInSome != (got != model.Line) {
			t.Fatalf("%v: edge %v ends as %c", grid, edge, got)
		}
	}
}
