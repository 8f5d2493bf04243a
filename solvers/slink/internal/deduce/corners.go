package deduce

import "puzzlebench/solvers/slink/internal/lattice"

// A pair is two edges that meet at a corner of a cell.
type pair [2]place

// own returns a cell's two edges at a corner.
func (s *Solver) own(cell place, corner int) pair {
	return pair{cell + s.Step(corner), cell + s.Step(corner+1)}
}

// exits returns the two edges at a corner's dot that are not the cell's.
func (s *Solver) exits(cell place, corner int) pair { return s.own(cell+s.Diagonal(corner), corner) }

// isShut reports whether both edges are crossed out.
func (s *Solver) isShut(p pair) bool {
	return s.states[p[0]] == lattice.Cross && s.states[p[1]] == lattice.Cross
}

// isEntered reports whether one exit is a line and the other is crossed out.
func (s *Solver) isEntered(exits pair) bool {
	return s.states[exits[0]]|s.states[exits[1]] == lattice.Either
}

func (s *Solver) decidePair(rule Rule, cell place, basis []place, p pair, state lattice.State) bool {
	return s.conclude(rule, cell, basis, Move{p[0], state}, Move{p[1], state})
}

// byCorners tries the statement's rules about a number's corners and neighbours.
func (s *Solver) byCorners(cell place) bool {
	for corner := range lattice.SideCount {
		var stepped bool
		switch s.Clues[cell] {
		case 1:
			stepped = s.cornerOfOne(cell, corner)
		case 2:
			stepped = s.cornerOfTwo(cell, corner)
		case 3:
			stepped = s.sideOfThree(cell, corner) || s.cornerOfThree(cell, corner)
		}
		if stepped {
			return true
		}
	}
	return false
}

func (s *Solver) cornerOfOne(cell place, corner int) bool {
	far := lattice.OppositeSide(corner)
	exits, own := s.exits(cell, corner), s.own(cell, corner)
	basis := []place{cell, exits[0], exits[1]}
	if s.isShut(exits) && s.decidePair(ShutCornerOfOne, cell, basis, own, lattice.Cross) {
		return true
	}
	if s.isEntered(exits) && s.decidePair(EnteredCornerOfOne, cell, basis, s.own(cell, far), lattice.Cross) {
		return true
	}
	diagonal := cell + 2*s.Diagonal(far)
	if s.Clues[diagonal] != 3 || !s.isShut(own) {
		return false
	}
	basis = []place{cell, diagonal, own[0], own[1]}
	return s.decidePair(ThreeAndOneOnDiagonal, cell, basis, s.exits(diagonal, far), lattice.Cross)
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
	if s.isShut(exits) {
		next, previous := corner+1, corner+lattice.SideCount-1
		return leave(ShutCornerOfTwo, next) || leave(ShutCornerOfTwo, previous)
	}
	return s.isEntered(exits) && leave(EnteredCornerOfTwo, lattice.OppositeSide(corner))
}

func (s *Solver) cornerOfThree(cell place, corner int) bool {
	far := lattice.OppositeSide(corner)
	exits, own := s.exits(cell, corner), s.own(cell, corner)
	diagonal := cell + 2*s.Diagonal(far)
	if s.Clues[diagonal] == 3 {
		other := s.own(diagonal, far)
		if s.conclude(ThreesOnDiagonal, cell, []place{cell, diagonal},
			Move{own[0], lattice.Line}, Move{own[1], lattice.Line}, Move{other[0], lattice.Line}, Move{other[1], lattice.Line}) {
			return true
		}
	}
	basis := []place{cell, exits[0], exits[1]}
	if s.isShut(exits) && s.decidePair(ShutCornerOfThree, cell, basis, own, lattice.Line) {
		return true
	}
	if s.isEntered(exits) && s.decidePair(EnteredCornerOfThree, cell, basis, s.own(cell, far), lattice.Line) {
		return true
	}
	if s.Clues[diagonal] != 1 || !s.isShut(exits) {
		return false
	}
	basis = []place{cell, diagonal, exits[0], exits[1]}
	return s.decidePair(ThreeAndOneOnDiagonal, cell, basis, s.own(diagonal, far), lattice.Cross)
}

// sideOfThree looks for another 3 beside a 3. Their shared edge is left alone
// if a loop round just those two cells would be a solution.
func (s *Solver) sideOfThree(cell place, side int) bool {
	step := s.Steps[side]
	other := cell + 2*step
	if s.Clues[other] != 3 {
		return false
	}
	basis := []place{cell, other}
	before, after := Move{cell - step, lattice.Line}, Move{other + step, lattice.Line}
	if s.isSolvedByDomino(cell, other) {
		return s.conclude(ThreesSideBySide, cell, basis, before, after)
	}
	return s.conclude(ThreesSideBySide, cell, basis, before, after, Move{cell + step, lattice.Line})
}

// isSolvedByDomino reports whether the loop round two cells meets every clue.
func (s *Solver) isSolvedByDomino(cell, other place) bool {
	if s.ClueSum > lattice.MostFromDomino {
		return false
	}
	domino := make(lattice.Region, s.Size())
	domino[cell], domino[other] = true, true
	return s.Meets(s.Outline(domino))
}
