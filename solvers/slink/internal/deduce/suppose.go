package deduce

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// probes is the state of supposing.
type probes struct {
	supposing     bool
	cutOff        int   // the length of trail at which a supposition is given up
	sawWholeGrid  bool  // by counting all lines, to tell whether a loop is the solution
	contradiction cause // of the latest failure
	only          Rule  // the one rule allowed, in a demonstration
}

// suppose makes a move, lets follow draw its consequences, and takes all back.
// It returns how many edges were decided, and whether that failed. Every
// simpler technique must have been used up.
func (s *Solver) suppose(move Move, record func(Step) bool, most int, follow func() bool) (length int, failed bool) {
	before := s.checkpoint()
	s.probes.supposing = true
	s.probes.cutOff = before.trail + most
	s.probes.sawWholeGrid = false
	s.Record = record

	s.set(move.Edge, move.State)
	s.noteCause(move.Edge, cause{})
	for !s.failed && !s.isCutOff() && follow() {
		continue
	}
	length = len(s.trail) - before.trail
	failed = s.failed

	switch {
	case record != nil:
		s.restore(before)
	case failed && before.record == nil: // a solver that records needs the whole trace, to compare lengths
		s.restoreAndProve(before, move)
	default:
		s.restoreAndRemember(before, most)
	}
	s.probes.supposing = false
	return length, failed
}

// A checkpoint is how things stood before a supposition.
type checkpoint struct {
	trail    int
	open     int
	hardest  Tier
	record   func(Step) bool
	progress progress
	joins    lattice.Chain
}

func (s *Solver) checkpoint() checkpoint {
	return checkpoint{
		trail:    len(s.trail),
		open:     s.open,
		hardest:  s.hardest,
		record:   s.Record,
		progress: s.loops.progress,
		joins:    s.loops.Len(),
	}
}

// restore takes back all that a supposition did.
func (s *Solver) restore(to checkpoint) {
	for _, edge := range s.trail[to.trail:] {
		s.states[edge] = lattice.Unknown
	}
	s.trail = s.trail[:to.trail]
	s.open = to.open
	s.hardest = to.hardest
	s.failed = false
	s.Record = to.record

	s.counting.clear()
	s.corners.clear()
	s.queued = to.trail

	s.loops.Undo(to.joins)
	s.loops.progress = to.progress

	for _, narrowed := range slices.Backward(s.parity.undo) {
		s.parity.patterns[narrowed.site] = narrowed.before
	}
	s.parity.undo = s.parity.undo[:0]
	s.parity.work.clear()
	s.parity.synced = to.trail
}

const unlimited = math.MaxInt32

// probe is suppose at full speed, with no account of why.
func (s *Solver) probe(move Move, most int) (length int, failed bool) {
	return s.suppose(move, nil, most, s.followQuickly)
}

// followQuickly stands in for the statement's rules and those about loops.
func (s *Solver) followQuickly() (more bool) {
	s.byParity()
	return !s.failed && !s.isCutOff() && s.byLoops() && !s.failed
}

func (s *Solver) isCutOff() bool { return s.probes.supposing && len(s.trail) > s.probes.cutOff }

// doubtful starts a round of supposing, and yields the moves that no known solution makes.
func (s *Solver) doubtful(ctx context.Context) iter.Seq[Move] {
	const movesPerPoll = 256 // between looks at the context
	s.startRound()
	s.updateDoubts()
	return func(yield func(Move) bool) {
		for i, move := range s.doubts {
			if i%movesPerPoll == 0 && ctx.Err() != nil {
				return
			}
			if s.isDoubtful(move) && !yield(move) {
				return
			}
		}
	}
}

func (s *Solver) isDoubtful(move Move) bool {
	return s.states[move.Edge] == lattice.Unknown && s.seen[move.Edge]&move.State == 0
}

// updateDoubts lists every move the first time, and drops those that are no longer in doubt.
func (s *Solver) updateDoubts() {
	if !s.listed {
		s.listed = true
		for edge := place(1); edge < s.Size(); edge += 2 {
			s.doubts = append(s.doubts, Move{edge, lattice.Line}, Move{edge, lattice.Cross})
		}
	}
	s.doubts = slices.DeleteFunc(s.doubts, func(move Move) bool { return !s.isDoubtful(move) })
}

func (m Move) opposite() Move { return Move{m.Edge, lattice.Opposite(m.State)} }

// index numbers the moves. Edges are two places apart, which leaves room for both states.
func (m Move) index() place { return m.Edge + place(m.State-lattice.Line) }

// bySupposing decides an edge whose opposite leads to a contradiction.
func (s *Solver) bySupposing(ctx context.Context) bool {
	if s.open == 0 {
		return false
	}
	if s.Record != nil {
		return s.byShortestSupposition(ctx)
	}
	if s.supposeAll(s.likelyToFail(ctx)) {
		return true
	}
	if s.Hasty {
		return false
	}
	return s.supposeAll(s.doubtful(ctx))
}

// supposeAll goes on after a success, which costs less than starting over.
func (s *Solver) supposeAll(moves iter.Seq[Move]) (stepped bool) {
	for move := range moves {
		if s.fails(move) {
			stepped = s.conclude(Supposition, move.Edge, nil, move.opposite())
			for s.followQuickly() {
				continue
			}
		}
		if s.failed || stepped && s.HasReachedGoal() {
			break
		}
	}
	return stepped
}

// fails reports whether a move leads to a contradiction, from memory if it can.
func (s *Solver) fails(move Move) bool {
	if s.isKnownToLast(move, unlimited) {
		return false
	}
	if s.isProvedToFail(move) {
		return true
	}
	_, failed := s.probe(move, unlimited)
	return failed
}

func (s *Solver) byShortestSupposition(ctx context.Context) bool {
	s.wanderOnce(ctx)
	var move Move
	var chain []Step
	for _, candidate := range s.soonestFailures(ctx) {
		replayed := s.replay(candidate.move)
		if chain == nil || s.costOf(len(replayed), candidate.move.Edge) < s.costOf(len(chain), move.Edge) {
			move, chain = candidate.move, replayed
		}
	}
	if chain == nil {
		return false
	}
	s.details = &Details{Chain: chain}
	return s.conclude(Supposition, move.Edge, s.chainBasis(chain), move.opposite())
}

// A failure is a move that leads to a contradiction after so many edges.
type failure struct {
	move   Move
	length int
}

// soonestFailures returns a few moves, since how soon a probe fails only roughly
// tells how short its chain is.
func (s *Solver) soonestFailures(ctx context.Context) []failure {
	const comparedInSteps, comparedInHint = 6, 48
	compared := comparedInSteps
	if s.focus != noPlace {
		compared = comparedInHint
	}
	moves := s.doubtful(ctx)
	most := s.lengthToBeat(moves, compared)
	var best []failure
	for move := range moves {
		if length, failed := s.recallOrProbe(move, most); failed && length <= most {
			best = append(best, failure{move, length})
			slices.SortStableFunc(best, func(a, b failure) int { return cmp.Compare(a.length, b.length) })
			best = best[:min(len(best), compared)]
		}
		if len(best) == compared {
			most = best[compared-1].length - 1
		}
	}
	return best
}

// lengthToBeat returns a length within which so many moves are remembered to fail.
// No other move need be followed further than that.
func (s *Solver) lengthToBeat(moves iter.Seq[Move], count int) int {
	var lengths []int
	for move := range moves {
		if length, failed := s.recallFailure(move); failed {
			lengths = append(lengths, length)
		}
	}
	if len(lengths) < count {
		return unlimited
	}
	slices.Sort(lengths)
	return lengths[count-1]
}

// recallOrProbe is [Solver.probe], unless its outcome is remembered.
func (s *Solver) recallOrProbe(move Move, most int) (length int, failed bool) {
	if s.isKnownToLast(move, most) {
		return most, false
	}
	if length, failed := s.recallFailure(move); failed {
		return length, true
	}
	// Going further than asked spares a second probe when a later round asks for a little more.
	const slack = 2
	return s.probe(move, min(slack*most, unlimited))
}

// chainBasis returns the cells and known edges that a chain rests on.
func (s *Solver) chainBasis(chain []Step) (basis []place) {
	for _, step := range chain {
		for _, p := range step.Basis {
			if (s.Roles[p] == lattice.Cell || s.isKnownEdge(p)) && !slices.Contains(basis, p) {
				basis = append(basis, p)
			}
		}
	}
	return basis
}

// replay follows a move that fails by named steps, and keeps those that the
// contradiction needs.
func (s *Solver) replay(move Move) []Step {
	var steps []Step
	record := func(step Step) bool {
		steps = append(steps, step)
		return true
	}
	s.suppose(move, record, unlimited, func() bool { return s.byStatement(false) || s.byLoops() || s.byParity() })
	return neededBy(steps, nil)
}
