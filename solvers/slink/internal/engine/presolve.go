package engine

import (
	"puzzlebench/solvers/slink/internal/lattice"
)

// start sets up a query and draws what follows from the clues alone.
func (e *engine) start() bool {
	size := e.Size()
	e.resetAssignment(size)
	e.patterns = lattice.Zeroed(e.patterns, int(size))
	e.revise = e.revise[:0]
	e.queued = lattice.Zeroed(e.queued, int(size))
	e.revised = 0
	e.colouring = false
	e.resetPaths()
	e.walls.reset()
	e.clauses.reset(size)
	e.fillMargin(e.values)
	for site := place(0); site < size; site += 2 {
		e.patterns[site] = e.Allowed(site)
	}
	if !e.takeGiven() {
		return false
	}
	for _, dot := range [...]place{e.At(0, 0), e.At(0, 2*e.Cols), e.At(2*e.Rows, 0), e.At(2*e.Rows, 2*e.Cols)} {
		e.queue(dot) // the only dots that start with just two edges
	}
	for first := place(0); first < size; first += bandPlaces {
		if !e.takeClues(first, min(first+bandPlaces, size)) || !e.settle() {
			return false
		}
	}
	return true
}

// fillMargin puts the margin outside the loop, which for its edges is Cross.
func (e *engine) fillMargin(values []lattice.State) {
	lastRow := e.Size() - e.Stride
	for x := range e.Stride {
		values[x] = outside
		values[lastRow+x] = outside
	}
	for row := e.Stride; row < lastRow; row += e.Stride {
		values[row] = outside
		values[row+e.Stride-1] = outside
	}
}

// bandPlaces is how much of a grid is settled at a time, so that the work on a
// large one stays within the processor's cache.
const bandPlaces = 1 << 13

// takeClues queues the numbered cells from one site up to another.
func (e *engine) takeClues(first, end place) bool {
	for site := first; site < end; site += 2 {
		clue := e.Clues[site]
		// A 2 tells its neighbours nothing until something is known of it.
		if clue == lattice.Blank || clue == half || lattice.AllKnown(e.Around(e.values, site)) {
			continue
		}
		e.queue(site)
		if clue == 3 && !e.joinThrees(site) {
			return e.fail(site)
		}
	}
	return true
}

// joinThrees draws the three parallel lines of two 3s side by side. The middle
// one is wrong for a loop round just those two, but such a loop gives the clues
// no more than 12 lines in all.
func (e *engine) joinThrees(cell place) bool {
	if e.ClueSum <= lattice.MostFromDomino {
		return true
	}
	for _, step := range [...]place{1, e.Stride} {
		if e.Clues[cell+2*step] != 3 {
			continue
		}
		for _, edge := range [...]place{cell - step, cell + step, cell + 3*step} {
			if !e.imply(edge, lattice.Line, decided) {
				return false
			}
		}
	}
	return true
}

// settle draws every consequence before any decision. Beyond what propagate
// does, it lets each site narrow its diagonal neighbours' patterns, which
// covers all that a person sees in corners. That needs no reasons here, and
// leaves the search with tighter sites.
func (e *engine) settle() bool {
	for {
		// Narrowing costs more, so it only runs until propagating can go on.
		if !e.propagate() {
			return e.fail(e.conflict[0].place())
		}
		if e.isFull() {
			return true
		}
		if len(e.revise) == 0 {
			e.collectRevisions()
		}
		if len(e.revise) == 0 {
			return true
		}
		if !e.reviseUntilAssigned() {
			return false
		}
	}
}

// reviseUntilAssigned revises the queued sites until one of them decides an edge.
func (e *engine) reviseUntilAssigned() bool {
	for len(e.revise) > 0 && e.propagated == len(e.trail) {
		site := e.revise[len(e.revise)-1]
		e.revise = e.revise[:len(e.revise)-1]
		e.queued[site] = false
		e.work++
		if e.isStopped() || !e.reviseSite(site) {
			return e.fail(site)
		}
	}
	return true
}

// isFull reports whether every variable has a value.
func (e *engine) isFull() bool {
	variables := e.EdgeCount()
	if e.colouring {
		variables += e.Rows * e.Cols
	}
	return len(e.trail) == variables
}

// startColouring is put off because most fully numbered grids settle without it.
func (e *engine) startColouring() {
	e.colouring = true
	for cell := range e.Cells {
		if lattice.AllKnown(e.Around(e.values, cell)) {
			e.takeColour(cell)
		}
	}
	// Those cells decide no edge, and their neighbours take their colours here.
	e.propagated = len(e.trail)
	for cell := range e.Cells {
		if e.values[cell] == lattice.Unknown {
			e.takeColour(cell)
		}
	}
}

// takeColour colours a cell, if a known edge leads to a coloured neighbour.
func (e *engine) takeColour(cell place) {
	for _, step := range &e.Steps {
		edge, colour := e.values[cell+step], e.values[cell+2*step]
		if edge != lattice.Unknown && colour != lattice.Unknown {
			e.assign(cell, beyond(colour, edge), decided)
			return
		}
	}
}

// collectRevisions queues the unfinished sites of edges decided since it last ran.
func (e *engine) collectRevisions() {
	for _, l := range e.trail[e.revised:] {
		if edge := l.place(); !lattice.IsSite(edge) {
			for _, step := range &e.Steps {
				if site := edge + step; !e.queued[site] && e.patterns[site] != 0 && !lattice.AllKnown(e.Around(e.values, site)) {
					e.queue(site)
				}
			}
		}
	}
	e.revised = len(e.trail)
}

func (e *engine) reviseSite(site place) bool {
	sides := e.Around(e.values, site)
	e.patterns[site] &= lattice.Agreeing(sides)
	patterns := e.patterns[site]
	if patterns == 0 || lattice.AllKnown(sides) {
		return patterns != 0
	}
	ruledOut := e.Diagonals(e.patterns, site) &^ lattice.Facing(patterns)
	for ruledOut != 0 {
		corner := ruledOut.First()
		other := site + e.Diagonal(corner)
		e.patterns[other] &^= ruledOut.At(corner)
		if e.patterns[other] == 0 {
			return false
		}
		e.queue(other)
		ruledOut &^= lattice.OnCorner(lattice.AllPatterns, corner)
	}
	if forced := lattice.Forced(patterns) &^ sides; forced != 0 {
		e.assignForced(site, sides, forced)
	}
	return true
}

// queue has a site revised, unless it is waiting already.
func (e *engine) queue(site place) {
	if !e.queued[site] {
		e.queued[site] = true
		e.revise = append(e.revise, site)
	}
}

// fail notes where the search ended, and returns false for the caller to pass on.
func (e *engine) fail(near place) bool {
	e.result.Trouble = near
	return false
}
