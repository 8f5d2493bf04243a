package deduce

import "puzzlebench/solvers/slink/internal/lattice"

// byStatement takes one step by the 15 rules, those that only count first.
// With cluesOnly it looks only where clues were given, not where edges changed.
func (s *Solver) byStatement(cluesOnly bool) bool {
	if !cluesOnly {
		for _, edge := range s.trail[s.queued:] {
			s.queueSitesNear(edge)
		}
	}
	s.queued = len(s.trail)
	return s.byQueuedCounts() || s.byQueuedCorners()
}

// queueSitesNear queues the sites at which a newly decided edge may allow a step.
func (s *Solver) queueSitesNear(edge place) {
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

func (s *Solver) byQueuedCounts() bool {
	for {
		site, ok := s.counting.pop(s.probes.supposing)
		if !ok {
			return false
		}
		if s.Roles[site] == lattice.Dot && s.countAtDot(site) {
			return true
		}
		if s.Clues[site] != lattice.Blank && s.countAtClue(site) {
			return true
		}
	}
}

func (s *Solver) byQueuedCorners() bool {
	for {
		cell, ok := s.corners.pop(s.probes.supposing)
		if !ok {
			return false
		}
		if s.Clues[cell] > 0 && s.byCorners(cell) {
			s.corners.push(cell) // another of its corners may allow a step too
			return true
		}
	}
}

func (s *Solver) countAtClue(cell place) bool {
	sides := s.Around(s.states, cell)
	clue := int(s.Clues[cell])
	lines, crosses := lattice.CountOf(sides, lattice.Line), lattice.CountOf(sides, lattice.Cross)
	switch {
	case lines > clue:
		return s.fill(TooManyLines, cell, lattice.Line, lattice.Unknown)
	case lattice.SideCount-crosses < clue:
		return s.fill(TooFewEdges, cell, lattice.Cross, lattice.Unknown)
	case lines+crosses == lattice.SideCount:
		return false
	case clue == 0:
		return s.fill(ZeroClue, cell, lattice.Line, lattice.Cross)
	case lattice.SideCount-crosses == clue:
		return s.fill(ClueNeedsTheRest, cell, lattice.Cross, lattice.Line)
	case lines == clue:
		return s.fill(ClueHasItsLines, cell, lattice.Line, lattice.Cross)
	}
	return false
}

func (s *Solver) countAtDot(dot place) bool {
	sides := s.Around(s.states, dot)
	lines, crosses := lattice.CountOf(sides, lattice.Line), lattice.CountOf(sides, lattice.Cross)
	switch {
	case lines > 2:
		return s.fill(Branch, dot, lattice.Line, lattice.Unknown)
	case lines == 1 && crosses == 3:
		return s.fill(DeadEnd, dot, lattice.Either, lattice.Unknown)
	case lines+crosses == lattice.SideCount:
		return false
	case lines == 1 && crosses == 2:
		return s.fill(OnlyWayOn, dot, lattice.Either, lattice.Line)
	case lines == 2:
		return s.fill(DotHasItsLines, dot, lattice.Line, lattice.Cross)
	case crosses == 3:
		return s.fill(NoWayOn, dot, lattice.Cross, lattice.Cross)
	}
	return false
}

// fill gives a site's open edges a state. The step rests on the edges whose state
// is among those in because. With Unknown for state it makes no move.
func (s *Solver) fill(rule Rule, site place, because, state lattice.State) bool {
	basis := append(make([]place, 0, 1+lattice.SideCount), site)
	moves := make([]Move, 0, lattice.SideCount)
	for _, step := range s.Steps {
		if edge := site + step; s.states[edge]&because != 0 {
			basis = append(basis, edge)
		} else if state != lattice.Unknown {
			moves = append(moves, Move{edge, state})
		}
	}
	return s.conclude(rule, site, basis, moves...)
}
