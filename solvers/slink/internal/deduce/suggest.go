package deduce

import (
	"context"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// Suggest returns a step worth telling a player whose last move was at a place,
// or one without moves if nothing is forced. Crosses that only take counting are
// passed over; implied are those that the step needs. The position must have a solution.
func (s *Solver) Suggest(ctx context.Context, near lattice.Place) (step Step, implied []lattice.Place, err error) {
	s.focus = near
	plain := s.crossPlainly()
	step, found := s.bestByStatement()
	if !found {
		slices.SortStableFunc(s.parity.work.sites, func(a, b place) int { return s.distance(b) - s.distance(a) })
		s.Record = func(first Step) bool {
			step = first
			return false
		}
		err = s.Run(ctx, Searches)
	}
	for _, needed := range neededBy(plain, step.Basis) {
		for _, move := range needed.Moves {
			implied = append(implied, move.Edge)
		}
	}
	return step, implied, err
}

// crossPlainly takes every step that counts and draws no line.
func (s *Solver) crossPlainly() (taken []Step) {
	var sites worklist
	for site := place(0); site < s.Size(); site += 2 {
		sites.push(site)
	}
	for site, ok := sites.pop(true); ok; site, ok = sites.pop(true) {
		step, found := s.preview(s.countAt, site)
		if !found || step.DrawsLine() {
			continue
		}
		taken = append(taken, step)
		for _, move := range step.Moves {
			s.set(move.Edge, move.State)
			along, _ := s.Axes(move.Edge)
			sites.push(move.Edge - along)
			sites.push(move.Edge + along)
		}
	}
	return taken
}

// bestByStatement chooses among the steps that the 15 rules allow now.
func (s *Solver) bestByStatement() (best Step, found bool) {
	for site := place(0); site < s.Size(); site += 2 {
		step, ok := s.preview(s.countAt, site)
		if !ok && s.Clues[site] > 0 {
			step, ok = s.preview(s.byCorners, site)
			ok = ok && !slices.ContainsFunc(step.Moves, s.isCounted)
		}
		if ok && (!found || s.detour(step) < s.detour(best)) {
			best, found = step, true
		}
	}
	return best, found
}

// isCounted reports whether counting at a dot or a number makes a move, which then needs no pattern.
func (s *Solver) isCounted(move Move) bool {
	for _, side := range s.Steps {
		if step, ok := s.preview(s.countAt, move.Edge+side); ok && slices.Contains(step.Moves, move) {
			return true
		}
	}
	return false
}

// detour is how far a step is from the player, counting one that draws no line as further.
func (s *Solver) detour(step Step) int {
	const worthOfLine = 8 // half-cells
	if step.DrawsLine() {
		return s.distance(step.At)
	}
	return s.distance(step.At) + worthOfLine
}

// preview returns the step that a technique would take at a site, without taking it.
func (s *Solver) preview(technique func(site place) bool, site place) (step Step, found bool) {
	s.Record = func(taken Step) bool {
		step = taken
		return true
	}
	found = technique(site)
	for _, move := range step.Moves {
		s.states[move.Edge] = lattice.Unknown
	}
	s.trail = s.trail[:len(s.trail)-len(step.Moves)]
	s.open += len(step.Moves)
	return step, found
}

func (s *Solver) countAt(site place) bool {
	if s.Roles[site] == lattice.Dot {
		return s.countAtDot(site)
	}
	return s.Clues[site] != lattice.Blank && s.countAtClue(site)
}

// distance returns how many half-cells a place is from the focus, or 0 without one.
func (s *Solver) distance(p place) int {
	if s.focus == noPlace {
		return 0
	}
	y, x := s.Coordinates(p)
	focusY, focusX := s.Coordinates(s.focus)
	return max(y-focusY, focusY-y) + max(x-focusX, focusX-x)
}

// costOf weighs the length of an argument against its distance from the focus.
func (s *Solver) costOf(length int, at place) int {
	const worthOfLink = 16 // half-cells
	return length*worthOfLink + s.distance(at)
}
