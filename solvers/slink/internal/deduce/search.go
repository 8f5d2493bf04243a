package deduce

import (
	"context"
	"slices"

	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

// Know tells the solver of a solution. No step rests on it; it only spares
// supposing or searching against a move that is known to be possible.
func (s *Solver) Know(loop engine.Loop) {
	for edge := place(1); edge < s.Size(); edge += 2 {
		s.seen[edge] |= lattice.Decided(loop[edge])
	}
}

// KnowVariations is [Solver.Know] for a loop and for those made of it by moving
// it across cells far from any number. On a sparse grid that shows at once that
// most edges are not forced, which would otherwise take a search each.
func (s *Solver) KnowVariations(loop engine.Loop) {
	const sweeps = 4 // back and forth, since one flip makes room for the next
	s.Know(loop)
	var free []place
	for cell := range s.Cells {
		if s.isFree(cell) {
			free = append(free, cell)
		}
	}
	for _, toInside := range [...]bool{true, false} {
		region := s.RegionOf(loop)
		for range sweeps {
			s.flipAll(region, free, toInside)
			slices.Reverse(free)
		}
	}
}

// isFree reports whether a cell's edges are all open, with no clue beside them.
func (s *Solver) isFree(cell place) bool {
	return s.Clues[cell] == lattice.Blank && !slices.ContainsFunc(s.Steps[:], func(step place) bool {
		return s.Clues[cell+2*step] != lattice.Blank || !s.IsOpen(cell+step)
	})
}

// flipAll moves what cells it can to one side of the loop, and notes that their
// edges can have either state.
func (s *Solver) flipAll(region lattice.Region, cells []place, toInside bool) {
	for _, cell := range cells {
		if region[cell] != toInside && s.CanFlip(region, cell) {
			region[cell] = toInside
			for _, step := range s.Steps {
				s.seen[cell+step] = lattice.Either
			}
		}
	}
}

// bySearch decides an edge by trying everything, or finds that nothing works.
func (s *Solver) bySearch(ctx context.Context) bool {
	possible := func() bool {
		result, err := engine.Solve(ctx, engine.Query{Grid: &s.Lattice, Given: s.states, Enough: 1})
		for _, loop := range result.Loops {
			s.KnowVariations(loop)
		}
		return err != nil || len(result.Loops) > 0
	}
	if first := s.At(0, 1); s.open > 0 && s.seen[first] == lattice.Unknown && !possible() {
		return s.conclude(Exhausted, first, nil)
	}
	// The edge that settles most comes first, so that few searches are needed.
	moves := slices.Collect(s.doubtful(ctx, nil))
	best, most := 0, 0
	for i, move := range moves {
		length, _ := s.probe(move.opposite(), unlimited)
		if length > most && ctx.Err() == nil {
			best, most = i, length
		}
	}
	for _, move := range slices.Concat(moves[best:], moves[:best]) {
		if s.seen[move.Edge]&move.State != 0 || ctx.Err() != nil {
			continue
		}
		s.states[move.Edge] = move.State
		works := possible()
		s.states[move.Edge] = lattice.Unknown
		if !works {
			return s.conclude(Search, move.Edge, nil, move.opposite())
		}
	}
	return false
}
