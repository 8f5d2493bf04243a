package engine

import "puzzlebench/solvers/slink/internal/lattice"

// takeGiven sets the edges that the query gives, and reports false if they break
// a rule. They are often most of the grid, so they are not propagated one by
// one: each site is looked at once, and then the lines are joined into paths.
func (e *engine) takeGiven() bool {
	if e.query.Given == nil {
		return true
	}
	for edge := place(1); edge < e.Size(); edge += 2 {
		if state := e.query.Given[edge]; state != lattice.Unknown && e.IsEdge(edge) {
			e.assign(edge, state, decided)
			e.paths.fullWeight += int32(state & lattice.Line)
		}
	}
	e.propagated = len(e.trail)
	e.revised = len(e.trail)
	return e.narrowToGiven() && e.joinGiven()
}

// narrowToGiven checks each site against its given edges, and queues those with more to decide.
func (e *engine) narrowToGiven() bool {
	for site := place(0); site < e.Size(); site += 2 {
		if e.Roles[site] == lattice.Margin {
			continue
		}
		sides := e.Around(e.values, site)
		e.patterns[site] &= lattice.Agreeing(sides)
		if e.patterns[site] == 0 {
			return e.fail(site)
		}
		if sides != 0 && !lattice.AllKnown(sides) {
			e.queue(site)
		}
	}
	return true
}

// joinGiven makes paths of the given lines. No dot may have more than two.
func (e *engine) joinGiven() bool {
	for _, l := range e.trail {
		if l.value() != lattice.Line {
			continue
		}
		along, across := e.Axes(l.place())
		if !e.extendPath(l.place(), along, across) {
			return e.fail(l.place())
		}
	}
	return true
}
