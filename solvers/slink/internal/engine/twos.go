package engine

import "puzzlebench/solvers/slink/internal/lattice"

// half is the number 2. Whichever colour a 2 has, half of its neighbours are
// inside and half outside, which can be used before any of its edges is known.
const half = lattice.SideCount / 2

// propagateTwos colours the other neighbours of each 2 beside a cell, if the
// cell is the second of its colour there. It reports false at a conflict.
func (e *engine) propagateTwos(cell place, colour lattice.State) bool {
	for _, step := range &e.Steps {
		two := cell + 2*step
		if e.Clues[two] == half && e.values[two] == lattice.Unknown && !e.balance(two, colour) {
			return false
		}
	}
	return true
}

// balance gives the other colour to the rest of a 2's neighbours, once half have one colour.
func (e *engine) balance(two place, colour lattice.State) bool {
	var pair, found int32 // a bit for the side of each of the first two neighbours of the colour
	for side, step := range &e.Steps {
		if found < half && e.values[two+2*step] == colour {
			pair |= 1 << side
			found++
		}
	}
	if found < half {
		return true
	}
	for side, step := range &e.Steps {
		if pair>>side&1 == 0 && !e.imply(two+2*step, lattice.Opposite(colour), byTwo.with(pair<<sideBits|int32(side))) {
			return false
		}
	}
	return true
}

// appendPair appends, negated, the two neighbours of a 2 that coloured a third.
func (e *engine) appendPair(clause []literal, third place, detail int32) []literal {
	two := third - 2*e.Step(int(detail))
	for side, step := range &e.Steps {
		if detail>>(sideBits+side)&1 == 1 {
			clause = append(clause, e.current(two+2*step).not())
		}
	}
	return clause
}
