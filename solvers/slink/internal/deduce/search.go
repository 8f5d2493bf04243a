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
		s.seen[edge] |= lattice.Cross - loop[edge]
	}
}

// KnowVariations is [Solver.Know] for a loop and for those made of it by moving
// it across cells far from any number. On a sparse grid that shows at once that
// most edges are not forced, which would otherwise take a search each.
func (s *Solver) KnowVariations(loop engine.Loop) {
	s.Know(loop)
	var free []place
	for cell := range s.Cells {
		if s.Clues[cell] == lattice.Blank && !slices.ContainsFunc(s.Steps[:], func(step place) bool {
			return s.Clues[cell+2*step] != lattice.Blank || !s.IsOpen(cell+step)
		}) {
			free = append(free, cell)
		}
	}
	for _, toInside := range [...]bool{true, false} {
		region := s.RegionOf(loop)
		for range 4 {
			for _, cell := range free {
				if region[cell] != toInside && s.CanFlip(region, cell) {
					region[cell] = toInside
					for _, step := range s.Steps {
						s.seen[cell+step] = lattice.Line | lattice.Cross
					}
				}
			}
			slices.Reverse(free)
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
	var moves []Move
	for move := range s.doubtful(ctx, nil) {
		moves = append(moves, move)
	}
	best, most := 0, 0
	for i, move := range moves {
		if length, _ := s.probe(move.opposite(), unlimited); length > most && ctx.Err() == nil {
			best, most = i, length
		}
	}
	for _, move := range slices.Concat(moves[best:], moves[:best]) {
		if s.seen[move.Edge]&move.State != 0 || ctx.Err() != nil {
			continue
		}
		s.states[move.Edge] = move.State
		works := possible()
		if s.states[move.Edge] = lattice.Unknown; !works {
			return s.conclude(Search, move.Edge, nil, move.opposite())
		}
	}
	return false
}
