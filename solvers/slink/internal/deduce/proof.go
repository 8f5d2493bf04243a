package deduce

import (
	"context"
	"iter"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// A proof is the part of a failed supposition that its contradiction rests on.
// Wherever at least that much is known, the same move fails again.
type proof struct {
	footprint
	length int // edges decided
}

// isProvedToFail reports whether a move has a proof that holds now.
func (s *Solver) isProvedToFail(move Move) bool {
	p := s.memory.proofs[move.index()]
	return p != nil && s.knowsAllOf(p.sites) && s.hasPaths(p.ends) && !s.couldMeetAllClues(p.length)
}

// likelyToFail yields the doubtful moves with a proof whose sites are all known. Its paths may differ.
func (s *Solver) likelyToFail(ctx context.Context) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for move := range s.doubtful(ctx) {
			if p := s.memory.proofs[move.index()]; p != nil && s.knowsAllOf(p.sites) && !yield(move) {
				return
			}
		}
	}
}

// knowsAllOf reports whether some sites have no pattern now that they lacked then.
func (s *Solver) knowsAllOf(sites []siteState) bool {
	for i, then := range sites {
		if s.parity.patterns[then.site]&^then.patterns != 0 {
			// It will probably fall short next time too, so it goes to the front.
			sites[i], sites[0] = sites[0], then
			return false
		}
	}
	return true
}

// couldMeetAllClues reports whether so many more edges might finish the puzzle. If so, a
// loop that closed too early under other clues may be the solution under these.
func (s *Solver) couldMeetAllClues(edges int) bool {
	const cluesPerEdge = 2
	return int(s.loops.served)+cluesPerEdge*edges >= int(s.ClueSum)
}

// restoreAndProve is [Solver.restore] for a move that has failed, and keeps its proof.
func (s *Solver) restoreAndProve(to checkpoint, move Move) {
	// Beside a path that could be closed, a line anywhere has an effect at the gap.
	if !s.wasLocal() || to.progress.closable != noPlace {
		s.restore(to)
		return
	}
	length := len(s.trail) - to.trail
	needed := s.neededNarrowings(to)
	s.restore(to)
	s.memory.proofs[move.index()] = &proof{s.footprintOf(needed), length}
}

// A cause is what decided an edge in a supposition, or ended it. Either part may be zero.
type cause struct {
	at   place
	path lattice.Chain
}

// A prover follows a contradiction back to its causes.
type prover struct {
	causes []cause // by edge, of the latest supposition that decided it
	needed []bool  // by place
	// Room to work in.
	marked     []place
	narrowings []narrowing
}

func newProver(size place) prover {
	return prover{causes: make([]cause, size), needed: make([]bool, size)}
}

func (s *Solver) noteCause(edge place, c cause) {
	if s.probes.supposing {
		s.memory.prover.causes[edge] = c
	}
}

// neededNarrowings returns those that led to the contradiction, in the supposition that began at a checkpoint.
func (s *Solver) neededNarrowings(from checkpoint) []narrowing {
	p := &s.memory.prover
	p.narrowings = p.narrowings[:0]
	s.needCause(s.probes.contradiction, from.joins)
	for _, narrowed := range slices.Backward(s.parity.undo) {
		if p.needed[narrowed.site] {
			p.narrowings = append(p.narrowings, narrowed)
			s.need(narrowed.by, from.joins)
		}
	}
	for _, marked := range p.marked {
		p.needed[marked] = false
	}
	p.marked = p.marked[:0]
	return p.narrowings
}

// need marks a site, or an edge and its cause. The first so many joins were made before the supposition.
func (s *Solver) need(at place, oldJoins lattice.Chain) {
	p := &s.memory.prover
	if p.needed[at] {
		return
	}
	p.needed[at] = true
	p.marked = append(p.marked, at)
	if !lattice.IsSite(at) {
		s.needCause(p.causes[at], oldJoins)
	}
}

func (s *Solver) needCause(c cause, oldJoins lattice.Chain) {
	s.need(c.at, oldJoins)
	// A line's dots know of it, and of the older paths that it joins.
	for _, line := range s.loops.AppendEdges(nil, c.path, oldJoins) {
		along, _ := s.Axes(line)
		s.need(line-along, oldJoins)
		s.need(line+along, oldJoins)
	}
}
