package deduce

import "puzzlebench/solvers/slink/internal/lattice"

// loops follows the paths drawn, with their lengths as their weights.
type loops struct {
	lattice.Chains
	progress
}

type progress struct {
	joined   int   // how much of the trail has been followed
	lines    int32 // among those
	served   int32 // the lines that they give to clues
	closable place // an end of the only path, while closing it would be a solution
}

// byLoops takes one step about loops. No dot may have more than two lines.
func (s *Solver) byLoops() bool {
	l := &s.loops
	for l.joined < len(s.trail) {
		edge := s.trail[l.joined]
		l.joined++
		if s.states[edge] != lattice.Line {
			continue
		}
		along, across := s.Axes(edge)
		l.lines++
		l.served += s.CluesBeside(edge, across)
		if other, chain, length := l.Across(edge - along); other == edge+along {
			return s.closeLoop(edge, chain, length+1)
		}
		end, _, _ := l.Join(edge, along, 1)
		if s.keepOpen(end) {
			return true
		}
	}
	if end := l.closable; end != noPlace {
		l.closable = noPlace
		if s.keepOpen(end) {
			return true
		}
	}
	return s.open == 0 && l.lines == 0 && s.conclude(NoLine, s.At(1, 1), nil)
}

// keepOpen crosses out the edge between the two ends of a path, unless
// drawing it would finish the puzzle.
func (s *Solver) keepOpen(end place) bool {
	l := &s.loops
	other, chain, length := l.Across(end)
	gap, near := s.Gap(end, other)
	if !near || !s.IsOpen(gap) {
		return false
	}
	_, across := s.Axes(gap)
	if length == l.lines && l.served+s.CluesBeside(gap, across) == s.ClueSum {
		l.closable = end
		s.probes.sawWholeGrid = true
		return false
	}
	s.noteCause(gap, cause{path: chain})
	return s.conclude(EarlyLoop, gap, s.pathBasis(chain, gap), Move{gap, lattice.Cross})
}

func (s *Solver) closeLoop(last place, chain lattice.Chain, length int32) bool {
	l := &s.loops
	lines := l.lines
	for _, edge := range s.trail[l.joined:] {
		if s.states[edge] == lattice.Line {
			lines++
		}
	}
	if length < lines || l.served != s.ClueSum {
		s.probes.contradiction = cause{at: last, path: chain}
		return s.conclude(ShortLoop, last, append(s.pathBasis(chain, last), last))
	}
	s.probes.sawWholeGrid = true
	var rest []Move
	for edge := place(1); edge < s.Size(); edge += 2 {
		if s.IsOpen(edge) {
			rest = append(rest, Move{edge, lattice.Cross})
		}
	}
	return s.conclude(ClosedLoop, last, nil, rest...)
}

// pathBasis returns a path's edges. If closing it would meet every number, it
// adds a line elsewhere, since only that shows the loop to be early.
func (s *Solver) pathBasis(chain lattice.Chain, gap place) []place {
	if s.Record == nil {
		return nil
	}
	path := s.loops.AppendEdges(nil, chain, 0)
	served := int32(0)
	for _, edge := range append(path, gap) {
		_, across := s.Axes(edge)
		served += s.CluesBeside(edge, across)
	}
	if served != s.ClueSum {
		return path
	}
	within := map[place]bool{gap: true}
	for _, edge := range path {
		within[edge] = true
	}
	for _, edge := range s.trail {
		if s.states[edge] == lattice.Line && !within[edge] {
			return append(path, edge)
		}
	}
	return path
}

// byDoor ends a grid that has no solution, if a door is the cause.
func (s *Solver) byDoor() bool {
	if s.solution != nil {
		return false
	}
	step, found := s.FindDoor()
	return found && s.conclude(step.Rule, step.At, step.Basis)
}

// FindDoor looks for two places that need the loop, and that no loop can both pass.
func (s *Solver) FindDoor() (step Step, found bool) {
	var pieces lattice.Pieces
	pieces.Split(&s.Lattice, s.states)
	first, apart := pieces.Needs()
	if apart.Piece == 0 {
		return Step{}, false
	}
	needs := []place{first.At, apart.At}
	if door := pieces.PartAround(apart, first.Piece).Door; door != noPlace {
		return Step{Rule: Door, At: door, Basis: needs}, true
	}
	return Step{Rule: NoDoor, At: apart.At, Basis: needs}, true
}
