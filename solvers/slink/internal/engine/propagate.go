package engine

import (
	"math/bits"

	"puzzlebench/solvers/slink/internal/lattice"
)

// propagate draws the consequences of the trail, and reports false at a conflict.
func (e *engine) propagate() bool {
	for e.propagated < len(e.trail) {
		l := e.trail[e.propagated]
		e.propagated++
		e.work++
		if p := l.place(); p&1 == 1 {
			if !e.propagateEdge(p, l.value()) {
				return false
			}
		} else if !e.propagateCell(p, l.value()) {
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
	toward := int32(1) // the side of a that the edge is on
	if across != 1 {
		toward = 2
	}
	switch colourA, colourB := e.values[a], e.values[b]; {
	case colourA != lattice.Unknown && e.Roles[b] == lattice.Cell:
		return e.imply(b, beyond(colourA, value), byColour.with(toward^2))
	case colourB != lattice.Unknown:
		return e.imply(a, beyond(colourB, value), byColour.with(toward))
	}
	return true
}

// beyond returns the colour on the other side of an edge. Since Line is 1 and
// Cross is 2, it equally gives the edge between two colours.
func beyond(colour, edge lattice.State) lattice.State { return colour ^ edge&1*3 }

// propagateCell spreads a colour over known edges, and decides the edges
// toward known colours.
func (e *engine) propagateCell(cell place, colour lattice.State) bool {
	for side, step := range e.Steps {
		edge, other := e.values[cell+step], e.values[cell+2*step]
		switch {
		case edge == lattice.Unknown && other != lattice.Unknown:
			e.assign(cell+step, beyond(colour, other), byColour)
		case edge != lattice.Unknown && other == lattice.Unknown:
			e.assign(cell+2*step, beyond(colour, edge), byColour.with(int32(side^2)))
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
	e.assignForced(site, sides, patterns)
	return true
}

func (e *engine) assignForced(site place, sides lattice.Sides, patterns lattice.Patterns) {
	for news := lattice.Forced(patterns) &^ sides; news != 0; news &= news - 1 {
		bit := bits.TrailingZeros8(news)
		side := bit >> 1 & 3
		e.assign(site+e.Steps[side], lattice.State(bit&1)+1, bySite.with(int32(sides)<<2|int32(side)))
	}
}

// appendSiteCauses appends, negated, as few of a site's known edges as it
// takes to rule out the patterns given.
func (e *engine) appendSiteCauses(clause []literal, site place, sides lattice.Sides, patterns lattice.Patterns) []literal {
	for side, step := range e.Steps {
		without := sides &^ (3 << (2 * side))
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
	p, detail := l.place(), why.detail()
	switch why.source() {
	case bySite:
		side := detail & 3
		site := p - e.Steps[side]
		against := e.patterns[site] & lattice.Agreeing(l.not().value()<<(2*side))
		return e.appendSiteCauses(clause, site, lattice.Sides(detail>>2), against)
	case byColour:
		if p&1 == 1 {
			_, across := e.Axes(p)
			return append(clause, e.current(p-across).not(), e.current(p+across).not())
		}
		step := e.Steps[detail]
		return append(clause, e.current(p+step).not(), e.current(p+2*step).not())
	case byChain:
		return e.appendPath(clause, detail)
	case byClause:
		for _, other := range e.clauses.literals(detail) {
			if other != l {
				clause = append(clause, other)
			}
		}
	}
	return clause
}
