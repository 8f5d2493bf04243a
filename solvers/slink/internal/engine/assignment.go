package engine

import "puzzlebench/solvers/slink/internal/lattice"

// A cell's variable takes the same two values as an edge's.
const (
	inside  = lattice.Line
	outside = lattice.Cross
)

// A literal says that the variable at a place has one of its two values. Its
// lowest bit is 0 for Line and 1 for Cross, and the rest is the place.
type literal int32

func is(p place, value lattice.State) literal { return literal(p<<1 | place(value>>1)) }

func (l literal) place() place         { return place(l >> 1) }
func (l literal) value() lattice.State { return lattice.Line + lattice.State(l&1) }
func (l literal) not() literal         { return l ^ 1 }

// A reason says what implied a literal, in as few bits as will let the clause
// behind it be rebuilt. Most never need to be.
type reason int32

const (
	decided  reason = iota
	bySite          // detail: the site's Sides at the time, and the side that the edge is on
	byColour        // detail: for a cell, the side whose edge and neighbour were known
	byChain         // detail: the path that the edge would close
	byClause        // detail: the clause
	byRing          // detail: where the ring is in enclosure.reasons
	byTwo           // detail: the sides of a 2 that had the other colour, and the side that the cell is on
)

// sourceBits is the room for one of the sources above. The detail has the rest.
const sourceBits = 3

func (r reason) with(detail int32) reason { return r | reason(detail<<sourceBits) }
func (r reason) source() reason           { return r & (1<<sourceBits - 1) }
func (r reason) detail() int32            { return int32(r >> sourceBits) }

// An assignment is the values given so far, in order, with their causes.
type assignment struct {
	values     []lattice.State
	causes     []cause
	trail      []literal
	propagated int // how much of the trail has had its consequences drawn
	levels     []levelStart
}

type cause struct {
	level  int32
	reason reason
}

// A levelStart is how things stood before a decision.
type levelStart struct {
	trail int
	joins lattice.Chain
}

func (a *assignment) resetAssignment(size place) {
	a.values = lattice.Zeroed(a.values, int(size))
	a.causes = lattice.Zeroed(a.causes, int(size))
	a.trail = a.trail[:0]
	a.propagated = 0
	a.levels = a.levels[:0]
}

func (a *assignment) level() int32           { return int32(len(a.levels)) }
func (a *assignment) isTrue(l literal) bool  { return a.values[l.place()] == l.value() }
func (a *assignment) isFalse(l literal) bool { return a.isTrue(l.not()) }

// current returns the literal that holds of an assigned variable.
func (a *assignment) current(p place) literal { return is(p, a.values[p]) }

func (a *assignment) assign(p place, value lattice.State, why reason) {
	a.values[p] = value
	a.causes[p] = cause{int32(len(a.levels)), why}
	a.trail = append(a.trail, is(p, value))
}

// imply assigns a value, or reports false and sets the conflict if the
// variable already has the other.
func (e *engine) imply(p place, value lattice.State, why reason) bool {
	switch e.values[p] {
	case lattice.Unknown:
		e.assign(p, value, why)
	case lattice.Opposite(value):
		e.conflict = append(e.conflict[:0], is(p, value))
		e.conflict = e.appendAntecedents(e.conflict, is(p, value), why)
		return false
	}
	return true
}

func (e *engine) decide(l literal) {
	e.levels = append(e.levels, levelStart{len(e.trail), e.paths.Len()})
	e.assign(l.place(), l.value(), decided)
}

// backtrack undoes every level above the one given.
func (e *engine) backtrack(level int32) {
	if level >= e.level() {
		return
	}
	start := e.levels[level]
	for _, l := range e.trail[start.trail:] {
		e.values[l.place()] = lattice.Unknown
		e.order.release(l)
	}
	e.undoWalls(start.trail)
	e.paths.Undo(start.joins)
	e.trail = e.trail[:start.trail]
	e.propagated = start.trail
	e.levels = e.levels[:level]
}
