package deduce

import (
	"context"
	"slices"

	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

// bySearch decides an edge by trying everything, or finds that nothing works.
func (s *Solver) bySearch(ctx context.Context) bool {
	if s.open > 0 && s.solution == nil && !s.hasSolution(ctx, s.states) {
		return s.conclude(Exhausted, s.At(0, 1), nil)
	}
	s.wanderOnce(ctx)
	// The edge that settles most comes first, so that few searches are needed.
	moves := slices.Collect(s.doubtful(ctx))
	best, most := 0, 0
	for i, move := range moves {
		if ctx.Err() != nil {
			return false
		}
		if length, _ := s.probe(move.opposite(), unlimited); length > most {
			best, most = i, length
		}
	}
	for _, move := range slices.Concat(moves[best:], moves[:best]) {
		if s.seen[move.Edge]&move.State == 0 && ctx.Err() == nil && !s.isPossible(ctx, move) {
			return s.conclude(Search, move.Edge, nil, move.opposite())
		}
	}
	return false
}

// hasSolution searches the whole grid. It is also true if ctx ends first.
func (s *Solver) hasSolution(ctx context.Context, given []lattice.State) bool {
	result, err := engine.Solve(ctx, engine.Query{Grid: &s.Lattice, Given: given, Like: s.solution, Enough: 1})
	for _, loop := range result.Loops {
		s.KnowVariations(loop)
	}
	return err != nil || len(result.Loops) > 0
}

// isPossible reports whether some solution makes a move. One that differs from
// the known solution only nearby is far quicker to find, so that comes first.
func (s *Solver) isPossible(ctx context.Context, move Move) bool {
	const firstReach, growth = 8, 3 // in cells
	for reach := firstReach; s.ambiguous && 2*reach < max(s.Rows, s.Cols); reach *= growth {
		if s.isPossibleWithin(ctx, move, s.CellsAround(move.Edge, reach)) {
			return true
		}
	}
	given := slices.Clone(s.states)
	given[move.Edge] = move.State
	possible := s.hasSolution(ctx, given)
	s.wanderOnce(ctx)
	return possible
}

// isPossibleWithin looks briefly for a solution that makes a move, and is the known one but for some cells.
func (s *Solver) isPossibleWithin(ctx context.Context, move Move, cells []place) bool {
	const budget = 200 // conflicts
	given := slices.Clone(s.states)
	for edge := place(1); edge < s.Size(); edge += 2 {
		if s.IsOpen(edge) {
			_, across := s.Axes(edge)
			given[edge] = s.inSolution(edge-across, across)
		}
	}
	for _, cell := range cells {
		for _, step := range s.Steps {
			given[cell+step] = s.states[cell+step]
		}
	}
	given[move.Edge] = move.State
	result, err := engine.Solve(ctx, engine.Query{Grid: &s.Lattice, Given: given, Enough: 1, Budget: budget})
	if err != nil || len(result.Loops) == 0 {
		return false // the search of the whole grid has the last word
	}
	s.solution = s.RegionOf(result.Loops[0])
	s.knowEdgesOf(cells)
	s.wander(ctx, cells)
	return true
}

// CellsAround returns the cells up to so many rows and columns from a place.
func (s *Solver) CellsAround(p lattice.Place, reach int) (cells []lattice.Place) {
	y, x := s.Coordinates(p)
	for row := max(y/2-reach, 0); row < min(y/2+reach+1, s.Rows); row++ {
		for col := max(x/2-reach, 0); col < min(x/2+reach+1, s.Cols); col++ {
			cells = append(cells, s.At(2*row+1, 2*col+1))
		}
	}
	return cells
}
