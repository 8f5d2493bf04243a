package deduce

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// A trace is what a supposition looked at. While those sites are as they were,
// supposing the same again would go the same way.
type trace struct {
	footprint // empty if it looked at the whole grid: then it holds for one round

	lasts  int  // edges decided without a contradiction; unlimited if none follows
	failed bool // at the next edge

	round int32 // in which holds was worked out
	holds bool
}

// A footprint is how some sites stood before a supposition.
type footprint struct {
	sites []siteState
	ends  []pathEnd // the paths that end at them
}

type siteState struct {
	site     place
	patterns lattice.Patterns
}

type pathEnd struct{ dot, otherEnd place }

// memory keeps traces and proofs by Move.index. Each names all that it depends on,
// so the copies of a solver share one memory, whatever clues each has.
type memory struct {
	traces []*trace
	proofs []*proof
	prover prover
	round  int32
	draft  footprint // room to gather one in
}

// startRound has the traces checked afresh, since the grid may have changed.
func (s *Solver) startRound() {
	if s.memory.traces == nil { // made only now, since most grids need no supposition
		s.memory.traces = make([]*trace, s.Size()+1)
		s.memory.proofs = make([]*proof, s.Size()+1)
		s.memory.prover = newProver(s.Size())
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
	return len(t.sites) > 0 && s.hasPaths(t.ends)
}

func (s *Solver) hasPaths(ends []pathEnd) bool {
	for _, then := range ends {
		if otherEnd, _, _ := s.loops.Across(then.dot); otherEnd != then.otherEnd {
			return false
		}
	}
	return true
}

// restoreAndRemember is [Solver.restore], and keeps the supposition's trace.
func (s *Solver) restoreAndRemember(to checkpoint, most int) {
	t := s.startTrace(to, most)
	isLocal := s.wasLocal()
	undone := s.parity.undo
	s.restore(to)
	if isLocal {
		t.footprint = s.footprintOf(undone)
	}
}

// wasLocal reports whether the supposition under way has looked only at the sites that it narrowed.
// With no line, one that runs to its end also depends on an edge being open somewhere.
func (s *Solver) wasLocal() bool {
	return !s.probes.sawWholeGrid && (s.loops.lines > 0 || s.isCutOff())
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

// footprintOf returns the state of the sites that a supposition, now taken back, had narrowed.
func (s *Solver) footprintOf(undone []narrowing) footprint {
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
	return footprint{slices.Clone(sites), slices.Clone(ends)}
}
