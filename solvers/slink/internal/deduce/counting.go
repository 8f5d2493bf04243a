package deduce

import "puzzlebench/solvers/slink/internal/lattice"

// byStatement takes one step by the 15 rules, those that only count first.
// With skipNews it looks only where clues were given, not where edges changed.
func (s *Solver) byStatement(skipNews bool) bool {
	for ; s.queued < len(s.trail) && !skipNews; s.queued++ {
		edge := s.trail[s.queued]
		along, across := s.Axes(edge)
		for _, site := range [...]place{edge - across, edge + across, edge - along, edge + along} {
			s.counting.push(site)
		}
		for _, beyond := range [...]place{0, -2 * along, 2 * along} {
			// The cells at both of the edge's dots, unless a dot is on the border.
			if beyond == 0 || s.IsEdge(edge+beyond) {
				s.corners.push(edge + beyond - across)
				s.corners.push(edge + beyond + across)
			}
		}
	}
	s.queued = len(s.trail)
	for site, ok := s.counting.pop(s.probes.supposing); ok; site, ok = s.counting.pop(s.probes.supposing) {
		if s.Roles[site] == lattice.Dot && s.countAtDot(site) || s.Clues[site] != lattice.Blank && s.countAtClue(site) {
			return true
		}
	}
	for cell, ok := s.corners.pop(s.probes.supposing); ok; cell, ok = s.corners.pop(s.probes.supposing) {
		if s.Clues[cell] > 0 && s.byCorners(cell) {
			s.corners.push(cell) // there may be more to it
			return true
		}
	}
	return false
}

func (s *Solver) countAtClue(cell place) bool {
	sides, clue := s.Around(s.states, cell), int(s.Clues[cell])
	lines, crosses := lattice.CountOf(sides, lattice.Line), lattice.CountOf(sides, lattice.Cross)
	switch {
	case lines > clue:
		return s.fill(TooManyLines, cell, lattice.Line, lattice.Unknown)
	case 4-crosses < clue:
		return s.fill(TooFewEdges, cell, lattice.Cross, lattice.Unknown)
	case lines+crosses == 4:
		return false
	case clue == 0:
		return s.fill(1, cell, lattice.Line, lattice.Cross)
	case 4-crosses == clue:
		return s.fill(2, cell, lattice.Cross, lattice.Line)
	case lines == clue:
		return s.fill(3, cell, lattice.Line, lattice.Cross)
	}
	return false
}

func (s *Solver) countAtDot(dot place) bool {
	const either = lattice.Line | lattice.Cross
	sides := s.Around(s.states, dot)
	switch lines, crosses := lattice.CountOf(sides, lattice.Line), lattice.CountOf(sides, lattice.Cross); {
	case lines > 2:
		return s.fill(Branch, dot, lattice.Line, lattice.Unknown)
	case lines == 1 && crosses == 3:
		return s.fill(DeadEnd, dot, either, lattice.Unknown)
	case lines+crosses == 4:
		return false
	case lines == 1 && crosses == 2:
		return s.fill(6, dot, either, lattice.Line)
	case lines == 2:
		return s.fill(7, dot, lattice.Line, lattice.Cross)
	case crosses == 3:
		return s.fill(8, dot, lattice.Cross, lattice.Cross)
	}
	return false
}

// fill gives a site's open edges a state, on the strength of its edges that are in another.
func (s *Solver) fill(rule Rule, site place, because, state lattice.State) bool {
	basis, moves := append(make([]place, 0, 5), site), make([]Move, 0, 4)
	for _, step := range s.Steps {
		if edge := site + step; s.states[edge]&because != 0 {
			basis = append(basis, edge)
		} else if state != lattice.Unknown {
			moves = append(moves, Move{edge, state})
		}
	}
	return s.conclude(rule, site, basis, moves...)
}
