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
	ends   []pathEnd   // the paths that end at them
	lasts  int         // edges decided without a contradiction; unlimited if none follows
	failed bool        // at the next edge

	round int32 // in which holds was worked out
	holds bool
}

type siteState struct {
	site     place
	patterns lattice.Patterns
}

type pathEnd struct{ dot, otherEnd place }

// memory keeps the traces by Move.index. A trace names all that it depends on,
// so the copies of a solver share one memory, whatever clues each has.
type memory struct {
	traces   []*trace
	failures []*trace // the latest in which the move failed
	round    int32
	draft    trace // room to gather a trace in
}

// startRound has the traces checked afresh, since the grid may have changed.
func (s *Solver) startRound() {
	if s.memory.traces == nil { // made only now, since most grids need no supposition
		s.memory.traces = make([]*trace, s.Size()+1)
		s.memory.failures = make([]*trace, s.Size()+1)
	}
	s.memory.round++
}

// isKnownToLast reports whether a move is known to decide so many edges, or all
// that it can, without a contradiction.
func (s *Solver) isKnownToLast(move Move, edges int) bool {
	t := s.memory.traces[move.index()]
	return t != nil && t.lasts >= edges && s.holds(t)
}

// recallFailure reports whether a move is known to fail, and after how many edges.
func (s *Solver) recallFailure(move Move) (length int, failed bool) {
	if t := s.memory.traces[move.index()]; t != nil && t.failed && s.holds(t) {
		return t.lasts + 1, true
	}
	return 0, false
}

func (s *Solver) holds(t *trace) bool {
	if t.round != s.memory.round {
		t.round = s.memory.round
		t.holds = s.isUnchanged(t)
	}
	return t.holds
}

func (s *Solver) isUnchanged(t *trace) bool {
	if s.loops.closable != noPlace { // then a line anywhere has an effect at the gap
		return false
	}
	patterns := s.parity.patterns
	for _, then := range t.sites {
		if patterns[then.site] != then.patterns {
			return false
		}
	}
	for _, then := range t.ends {
		if otherEnd, _, _ := s.loops.Across(then.dot); otherEnd != then.otherEnd {
			return false
		}
	}
	return len(t.sites) > 0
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
	draft := &s.memory.draft
	sites, ends := draft.sites[:0], draft.ends[:0]
	patterns := s.parity.patterns
	for _, narrowed := range undone {
		site := narrowed.site
		if patterns[site] != narrowed.before {
			continue // it had been narrowed before, and is listed already
		}
		sites = append(sites, siteState{site, patterns[site]})
		if otherEnd, _, _ := s.loops.Across(site); otherEnd != site {
			sites = append(sites, siteState{otherEnd, patterns[otherEnd]})
			ends = append(ends, pathEnd{site, otherEnd})
		}
	}
	draft.sites, draft.ends = sites, ends
	t.sites, t.ends = slices.Clone(sites), slices.Clone(ends)
}
