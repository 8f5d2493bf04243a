package engine

import (
	"puzzlebench/solvers/slink/internal/lattice"
)

// propagate draws the consequences of the trail, and reports false at a conflict.
func (e *engine) propagate() bool {
	for e.propagated < len(e.trail) {
		l := e.trail[e.propagated]
		e.propagated++
		e.work++
		var ok bool
		if p := l.place(); lattice.IsSite(p) {
			ok = e.propagateCell(p, l.value()) && e.propagateTwos(p, l.value())
		} else {
			ok = e.propagateEdge(p, l.value())
		}
		if !ok {
			return false
		}
		if e.clauses.watched[l.not()] != 0 && !e.propagateClauses(l.not()) {
			return false
		}
	}
	return true
}

func (e *engine) propagateEdge(edge place, value lattice.State) bool {
	along, across := e.Axes(edge)
	a, b := edge-across, edge+across
	ok := e.propagateSite(edge-along) && e.propagateSite(edge+along) &&
		(e.Clues[a] == lattice.Blank || e.propagateSite(a)) &&
		(e.Clues[b] == lattice.Blank || e.propagateSite(b))
	if !ok || value == lattice.Line && !e.extendPath(edge, along, across) {
		return false
	}
	return !e.colouring || e.colourAcross(edge, across, value)
}

// colourAcross spreads a colour over an edge that has become known.
func (e *engine) colourAcross(edge, across place, value lattice.State) bool {
	a, b := edge-across, edge+across
	sideOfA, sideOfB := int32(lattice.East), int32(lattice.West) // that the edge is on
	if across != 1 {
		sideOfA, sideOfB = lattice.South, lattice.North
	}
	switch colourA, colourB := e.values[a], e.values[b]; {
	case colourA != lattice.Unknown && e.Roles[b] == lattice.Cell:
		return e.imply(b, beyond(colourA, value), byColour.with(sideOfB))
	case colourB != lattice.Unknown:
		return e.imply(a, beyond(colourB, value), byColour.with(sideOfA))
	}
	return true
}

// beyond returns the colour on the other side of an edge: the opposite across
// a Line, and the same across a Cross. Since colours are stored as those two
// states, it equally gives the edge between two colours.
func beyond(colour, edge lattice.State) lattice.State {
	return colour ^ ((edge & lattice.Line) * lattice.Either)
}

// propagateCell spreads a colour over known edges, and decides the edges
// toward known colours.
func (e *engine) propagateCell(cell place, colour lattice.State) bool {
	for side, step := range &e.Steps {
		edge, other := e.values[cell+step], e.values[cell+2*step]
		switch {
		case edge == lattice.Unknown && other != lattice.Unknown:
			e.assign(cell+step, beyond(colour, other), byColour)
		case edge != lattice.Unknown && other == lattice.Unknown:
			e.assign(cell+2*step, beyond(colour, edge), byColour.with(int32(lattice.OppositeSide(side))))
		case edge != lattice.Unknown && other != beyond(colour, edge):
			return e.imply(cell+step, lattice.Opposite(edge), byColour)
		}
	}
	return true
}

// propagateSite decides the edges on which a site's remaining patterns agree.
func (e *engine) propagateSite(site place) bool {
	sides := e.Around(e.values, site)
	patterns := e.patterns[site] & lattice.Agreeing(sides)
	if patterns == 0 {
		e.conflict = e.appendSiteCauses(e.conflict[:0], site, sides, e.patterns[site])
		return false
	}
	if forced := lattice.Forced(patterns) &^ sides; forced != 0 {
		e.assignForced(site, sides, forced)
	}
	return true
}

// sideBits is the room for a side in the detail of a bySite reason.
const sideBits = 2

func (e *engine) assignForced(site place, sides, forced lattice.Sides) {
	for ; forced != 0; forced &= forced - 1 {
		side, state := lattice.FirstKnown(forced)
		e.assign(site+e.Steps[side], state, bySite.with(int32(sides)<<sideBits|int32(side)))
	}
}

// appendSiteCauses appends, negated, as few of a site's known edges as it
// takes to rule out the patterns given.
func (e *engine) appendSiteCauses(clause []literal, site place, sides lattice.Sides, patterns lattice.Patterns) []literal {
	for side, step := range &e.Steps {
		without := sides &^ (lattice.Either << (lattice.BitsPerSide * side))
		switch {
		case without == sides:
		case patterns&lattice.Agreeing(without) == 0:
			sides = without
		default:
			clause = append(clause, e.current(site+step).not())
		}
	}
	return clause
}

// appendAntecedents appends the other literals, all false, of the clause that implied l.
func (e *engine) appendAntecedents(clause []literal, l literal, why reason) []literal {
	p := l.place()
	detail := why.detail()
	switch why.source() {
	case bySite:
		side := int(detail & (1<<sideBits - 1))
		site := p - e.Steps[side]
		against := e.patterns[site] & lattice.Agreeing(lattice.OnSide(l.not().value(), side))
		return e.appendSiteCauses(clause, site, lattice.Sides(detail>>sideBits), against)
	case byColour:
		if !lattice.IsSite(p) {
			_, across := e.Axes(p)
			return append(clause, e.current(p-across).not(), e.current(p+across).not())
		}
		step := e.Steps[detail]
		return append(clause, e.current(p+step).not(), e.current(p+2*step).not())
	case byChain:
		return e.appendPath(clause, detail)
	case byTwo:
		return e.appendPair(clause, p, detail)
	case byRing:
		return append(clause, e.enclosure.reason(detail)...)
	case byClause:
		for _, other := range e.clauses.literals(detail) {
			if other != l {
				clause = append(clause, other)
			}
		}
	}
	return clause
}
