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
	supposing bool
	cutOff    int // the length of trail at which a supposition is given up
	near      []bool
	harmless  []int32 // by edge and state: the round in which it led to no contradiction
	round     int32
	chain     []Step // for the step about to be recorded
	only      Rule   // the one rule allowed, in a demonstration
}

// suppose makes a move, lets follow draw its consequences, and takes all back.
// It returns how many edges were decided, and whether that failed. Every
// simpler technique must have been used up.
func (s *Solver) suppose(move Move, record func(Step) bool, most int, follow func() bool) (length int, failed bool) {
	start, open, hardest, outer := len(s.trail), s.open, s.hardest, s.Record
	progress, joins := s.loops.progress, s.loops.Len()
	s.probes.supposing, s.probes.cutOff, s.Record = true, start+most, record

	s.set(move.Edge, move.State)
	for !s.failed && !s.isCutOff() && follow() {
		continue
	}
	length, failed = len(s.trail)-start, s.failed

	for _, edge := range s.trail[start:] {
		if !failed && length <= most {
			// What a harmless move implies is harmless too.
			s.probes.harmless[edge+place(s.states[edge])-1] = s.probes.round
		}
		s.states[edge] = lattice.Unknown
	}
	for _, narrowed := range slices.Backward(s.parity.undo) {
		s.parity.patterns[narrowed.site] = narrowed.before
	}
	s.loops.Undo(joins)
	s.counting.clear()
	s.corners.clear()
	s.parity.work.clear()
	s.trail, s.queued, s.parity.synced, s.parity.undo = s.trail[:start], start, start, s.parity.undo[:0]
	s.open, s.hardest, s.Record, s.loops.progress, s.failed, s.probes.supposing = open, hardest, outer, progress, false, false
	return length, failed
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

// doubtful yields the moves that no known solution makes and that have not just
// been found harmless, on the edges that among marks, or on all if it is nil.
func (s *Solver) doubtful(ctx context.Context, among []bool) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		p := &s.probes
		if p.harmless == nil {
			p.harmless = make([]int32, s.Size()+1)
		}
		p.round++
		for edge := place(1); edge < s.Size() && (edge%512 != 1 || ctx.Err() == nil); edge += 2 {
			for state := lattice.Line; state <= lattice.Cross && s.IsOpen(edge) && (among == nil || among[edge]); state++ {
				if s.seen[edge]&state == 0 && p.harmless[edge+place(state)-1] != p.round && !yield(Move{edge, state}) {
					return
				}
			}
		}
	}
}

// nearNews marks the places near what is new, where a supposition that was
// harmless before is likeliest to fail now.
func (s *Solver) nearNews() []bool {
	const reach = 3 // in half-cells
	near := lattice.Zeroed(s.probes.near, int(s.Size()))
	for _, news := range [...][]place{s.newClues, s.trail[s.newEdges:]} {
		for _, p := range news {
			for row := p - reach*s.Stride; row <= p+reach*s.Stride; row += s.Stride {
				for q := max(row-reach, 0); q <= min(row+reach, s.Size()-1); q++ {
					near[q] = true
				}
			}
		}
	}
	s.newClues, s.newEdges, s.probes.near = s.newClues[:0], len(s.trail), near
	return near
}

func (m Move) opposite() Move { return Move{m.Edge, lattice.Opposite(m.State)} }

// bySupposing decides an edge whose opposite leads to a contradiction.
func (s *Solver) bySupposing(ctx context.Context) bool {
	if s.Record != nil {
		return s.byShortestSupposition(ctx)
	}
	return s.supposeAll(s.doubtful(ctx, s.nearNews())) || !s.Hasty && s.supposeAll(s.doubtful(ctx, nil))
}

// supposeAll goes on after a success, which costs less than starting over.
func (s *Solver) supposeAll(moves iter.Seq[Move]) (stepped bool) {
	for move := range moves {
		if _, failed := s.probe(move, unlimited); failed {
			stepped = s.conclude(Supposition, move.Edge, nil, move.opposite())
			for s.followQuickly() {
				continue
			}
		}
		if s.failed {
			break
		}
	}
	return stepped
}

func (s *Solver) byShortestSupposition(ctx context.Context) bool {
	// How soon a probe fails only roughly tells how short its chain is.
	const compared = 6
	type candidate struct {
		move   Move
		length int
	}
	var best []candidate
	for move := range s.doubtful(ctx, nil) {
		most := unlimited
		if len(best) == compared {
			most = best[compared-1].length - 1
		}
		if length, failed := s.probe(move, most); failed {
			best = append(best, candidate{move, length})
			slices.SortStableFunc(best, func(a, b candidate) int { return cmp.Compare(a.length, b.length) })
			best = best[:min(len(best), compared)]
		}
	}
	var move Move
	var chain []Step
	for _, c := range best {
		if replayed := s.replay(c.move); chain == nil || len(replayed) < len(chain) {
			move, chain = c.move, replayed
		}
	}
	if chain == nil {
		return false
	}
	var basis []place
	for _, step := range chain {
		for _, p := range step.Basis {
			if (s.Roles[p] == lattice.Cell || s.isKnownEdge(p)) && !slices.Contains(basis, p) {
				basis = append(basis, p)
			}
		}
	}
	s.probes.chain = chain
	return s.conclude(Supposition, move.Edge, basis, move.opposite())
}

// replay follows a move that fails by named steps, and keeps those that the
// contradiction needs.
func (s *Solver) replay(move Move) (chain []Step) {
	var steps []Step
	record := func(step Step) bool {
		steps = append(steps, step)
		return true
	}
	s.suppose(move, record, unlimited, func() bool { return s.byStatement(false) || s.byLoops() || s.byParity() })

	needed := map[place]bool{}
	for _, step := range slices.Backward(steps) {
		step.Moves = slices.DeleteFunc(step.Moves, func(m Move) bool { return !needed[m.Edge] })
		if len(step.Moves) > 0 || step.Rule.IsFailure() {
			chain = append(chain, step)
			for _, p := range step.Basis {
				needed[p] = true
			}
		}
	}
	slices.Reverse(chain)
	return chain
}
