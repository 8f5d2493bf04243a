package deduce

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/shift"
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
	s.ambiguous = s.solution != nil
	// The grown loop is kept, since it passes close to every number.
	for _, toInside := range [...]bool{false, true} {
		s.solution = s.RegionOf(loop)
		for range sweeps {
			s.flipAll(s.solution, free, toInside)
			slices.Reverse(free)
		}
	}
	s.wandered = false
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

// wanderOnce has a new solution wander over the whole grid, if there are others to find.
func (s *Solver) wanderOnce(ctx context.Context) {
	if s.ambiguous && !s.wandered {
		s.wandered = true
		s.wander(ctx, slices.Collect(s.Cells))
	}
}

// wander moves the known solution about among some cells, for as long as that
// shows more edges not to be forced.
func (s *Solver) wander(ctx context.Context, cells []place) {
	random := rand.New(rand.NewPCG(uint64(len(s.trail)), uint64(s.memory.round)))
	loop := shift.Loop{Grid: &s.Lattice, Region: s.solution, Fixed: s.hasKnownEdge}
	cells = slices.DeleteFunc(cells, s.hasKnownEdge)
	for news := true; news && ctx.Err() == nil; {
		news = false
		cells = slices.DeleteFunc(cells, func(cell place) bool { return !s.isNearDoubt(cell) })
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		for _, cell := range cells {
			if loop.Move(cell, s.flipsWorthTrying(cell)) && s.knowEdgesOf(loop.Flipped) {
				news = true
			}
		}
	}
}

// flipsWorthTrying is few for a cell whose move could only make room for others.
func (s *Solver) flipsWorthTrying(cell place) int {
	const few, many = 3, 5 // the cost multiplies with each flip, and longer moves are left to the engine
	if s.hasDoubtfulEdge(cell) {
		return many
	}
	return few
}

func (s *Solver) hasKnownEdge(cell place) bool { return s.Around(s.states, cell) != 0 }

// hasDoubtfulEdge reports whether a cell has an open edge on which the known solutions agree.
func (s *Solver) hasDoubtfulEdge(cell place) bool {
	for _, step := range s.Steps {
		if s.seen[cell+step] != lattice.Either && s.IsOpen(cell+step) {
			return true
		}
	}
	return false
}

func (s *Solver) isNearDoubt(cell place) bool {
	for side, step := range s.Steps {
		for _, near := range [...]place{cell + 2*step, cell + 2*s.Diagonal(side)} {
			if s.Roles[near] == lattice.Cell && s.hasDoubtfulEdge(near) {
				return true
			}
		}
	}
	return s.hasDoubtfulEdge(cell)
}

// knowEdgesOf notes how the known solution passes some cells, and reports whether that was news.
func (s *Solver) knowEdgesOf(cells []place) (news bool) {
	for _, cell := range cells {
		for _, step := range s.Steps {
			state := s.inSolution(cell, step)
			news = news || s.seen[cell+step]&state == 0
			s.seen[cell+step] |= state
		}
	}
	return news
}

// inSolution returns the state that the known solution gives to the edge a step from a cell.
func (s *Solver) inSolution(cell, step place) lattice.State {
	if s.solution[cell] != s.solution[cell+2*step] {
		return lattice.Line
	}
	return lattice.Cross
}
