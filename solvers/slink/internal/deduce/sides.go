package deduce

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// sides is the memory that crossings searches in.
type sides struct {
	from  []place // by cell: the edge that a search reached it over
	queue []place
}

// A sidesStep is a deduction from two cells being in one group.
type sidesStep struct {
	rule  Rule
	at    place
	cells [2]place
	moves []Move
}

// bySides reasons about inside and outside.
func (s *Solver) bySides() bool {
	if s.open == 0 {
		return false
	}
	s.updateGroups()
	const mostCompared = 12
	var found []sidesStep
	for cell := range s.groups.marked {
		before := len(found)
		if s.Roles[cell] == lattice.Cell && !lattice.AllKnown(s.Around(s.states, cell)) {
			found = s.appendSidesSteps(found, cell)
		}
		if len(found) == before {
			s.groups.unmark(cell)
		}
		if s.Record != nil && s.focus == noPlace && len(found) >= mostCompared {
			break
		}
	}
	if s.Record == nil || len(found) == 0 {
		for _, step := range found {
			s.conclude(step.rule, step.at, nil, step.moves...)
		}
		return len(found) > 0
	}
	if s.focus != noPlace {
		slices.SortStableFunc(found, func(a, b sidesStep) int { return s.distance(a.at) - s.distance(b.at) })
		found = found[:min(len(found), mostCompared)]
	}
	return s.concludeShortest(found)
}

// concludeShortest takes the step whose two cells have the fewest edges between them.
func (s *Solver) concludeShortest(found []sidesStep) bool {
	var best sidesStep
	var shortest []place
	for i, step := range found {
		basis := s.crossings(step.cells[0], step.cells[1])
		if i == 0 || s.costOf(len(basis), step.at) < s.costOf(len(shortest), best.at) {
			best, shortest = step, basis
		}
	}
	s.details = &Details{Compared: best.cells, Differ: s.groups.of(best.cells[0]).label != s.groups.of(best.cells[1]).label}
	for _, edge := range shortest {
		s.details.Crossed = append(s.details.Crossed, Move{edge, s.states[edge]})
	}
	for _, cell := range best.cells {
		if s.Roles[cell] == lattice.Cell {
			shortest = append(shortest, cell)
		}
	}
	if best.rule == SidesOfClue {
		shortest = append(shortest, best.at)
		for _, step := range s.Steps {
			if !s.IsOpen(best.at + step) {
				shortest = append(shortest, best.at+step)
			}
		}
	}
	return s.conclude(best.rule, best.at, shortest, best.moves...)
}

func (s *Solver) appendSidesSteps(found []sidesStep, cell place) []sidesStep {
	g := &s.groups
	patterns := s.Allowed(cell) & lattice.Agreeing(s.Around(s.states, cell))
	for i, step := range s.Steps {
		edge := cell + step
		a := cell + 2*step
		if !s.IsOpen(edge) {
			continue
		}
		if differ := g.of(a).label ^ g.of(cell).label; differ <= otherSideBit {
			move := Move{edge, lattice.Decided(lattice.State(differ))}
			found = append(found, sidesStep{Sides, edge, [2]place{cell, a}, []Move{move}})
		}
		for j := i + 1; j < lattice.SideCount && s.Clues[cell] != lattice.Blank; j++ {
			b := cell + 2*s.Steps[j]
			differ := g.of(a).label ^ g.of(b).label
			if differ > otherSideBit || !s.IsOpen(cell+s.Steps[j]) {
				continue
			}
			fitting := patternsAlikeOn(i, j)
			if differ == otherSideBit {
				fitting = ^fitting
			}
			if moves := s.appendForced(nil, cell, patterns&fitting); len(moves) > 0 {
				found = append(found, sidesStep{SidesOfClue, cell, [2]place{a, b}, moves})
			}
		}
	}
	return found
}

// patternsAlikeOn returns the patterns in which two sides have the same state.
func patternsAlikeOn(side, other int) lattice.Patterns {
	lines := lattice.OnSide(lattice.Line, side) | lattice.OnSide(lattice.Line, other)
	crosses := lattice.OnSide(lattice.Cross, side) | lattice.OnSide(lattice.Cross, other)
	return lattice.Agreeing(lines) | lattice.Agreeing(crosses)
}

// appendForced appends the open edges of a site on which some patterns agree.
func (s *Solver) appendForced(moves []Move, site place, patterns lattice.Patterns) []Move {
	forced := lattice.Forced(patterns) &^ s.Around(s.states, site)
	for side, step := range s.Steps {
		if state := lattice.StateOf(forced, side); state != lattice.Unknown {
			moves = append(moves, Move{site + step, state})
		}
	}
	return moves
}

// marginCells appends the cells just outside the grid.
func (s *Solver) marginCells(cells []place) []place {
	for row := range s.Rows {
		cells = append(cells, s.At(2*row+1, -1), s.At(2*row+1, 2*s.Cols+1))
	}
	for col := range s.Cols {
		cells = append(cells, s.At(-1, 2*col+1), s.At(2*s.Rows+1, 2*col+1))
	}
	return cells
}

// isKnownEdge also takes the places beyond a margin cell, which may be off the array.
func (s *Solver) isKnownEdge(p place) bool {
	return p > 0 && p < s.Size() && s.IsEdge(p) && !s.IsOpen(p)
}

// crossings returns the fewest known edges that lead from one cell to another.
func (s *Solver) crossings(start, goal place) (edges []place) {
	g := &s.sides
	g.from = lattice.Zeroed(g.from, int(s.Size()))
	g.queue = append(g.queue[:0], start)
	g.from[start] = start
	exit := noPlace // the margin cell reached first, from which all others are no step away
	for i := 0; g.from[goal] == noPlace; i++ {
		cell := g.queue[i]
		if exit == noPlace && s.Roles[cell] == lattice.Margin {
			exit = cell
			others := slices.DeleteFunc(s.marginCells(nil), func(other place) bool { return g.from[other] != noPlace })
			for _, other := range others {
				g.from[other] = other
			}
			g.queue = slices.Insert(g.queue, i+1, others...)
		}
		for _, step := range s.Steps {
			if s.isKnownEdge(cell+step) && g.from[cell+2*step] == noPlace {
				g.from[cell+2*step] = cell + step
				g.queue = append(g.queue, cell+2*step)
			}
		}
	}
	for cell := goal; cell != start; {
		if edge := g.from[cell]; edge == cell {
			cell = exit
		} else {
			edges = append(edges, edge)
			cell += 2 * (edge - cell) // back across the edge
		}
	}
	return edges
}
