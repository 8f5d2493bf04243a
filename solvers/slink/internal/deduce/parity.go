package deduce

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// parity keeps the patterns that each site still has. A site and its diagonal
// neighbour share two edges, so what one knows about that pair, such as that
// exactly one is a line, narrows the other.
type parity struct {
	patterns []lattice.Patterns
	work     worklist
	synced   int // how much of the trail the patterns reflect
	undo     []narrowing
	// ruledOut has, for each corner of a site, the patterns that the neighbour
	// there took away. It is kept only while recording.
	ruledOut [][lattice.SideCount]lattice.Patterns
}

type narrowing struct {
	site   place
	by     place // the edge or the diagonal neighbour that narrowed it
	before lattice.Patterns
}

func (s *Solver) startParity() {
	s.parity.patterns = make([]lattice.Patterns, s.Size())
	for site := place(0); site < s.Size(); site += 2 {
		if allowed := s.Allowed(site); allowed != 0 {
			s.parity.patterns[site] = allowed & lattice.Agreeing(s.Around(s.states, site))
			s.parity.work.push(site)
		}
	}
}

// narrow reports false if a site is left with no pattern.
func (s *Solver) narrow(site, by place, keep lattice.Patterns) bool {
	p := &s.parity
	before := p.patterns[site]
	if before&^keep == 0 {
		return true
	}
	if s.probes.supposing {
		p.undo = append(p.undo, narrowing{site, by, before})
	}
	p.patterns[site] &= keep
	p.work.push(site)
	return before&keep != 0
}

// byParity takes one step by corner parity or, when not recording, all it can.
func (s *Solver) byParity() (stepped bool) {
	p := &s.parity
	if s.Record != nil && p.ruledOut == nil {
		p.ruledOut = make([][lattice.SideCount]lattice.Patterns, s.Size())
	}
	for !s.isCutOff() {
		if p.synced < len(s.trail) { // keeps a needless call out of this hot loop
			if emptied, ok := s.syncPatterns(); !ok {
				return s.clash(emptied)
			}
		}
		site, ok := p.work.pop(true)
		if !ok {
			break
		}
		patterns := p.patterns[site]
		sides := s.Around(s.states, site)
		if patterns == 0 {
			return s.clash(site)
		}
		if lattice.AllKnown(sides) {
			continue
		}
		if other, ok := s.passOn(site, patterns); !ok {
			return s.clash(other)
		}
		forced := lattice.Forced(patterns) &^ sides
		if forced == 0 {
			continue
		}
		if s.Record != nil {
			basis := s.parityBasis(site, ^lattice.Agreeing(forced))
			return s.conclude(CornerParity, site, basis, s.appendForced(nil, site, patterns)...)
		}
		s.setSides(site, forced)
		s.hardest = max(s.hardest, Regions)
		stepped = true
	}
	return stepped
}

// syncPatterns narrows the sites of the edges decided since it last ran, and
// stops at one that is left with nothing.
func (s *Solver) syncPatterns() (emptied place, ok bool) {
	p := &s.parity
	for ; p.synced < len(s.trail); p.synced++ {
		edge := s.trail[p.synced]
		for side, step := range s.Steps {
			if !s.narrow(edge-step, edge, lattice.Agreeing(lattice.OnSide(s.states[edge], side))) {
				return edge - step, false
			}
		}
	}
	return noPlace, true
}

// setSides decides a site's edges on the sides that are not Unknown.
func (s *Solver) setSides(site place, sides lattice.Sides) {
	for ; sides != 0; sides &= sides - 1 {
		side, state := lattice.FirstKnown(sides)
		edge := site + s.Steps[side]
		s.set(edge, state)
		s.noteCause(edge, cause{at: site})
	}
}

// passOn narrows a site's diagonal neighbours, and stops at one that is left with nothing.
func (s *Solver) passOn(site place, patterns lattice.Patterns) (other place, ok bool) {
	facing := lattice.Facing(patterns)
	losses := s.Diagonals(s.parity.patterns, site) &^ facing
	for losses != 0 {
		corner := losses.First()
		other := site + s.Diagonal(corner)
		keep, lost := facing.At(corner), losses.At(corner)
		losses &^= lattice.OnCorner(lost, corner)
		if s.Record != nil {
			ruledOut := &s.parity.ruledOut[other]
			for i := range ruledOut {
				ruledOut[i] &^= lost // left from a supposition since undone
			}
			ruledOut[lattice.OppositeSide(corner)] |= lost
		}
		if !s.narrow(other, site, keep) {
			return other, false
		}
	}
	return noPlace, true
}

func (s *Solver) clash(site place) bool {
	s.probes.contradiction = cause{at: site}
	if s.Record == nil {
		return s.conclude(CornerClash, site, nil)
	}
	return s.conclude(CornerClash, site, s.parityBasis(site, lattice.AllPatterns))
}

// parityBasis returns the clues, dots and edges that rule out some of a site's patterns.
// It notes the limits that they set as the details of the next step.
func (s *Solver) parityBasis(site place, patterns lattice.Patterns) (basis []place) {
	add := func(p place) {
		if !slices.Contains(basis, p) {
			basis = append(basis, p)
		}
	}
	s.details = &Details{}
	explained := map[place]lattice.Patterns{}
	var explain func(site place, patterns lattice.Patterns)
	explain = func(site place, patterns lattice.Patterns) {
		patterns &= s.Allowed(site) &^ explained[site]
		explained[site] |= patterns
		if s.Clues[site] != lattice.Blank || s.Roles[site] == lattice.Dot {
			add(site)
		}
		for side, step := range s.Steps {
			if agreeing := lattice.Agreeing(lattice.OnSide(s.states[site+step], side)); patterns&^agreeing != 0 {
				add(site + step)
				patterns &= agreeing
			}
		}
		for corner, lost := range s.parity.ruledOut[site] {
			if lost&patterns != 0 {
				explain(site+s.Diagonal(corner), lattice.Facing(lost&patterns).At(corner))
				s.noteLimit(site+s.Diagonal(corner), lattice.OppositeSide(corner), basis)
			}
		}
	}
	explain(site, patterns)
	return basis
}
