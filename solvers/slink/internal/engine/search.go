package engine

import (
	"math/bits"
	"math/rand/v2"

	"puzzlebench/solvers/slink/internal/lattice"
)

const (
	restartsPerOrder   = 4
	restartsPerShuffle = 8
	firstForget        = 2000 // clauses kept before any are dropped
	forgetGrowth       = 300
	wallConflicts      = 10   // most puzzles are over before walls would pay
	sweepSteps         = 600  // for each conflict until the next sweep
	pollWork           = 4096 // assignments between looks at the context
)

// A pace says how soon the search turns to its heavier means. Tests hurry it.
type pace struct {
	restartConflicts int // the unit of the Luby schedule
	doorConflicts    int // looking before the first decision would cost published puzzles a tenth more
	doorsInterval    int // assignments between looks, for each place of the grid
	sweepConflicts   int
}

var usualPace = pace{restartConflicts: 300, doorConflicts: 100, doorsInterval: 4, sweepConflicts: 1000}

// A schedule says when the search next does each of its occasional jobs.
type schedule struct {
	restarts   int
	restartAt  int // conflicts
	maxClauses int
	pollAt     int // work
	doorsAt    int // work
	sweepAt    int // conflicts
}

func (e *engine) search() error {
	e.due = schedule{restartAt: e.pace.restartConflicts, maxClauses: firstForget, pollAt: pollWork, sweepAt: e.pace.sweepConflicts}
	if !e.start() {
		return e.stopped
	}
	if e.hasEnough() || e.isFull() {
		return e.stopped
	}
	e.startColouring()
	if !e.settle() {
		return e.stopped
	}
	e.prepareSearch()
	return e.decideAndLearn()
}

// decideAndLearn is the main loop, for a query that settling alone did not answer.
func (e *engine) decideAndLearn() error {
	for e.level() > 0 || e.settle() {
		consistent := e.propagate() && e.wallsIfDue() && e.doorsIfDue()
		switch {
		case e.hasEnough() || e.isStopped():
			return e.stopped
		case !consistent:
			if !e.learn() {
				return nil
			}
			if e.conflicts == e.query.Budget {
				return ErrBudget
			}
		case e.propagated < len(e.trail): // a ring has implied something
		case e.conflicts >= e.due.restartAt:
			e.restart()
		case e.level() == 0 && e.conflicts >= e.due.sweepAt:
			e.due.sweepAt = 2*e.conflicts + 1
			if e.sweepFor(e.due.sweepAt * sweepSteps) {
				return nil
			}
		default:
			p := e.order.next(e.values)
			if p == noPlace {
				return nil // everything is crossed out, which is no loop
			}
			e.decide(is(p, e.phase(p)))
		}
	}
	return e.stopped
}

// isStopped looks at the context now and then.
func (e *engine) isStopped() bool {
	if e.work >= e.due.pollAt {
		e.poll()
	}
	return e.stopped != nil
}

func (e *engine) poll() {
	e.due.pollAt = e.work + pollWork
	e.stopped = e.ctx.Err()
}

func (e *engine) prepareSearch() {
	e.analysis.reset(e.Size())
	e.order.reset(e.Size())
	e.orderByPlace()
	if e.query.Like != nil {
		e.startFrom(e.query.Like)
	}
}

// startFrom saves a loop's values, so that the search tries them first.
func (e *engine) startFrom(region lattice.Region) {
	for p, state := range e.Outline(region) {
		if region[p] {
			state = inside
		}
		e.order.phases[p] = lattice.Decided(state)
	}
}

// orderByPlace queues the open variables, cells first: colouring cells tends
// to make one region, where drawing edges tends to make many small loops.
func (e *engine) orderByPlace() {
	clear(e.order.links)
	e.order.front = noPlace
	lastEdge, lastSite := e.Size()-2, e.Size()-1
	for _, last := range [...]place{lastEdge, lastSite} {
		for p := last; p > 0; p -= 2 {
			if e.values[p] == lattice.Unknown && e.Roles[p] != lattice.Dot {
				e.order.pushFront(p)
			}
		}
	}
	e.order.cursor = e.order.front
}

// phase chooses the value to try: the one that the variable last had. Where no
// clue asks for a line, Cross would only lead to an empty board, so it is always Line.
func (e *engine) phase(p place) lattice.State {
	if saved := e.order.phases[p]; saved != lattice.Unknown && e.paths.fullWeight > 0 {
		return saved
	}
	return lattice.Line
}

func (e *engine) wallsIfDue() bool {
	if e.conflicts < wallConflicts {
		return true
	}
	if !e.walls.active {
		e.startWalls()
	}
	return e.propagateWalls()
}

// restart drops all decisions. On a large grid, the order of the variables and their
// saved values can hold two loops apart for a very long time, so now and then it drops those too.
func (e *engine) restart() {
	e.backtrack(0)
	e.due.restarts++
	e.due.doorsAt = 0
	e.due.restartAt = e.conflicts + e.pace.restartConflicts*luby(e.due.restarts)
	if e.due.restarts == 1 {
		e.findMirrors()
	}
	if e.due.restarts%restartsPerOrder == 0 {
		e.orderByPlace()
	}
	if e.due.restarts%restartsPerShuffle == 0 {
		random := rand.NewPCG(uint64(e.due.restarts), 0)
		for p := range e.order.phases {
			e.order.phases[p] = lattice.Line + lattice.State(random.Uint64()&1)
		}
	}
	if len(e.clauses.all) > e.due.maxClauses && e.propagated == len(e.trail) {
		e.forget()
		e.due.maxClauses += forgetGrowth
	}
	e.addImages()
}

// luby returns the i-th term, from 1, of 1 1 2 1 1 2 4 1 1 2 ...
func luby(i int) int {
	for {
		size := bits.Len(uint(i))
		if i == 1<<size-1 {
			return 1 << (size - 1)
		}
		i -= 1<<(size-1) - 1
	}
}
