package engine

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// paths keeps lines from ever closing into a loop. A loop either is a solution
// by itself, and is recorded, or is part of none; both ways the search is done
// with it. So a query ends with enough loops or with a contradiction.
type paths struct {
	lattice.Chains
	// A line weighs one for each clue beside it, and one more if it was given.
	// Only a loop of this weight can be a solution.
	fullWeight int32
	edges      []place
}

func (e *engine) resetPaths() {
	e.paths.Reset(e.Size())
	e.paths.fullWeight = e.ClueSum
}

func (e *engine) weight(edge, across place) int32 {
	weight := e.CluesBeside(edge, across)
	if e.query.Given != nil && e.query.Given[edge] == lattice.Line {
		weight++
	}
	return weight
}

// extendPath adds a line, and crosses out the edge that would close its path.
func (e *engine) extendPath(edge, along, across place) bool {
	a, b, weight := e.paths.Join(edge, along, e.weight(edge, across))
	gap, near := e.Gap(a, b)
	if !near || gap == edge || e.values[gap] == lattice.Cross {
		return true
	}
	_, acrossGap := e.Axes(gap)
	if weight+e.weight(gap, acrossGap) == e.paths.fullWeight {
		e.record(gap)
	}
	return e.imply(gap, lattice.Cross, byChain.with(e.paths.Len()))
}

// record keeps the loop of the latest path and its gap, if it is a new solution.
func (e *engine) record(gap place) {
	if e.hasEnough() {
		return
	}
	e.paths.edges = e.paths.AppendEdges(append(e.paths.edges[:0], gap), e.paths.Len(), 0)
	e.recordLoop(e.paths.edges)
}

// recordLoop keeps a loop of the full weight, if it is a new solution.
func (e *engine) recordLoop(edges []place) {
	isThis := func(loop Loop) bool {
		return !slices.ContainsFunc(edges, func(edge place) bool { return loop[edge] != lattice.Line })
	}
	if slices.ContainsFunc(e.result.Loops, isThis) {
		return
	}
	loop := make(Loop, e.Size())
	for _, edge := range edges {
		loop[edge] = lattice.Line
	}
	// With the full weight, a loop that meets the clues has all the given lines too.
	if e.Meets(loop) {
		e.result.Loops = append(e.result.Loops, loop)
	}
}

func (e *engine) hasEnough() bool { return len(e.result.Loops) >= e.query.Enough }

// appendPath appends, negated, the lines of a path that decisions have led to.
func (e *engine) appendPath(clause []literal, chain lattice.Chain) []literal {
	if e.level() == 0 {
		return clause
	}
	e.paths.edges = e.paths.AppendEdges(e.paths.edges[:0], chain, e.levels[0].joins)
	for _, edge := range e.paths.edges {
		clause = append(clause, is(edge, lattice.Cross))
	}
	return clause
}
