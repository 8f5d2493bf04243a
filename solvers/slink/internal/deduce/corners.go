package deduce

import "puzzlebench/solvers/slink/internal/lattice"

// A pair is two edges that meet at a corner of a cell.
type pair [2]place

// own returns a cell's two edges at a corner.
func (s *Solver) own(cell place, corner int) pair {
	return pair{cell + s.Steps[corner&3], cell + s.Steps[(corner+1)&3]}
}

// exits returns the two edges at a corner's dot that are not the cell's.
func (s *Solver) exits(cell place, corner int) pair { return s.own(cell+s.Diagonal(corner), corner) }

func (s *Solver) isShut(p pair) bool {
	return s.states[p[0]] == lattice.Cross && s.states[p[1]] == lattice.Cross
}

func (s *Solver) isEntered(exits pair) bool {
	return s.states[exits[0]]|s.states[exits[1]] == lattice.Line|lattice.Cross
}

func (s *Solver) decidePair(rule Rule, cell place, basis []place, p pair, state lattice.State) bool {
	return s.conclude(rule, cell, basis, Move{p[0], state}, Move{p[1], state})
}

// byCorners tries the statement's rules about a number's corners and neighbours.
func (s *Solver) byCorners(cell place) bool {
	for corner := range 4 {
		var stepped bool
		switch s.Clues[cell] {
		case 1:
			stepped = s.cornerOfOne(cell, corner)
		case 2:
			stepped = s.cornerOfTwo(cell, corner)
		case 3:
			stepped = s.threesSideBySide(cell, corner) || s.cornerOfThree(cell, corner)
		}
		if stepped {
			return true
		}
	}
	return false
}

func (s *Solver) cornerOfOne(cell place, corner int) bool {
	exits, own := s.exits(cell, corner), s.own(cell, corner)
	basis, opposite := []place{cell, exits[0], exits[1]}, cell+2*s.Diagonal(corner+2)
	return s.isShut(exits) && s.decidePair(11, cell, basis, own, lattice.Cross) ||
		s.isEntered(exits) && s.decidePair(15, cell, basis, s.own(cell, corner+2), lattice.Cross) ||
		s.Clues[opposite] == 3 && s.isShut(own) &&
			s.decidePair(13, cell, []place{cell, opposite, own[0], own[1]}, s.exits(opposite, corner+2), lattice.Cross)
}

func (s *Solver) cornerOfTwo(cell place, corner int) bool {
	exits := s.exits(cell, corner)
	// leave draws the one way out that is left at another corner.
	leave := func(rule Rule, other int) bool {
		ways := s.exits(cell, other)
		for i, way := range ways {
			if s.states[way] == lattice.Cross {
				return s.conclude(rule, cell, []place{cell, exits[0], exits[1], way, cell + s.Diagonal(other)}, Move{ways[1-i], lattice.Line})
			}
		}
		return false
	}
	return s.isShut(exits) && (leave(10, corner+1) || leave(10, corner+3)) || s.isEntered(exits) && leave(14, corner+2)
}

func (s *Solver) cornerOfThree(cell place, corner int) bool {
	exits, own := s.exits(cell, corner), s.own(cell, corner)
	basis, opposite := []place{cell, exits[0], exits[1]}, cell+2*s.Diagonal(corner+2)
	if s.Clues[opposite] == 3 {
		far := s.own(opposite, corner+2)
		if s.conclude(5, cell, []place{cell, opposite},
			Move{own[0], lattice.Line}, Move{own[1], lattice.Line}, Move{far[0], lattice.Line}, Move{far[1], lattice.Line}) {
			return true
		}
	}
	return s.isShut(exits) && s.decidePair(9, cell, basis, own, lattice.Line) ||
		s.isEntered(exits) && s.decidePair(12, cell, basis, s.own(cell, corner+2), lattice.Line) ||
		s.Clues[opposite] == 1 && s.isShut(exits) &&
			s.decidePair(13, cell, []place{cell, opposite, exits[0], exits[1]}, s.own(opposite, corner+2), lattice.Cross)
}

// mostFromDomino is the most lines that a loop round two cells gives to clues.
const mostFromDomino = 12

// threesSideBySide is rule 4. Its shared edge is left alone if a loop round
// just those two cells would be a solution.
func (s *Solver) threesSideBySide(cell place, side int) bool {
	step := s.Steps[side]
	other := cell + 2*step
	if s.Clues[other] != 3 {
		return false
	}
	moves := []Move{{cell - step, lattice.Line}, {other + step, lattice.Line}, {cell + step, lattice.Line}}
	if s.ClueSum <= mostFromDomino {
		domino := make(lattice.Region, s.Size())
		if domino[cell], domino[other] = true, true; s.Meets(s.Outline(domino)) {
			moves = moves[:2]
		}
	}
	return s.conclude(4, cell, []place{cell, other}, moves...)
}
