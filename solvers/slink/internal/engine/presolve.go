package engine

import (
	"math"

	"puzzlebench/solvers/slink/internal/lattice"
)

// start sets up a query and draws what follows from the clues alone.
func (e *engine) start() bool {
	size := e.Size()
	e.resetAssignment(size)
	e.patterns, e.revise, e.revised = lattice.Zeroed(e.patterns, int(size)), e.revise[:0], 0
	e.resetPaths()
	e.clauses.reset(size)
	for p := range size {
		if e.Roles[p] == lattice.Margin {
			e.values[p] = outside // which is Cross, for the edges out there
		}
	}
	for p, state := range e.query.Given {
		if state != lattice.Unknown && e.IsEdge(place(p)) {
			e.assign(place(p), state, decided)
		}
	}
	if !e.joinThrees() {
		return false
	}
	for site := place(0); site < size; site += 2 {
		allowed := e.Allowed(site)
		if allowed == 0 {
			continue
		}
		if e.patterns[site] = allowed & lattice.Agreeing(e.Around(e.values, site)); e.patterns[site] == 0 {
			return e.fail(site)
		}
		if lattice.Facing(e.patterns[site]) != math.MaxUint64 {
			e.revise = append(e.revise, site)
		}
	}
	e.revised = len(e.trail)
	return true
}

// joinThrees draws the three parallel lines of two 3s side by side. The middle
// one is wrong for a loop round just those two, but such a loop gives the clues
// no more than 12 lines in all.
func (e *engine) joinThrees() bool {
	const mostFromDomino = 12
	if e.ClueSum <= mostFromDomino {
		return true
	}
	for p, clue := range e.Clues {
		if clue != 3 {
			continue
		}
		cell := place(p)
		for _, step := range [...]place{1, e.Stride} {
			if e.Clues[cell+2*step] != 3 {
				continue
			}
			for _, edge := range [...]place{cell - step, cell + step, cell + 3*step} {
				if !e.imply(edge, lattice.Line, decided) {
					return e.fail(cell)
				}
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
		if !e.narrowPatterns() {
			return false
		}
		if e.propagated == len(e.trail) {
			return true
		}
		if !e.propagate() {
			return e.fail(e.conflict[0].place())
		}
	}
}

func (e *engine) narrowPatterns() bool {
	diagonals := [4]place{e.Diagonal(0), e.Diagonal(1), e.Diagonal(2), e.Diagonal(3)}
	for {
		for ; e.revised < len(e.trail); e.revised++ {
			l := e.trail[e.revised]
			if l.place()&1 == 0 {
				continue
			}
			for side, step := range e.Steps {
				if !e.narrow(l.place()-step, lattice.Agreeing(l.value()<<(2*side))) {
					return false
				}
			}
		}
		if len(e.revise) == 0 {
			return true
		}
		if e.work++; e.isStopped() {
			return false
		}
		site := e.revise[len(e.revise)-1]
		e.revise = e.revise[:len(e.revise)-1]
		facing := lattice.Facing(e.patterns[site])
		for _, step := range diagonals {
			if !e.narrow(site+step, lattice.Patterns(facing)) {
				return false
			}
			facing >>= 16
		}
		if !e.propagateSite(site) {
			return e.fail(site)
		}
	}
}

func (e *engine) narrow(site place, keep lattice.Patterns) bool {
	if e.patterns[site]&^keep == 0 {
		return true
	}
	e.patterns[site] &= keep
	e.revise = append(e.revise, site)
	e.result.Trouble = site
	return e.patterns[site] != 0
}

func (e *engine) fail(near place) bool {
	e.result.Trouble = near
	return false
}
