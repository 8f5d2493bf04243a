package deduce

import (
	"context"

	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

// Survey returns, by place, the states that each edge has in the solutions of
// a grid, one of which is given: Line or Cross if it is forced, and Either if it
// is open. What has not been proved when ctx ends stays Unknown.
func Survey(ctx context.Context, grid *lattice.Lattice, loop engine.Loop) []lattice.State {
	s := New(grid, nil)
	s.KnowVariations(loop)
	// A few hard edges must not use up the time, so the easy ones come first.
	const firstBudget, growth = 100, 10
	for budget := firstBudget; s.Run(ctx, Regions) == nil; budget *= growth {
		if s.settleEdges(ctx, budget) {
			break
		}
	}
	proved := make([]lattice.State, s.Size())
	for edge := place(1); edge < s.Size(); edge += 2 {
		proved[edge] = s.states[edge]
		if s.seen[edge] == lattice.Either {
			proved[edge] = lattice.Either
		}
	}
	return proved
}

// settleEdges searches, for each edge in doubt, for a solution with its other
// state. It reports whether no search was cut short.
func (s *Solver) settleEdges(ctx context.Context, budget int) bool {
	complete := true
	for edge := place(1); edge < s.Size(); edge += 2 {
		known := s.seen[edge]
		if !s.IsOpen(edge) || known == lattice.Either {
			continue
		}
		s.states[edge] = lattice.Opposite(known)
		result, err := engine.Solve(ctx, engine.Query{Grid: &s.Lattice, Given: s.states, Enough: 1, Budget: budget})
		s.states[edge] = lattice.Unknown
		switch {
		case ctx.Err() != nil:
			return false
		case err != nil:
			complete = false
		case len(result.Loops) > 0:
			s.KnowVariations(result.Loops[0])
		default:
			s.set(edge, known)
		}
	}
	return complete
}
