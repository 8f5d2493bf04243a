package solve

import (
	"context"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
)

// NewDeducer starts reasoning from some edges, and returns up to two solutions
// that agree with them.
func NewDeducer(ctx context.Context, l *lattice.Lattice, given []lattice.State) (*deduce.Solver, []engine.Loop, error) {
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Given: given, Enough: LoopsToTell})
	deducer := deduce.New(l, given)
	for _, loop := range result.Loops {
		deducer.KnowVariations(loop)
	}
	return deducer, result.Loops, err
}

// Grade returns the hardest tier that a grid with one solution needs.
func Grade(ctx context.Context, grid model.Grid) (deduce.Tier, error) {
	deducer, _, err := NewDeducer(ctx, lattice.Of(grid), nil)
	if err != nil {
		return deduce.Searches, err
	}
	return GradeBy(ctx, deducer)
}

// GradeBy is [Grade] with a deducer that has been set up.
func GradeBy(ctx context.Context, deducer *deduce.Solver) (deduce.Tier, error) {
	err := deducer.Run(ctx, deduce.Suppositions)
	if !deducer.IsSolved() {
		return deduce.Searches, err
	}
	return deducer.Hardest(), err
}
