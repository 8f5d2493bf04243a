package deduce

import (
	"context"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// A Solver is a grid part-way through being reasoned out.
type Solver struct {
	lattice.Lattice
	// Record, if set, is given every step. Without it the same conclusions are
	// reached sooner, since no step has to be the easiest one to explain.
	Record func(Step) (more bool)
	// Hasty solvers suppose only what has failed before, and so may miss something.
	Hasty bool
	// Goal, if not empty, is some cells. Deducing stops once all their edges are decided.
	Goal []place

	states  []lattice.State
	trail   []place // the edges decided, in order
	open    int     // edges undecided
	hardest Tier
	failed  bool
	stopped bool     // by Record
	details *Details // of the step about to be recorded
	focus   place    // what a hint stays near, or noPlace

	// Sites that the statement's rules have yet to look at, up to trail[queued].
	counting, corners worklist
	queued            int
	loops             loops
	parity            parity
	groups            groups
	sides             sides
	memory            *memory
	probes            probes
	// seen holds the states that each edge has in the solutions known so far.
	seen []lattice.State
	// doubts has, once listed, at least the open moves that none of them makes.
	doubts []Move
	listed bool
	// solution is the latest of them, if it came with its variations.
	solution  lattice.Region
	ambiguous bool // there is more than one
	wandered  bool // since it came
}

// New starts on a grid, from the edges given by place, which may be nil.
func New(grid *lattice.Lattice, given []lattice.State) *Solver {
	s := &Solver{Lattice: *grid, open: grid.EdgeCount(), memory: &memory{}}
	s.Clues = slices.Clone(s.Clues)
	s.states = make([]lattice.State, s.Size())
	s.seen = make([]lattice.State, s.Size())
	s.CrossMargin(s.states)
	s.loops.Reset(s.Size())
	s.startParity()
	for p, state := range given {
		if state != lattice.Unknown && s.IsEdge(place(p)) {
			s.set(place(p), state)
		}
	}
	s.queued = len(s.trail)
	for site := s.Size() - 1; site >= 0; site -= 2 {
		if s.Roles[site] != lattice.Margin {
			s.counting.push(site)
			s.corners.push(site)
		}
	}
	return s
}

// CopyFrom makes s a copy of a solver on the same grid, in s's own memory.
// The two share their known solutions, and their memory of suppositions.
func (s *Solver) CopyFrom(other *Solver) {
	own := *s
	*s = *other
	s.Clues = refill(own.Clues, other.Clues)
	s.states = refill(own.states, other.states)
	s.trail = refill(own.trail, other.trail)
	s.doubts = refill(own.doubts, other.doubts)
	s.counting = own.counting.copyOf(other.counting)
	s.corners = own.corners.copyOf(other.corners)
	s.loops.Chains = own.loops.Chains
	s.loops.CopyFrom(&other.loops.Chains)
	s.parity = parity{
		patterns: refill(own.parity.patterns, other.parity.patterns),
		work:     own.parity.work.copyOf(other.parity.work),
		synced:   other.parity.synced,
		undo:     own.parity.undo,
	}
	s.groups = own.groups.copyOf(other.groups)
	s.sides = own.sides
	s.probes = own.probes
}

func refill[T any](memory, content []T) []T { return append(memory[:0], content...) }

// AddClue numbers a blank cell. What has been deduced stays true.
func (s *Solver) AddClue(cell place, clue int8) {
	wasSmall := s.ClueSum <= lattice.MostFromDomino
	s.SetClue(cell, clue)
	for _, step := range s.Steps {
		if s.states[cell+step] == lattice.Line {
			s.loops.served++
		}
	}
	s.counting.push(cell)
	s.corners.push(cell)
	for side := range s.Steps {
		s.corners.push(cell + 2*s.Diagonal(side))
	}
	if wasSmall { // ThreesSideBySide may have left an edge open
		for cell := range s.Cells {
			s.corners.push(cell)
		}
	}
	s.parity.patterns[cell] &= s.Allowed(cell)
	s.parity.work.push(cell)
	if len(s.groups.members) > 0 {
		s.groups.mark(cell)
	}
}

// IsSolved reports whether every edge is decided, without a contradiction.
func (s *Solver) IsSolved() bool { return s.open == 0 && !s.failed }

// HasFailed reports whether the steps have reached a contradiction.
func (s *Solver) HasFailed() bool { return s.failed }

// HasReachedGoal reports whether there is a goal, and all of its edges are decided.
func (s *Solver) HasReachedGoal() bool {
	for _, cell := range s.Goal {
		if !lattice.AllKnown(s.Around(s.states, cell)) {
			return false
		}
	}
	return len(s.Goal) > 0
}

// IsOpen reports whether an edge is undecided.
func (s *Solver) IsOpen(edge place) bool { return s.states[edge] == lattice.Unknown }

// Hardest returns the hardest tier that has been needed.
func (s *Solver) Hardest() Tier { return s.hardest }

// Run deduces all that it can with the techniques up to a tier.
func (s *Solver) Run(ctx context.Context, limit Tier) error {
	const stepsPerPoll = 64 // between looks at the context
	for steps := 0; !s.failed && !s.stopped && !s.HasReachedGoal(); steps++ {
		if steps%stepsPerPoll == 0 && ctx.Err() != nil {
			break
		}
		if !s.step(ctx, limit) {
			break
		}
	}
	return ctx.Err()
}

// step tries the techniques up to a tier, simplest first, until one gets anywhere.
func (s *Solver) step(ctx context.Context, limit Tier) bool {
	// Once corner parity has been needed, it can stand in for the rules:
	// it sees all that they do but ThreesSideBySide, and sees it faster.
	quick := s.Record == nil && s.hardest >= Regions
	return quick && s.byParity() ||
		s.byStatement(quick) ||
		limit >= Loops && s.byLoops() ||
		limit >= Searches && s.hardest < Regions && s.byDoor() || // before bySides can shut it
		limit >= Regions && (s.bySides() || s.byParity()) ||
		limit >= Searches && s.byDoor() ||
		limit >= Suppositions && s.bySupposing(ctx) ||
		limit >= Searches && s.bySearch(ctx)
}

func (s *Solver) set(edge place, state lattice.State) {
	s.states[edge] = state
	s.trail = append(s.trail, edge)
	s.open--
}

// conclude takes a step, leaving out the moves on edges already decided. It
// reports whether anything was left of it.
func (s *Solver) conclude(rule Rule, at place, basis []place, moves ...Move) bool {
	if s.probes.only != anyRule && rule != s.probes.only {
		return false
	}
	before := len(s.trail)
	for _, move := range moves {
		if s.IsOpen(move.Edge) {
			s.set(move.Edge, move.State)
		}
	}
	s.failed = rule.IsFailure()
	if len(s.trail) == before && !s.failed {
		return false
	}
	s.hardest = max(s.hardest, rule.Tier())
	if s.Record != nil {
		step := Step{Rule: rule, At: at}
		if s.details != nil {
			step.Details = *s.details
		}
		step.Basis = append(step.Basis, basis...)
		for _, edge := range s.trail[before:] {
			step.Moves = append(step.Moves, Move{edge, s.states[edge]})
		}
		s.details = nil
		s.stopped = !s.Record(step)
	}
	return true
}

// A worklist is sites waiting to be looked at.
type worklist struct {
	sites []place
	head  int
}

func (w *worklist) push(site place) { w.sites = append(w.sites, site) }

func (w *worklist) clear() {
	w.sites = w.sites[:0]
	w.head = 0
}

// pop takes the latest site, which keeps steps near each other, or else the
// earliest, which keeps a chain of them short.
func (w *worklist) pop(earliest bool) (site place, ok bool) {
	switch {
	case w.head == len(w.sites):
		w.clear()
		return 0, false
	case earliest:
		w.head++
		return w.sites[w.head-1], true
	}
	site = w.sites[len(w.sites)-1]
	w.sites = w.sites[:len(w.sites)-1]
	return site, true
}

func (w *worklist) copyOf(other worklist) worklist {
	return worklist{sites: append(w.sites[:0], other.sites[other.head:]...)}
}

// Demonstrate returns the first step that one of the statement's rules allows.
func Demonstrate(grid *lattice.Lattice, given []lattice.State, rule Rule) (step Step, ok bool) {
	s := New(grid, given)
	s.probes.only = rule
	s.Record = func(taken Step) bool {
		step = taken
		return false
	}
	ok = s.byStatement(false)
	return step, ok
}
