package engine

import "puzzlebench/solvers/slink/internal/lattice"

// checkDoors reports false, and sets the conflict, if the loop is needed in two
// places that only a door joins: one edge or dot, which it cannot pass twice.
// Clause learning would try every path on one side of the door instead.
func (e *engine) checkDoors() bool {
	e.pieces.Split(&e.Lattice, e.values)
	first, apart := e.pieces.Needs()
	if apart.Piece != 0 {
		e.conflict = e.appendNeed(e.conflict[:0], apart.At)
		e.conflict = e.appendNeed(e.conflict, first.At)
		for _, cross := range e.pieces.PartAround(apart, first.Piece).Fence {
			e.conflict = append(e.conflict, is(cross, lattice.Line))
		}
		return e.fail(apart.At)
	}
	if first.Piece != 0 && e.level() == 0 {
		e.crossOutBeyond(first.Piece)
	}
	return true
}

// appendNeed appends, negated, a line, or the crosses that leave a number's edges in one piece.
func (e *engine) appendNeed(clause []literal, at place) []literal {
	if !lattice.IsSite(at) {
		return append(clause, is(at, lattice.Cross))
	}
	for _, step := range &e.Steps {
		if e.values[at+step] == lattice.Cross {
			clause = append(clause, is(at+step, lattice.Line))
		}
	}
	return clause
}

// crossOutBeyond crosses out the edges of all pieces but the loop's. No decision may be standing.
func (e *engine) crossOutBeyond(piece int32) {
	for edge := place(1); edge < e.Size(); edge += 2 {
		if e.values[edge] == lattice.Unknown && e.pieces.Of(edge) != piece {
			e.assign(edge, lattice.Cross, decided)
		}
	}
}

// doorsIfDue looks for doors once conflicts mount: after each restart, and between
// decisions seldom enough to take a small share of the time.
func (e *engine) doorsIfDue() bool {
	isDue := e.conflicts >= e.pace.doorConflicts && e.work >= e.due.doorsAt
	// A door that rests on no decision is found at once after a restart, and slowly before it.
	if !isDue || e.conflicts >= e.due.restartAt || e.propagated < len(e.trail) {
		return true
	}
	if !e.checkDoors() {
		return false
	}
	e.due.doorsAt = e.work + e.pace.doorsInterval*int(e.Size())
	return true
}
