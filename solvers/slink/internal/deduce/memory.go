package deduce

import (
	"context"
	"iter"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// A trace is what a supposition looked at. While those sites are as they were,
// supposing the same again would go the same way.
type trace struct {
	sites  []siteState // none if it looked at the whole grid: then it holds for one round
	lasts  int         // edges decided without a contradiction; unlimited if none follows
	failed bool        // at the next edge

	round int32 // in which holds was worked out
	holds bool
}

type siteState struct {
	site     place
	otherEnd place // of the path that ends there
	patterns lattice.Patterns
}

// memory keeps the traces by Move.index. A trace names all that it depends on,
// so the copies of a solver share one memory, whatever clues each has.
type memory struct {
	traces   []*trace
	failures []*trace // the latest in which the move failed
	round    int32
	sites    []siteState // room to gather a trace in
}

func newMemory(size place) *memory {
	return &memory{traces: make([]*trace, size+1), failures: make([]*trace, size+1)}
}

// startRound has the traces checked afresh, since the grid may have changed.
func (s *Solver) startRound() {
	s.memory.round++
}

// isKnownToLast reports whether a move is known to decide so many edges, or all
// that it can, without a contradiction.
func (s *Solver) isKnownToLast(move Move, edges int) bool {
	t := s.memory.traces[move.index()]
	return t != nil && t.lasts >= edges && s.holds(t)
}

func (s *Solver) holds(t *trace) bool {
	if t.round != s.memory.round {
		t.round = s.memory.round
		t.holds = s.isUnchanged(t.sites)
	}
	return t.holds
}

func (s *Solver) isUnchanged(sites []siteState) bool {
	if s.loops.closable != noPlace { // then a line anywhere has an effect at the gap
		return false
	}
	for _, before := range sites {
		if s.stateOfSite(before.site) != before {
			return false
		}
	}
	return len(sites) > 0
}

func (s *Solver) stateOfSite(site place) siteState {
	otherEnd, _, _ := s.loops.Across(site)
	return siteState{site, otherEnd, s.parity.patterns[site]}
}

// likelyToFail yields the doubtful moves that once failed where not much more was known than is now.
func (s *Solver) likelyToFail(ctx context.Context) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for move := range s.doubtful(ctx) {
			if t := s.memory.failures[move.index()]; t != nil && s.knowsMostOf(t.sites) && !yield(move) {
				return
			}
		}
	}
}

func (s *Solver) knowsMostOf(sites []siteState) bool {
	const sitesPerException = 8
	exceptions := 0
	for i, then := range sites {
		if s.parity.patterns[then.site]&^then.patterns == 0 {
			continue
		}
		// It will probably be an exception next time too, so it goes to the front.
		sites[i], sites[exceptions] = sites[exceptions], then
		exceptions++
		if exceptions > len(sites)/sitesPerException {
			return false
		}
	}
	return true
}

// restoreAndRemember is [Solver.restore], and keeps the supposition's trace.
func (s *Solver) restoreAndRemember(to checkpoint, most int) {
	t := s.startTrace(to, most)
	isLocal := !s.probes.sawWholeGrid && s.loops.lines > 0
	undone := s.parity.undo
	s.restore(to)
	if isLocal {
		s.finishTrace(t, undone)
	}
}

// startTrace notes the outcome of the supposition that began at a checkpoint.
func (s *Solver) startTrace(from checkpoint, most int) *trace {
	t := &trace{round: s.memory.round, holds: true, lasts: unlimited, failed: s.failed}
	decided := s.trail[from.trail:]
	if s.failed || len(decided) > most {
		t.lasts = len(decided) - 1
		decided = decided[:1]
	}
	// What a harmless move implies is harmless too.
	for i, edge := range decided {
		if move := (Move{edge, s.states[edge]}); i == 0 || !s.isKnownToLast(move, unlimited) {
			s.memory.traces[move.index()] = t
		}
	}
	return t
}

// finishTrace notes the state of the sites that a supposition, now taken back, had narrowed.
func (s *Solver) finishTrace(t *trace, undone []narrowing) {
	sites := s.memory.sites[:0]
	for _, narrowed := range undone {
		state := s.stateOfSite(narrowed.site)
		if state.patterns != narrowed.before {
			continue // it had been narrowed before, and is listed already
		}
		sites = append(sites, state)
		if state.otherEnd != state.site {
			sites = append(sites, s.stateOfSite(state.otherEnd))
		}
	}
	s.memory.sites = sites
	t.sites = slices.Clone(sites)
}
