package deduce

import (
	"math/bits"

	"puzzlebench/solvers/slink/internal/lattice"
)

// groups are the cells that known edges connect. Crossing a line changes
// between inside and outside and crossing a cross does not, so within a group
// it is known which cells are on the same side. The margin is one group.
type groups struct {
	members []member // by half a cell's place, since those are even
	joined  int      // how much of the trail they reflect
	// pending has a bit, by half a place, for each cell that may allow a step.
	pending []uint64
}

type member struct {
	label int32 // the place of the group's first cell, plus one if this cell is on the other side
	next  place // round the group
	size  int32 // of the group, kept at its first cell
}

// The labels of two cells in one group differ only in this bit, if at all.
const otherSideBit = 1

const wordBits = 64

func (g *groups) of(cell place) *member { return &g.members[cell>>1] }

func (g *groups) mark(cell place) { g.pending[cell>>1/wordBits] |= 1 << (cell >> 1 % wordBits) }

func (g *groups) unmark(cell place) { g.pending[cell>>1/wordBits] &^= 1 << (cell >> 1 % wordBits) }

// marked yields the pending cells in reading order.
func (g *groups) marked(yield func(place) bool) {
	for i, word := range g.pending {
		for ; word != 0; word &= word - 1 {
			if !yield(2 * place(i*wordBits+bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func (g *groups) copyOf(other groups) groups {
	return groups{refill(g.members, other.members), other.joined, refill(g.pending, other.pending)}
}

// updateGroups joins the cells on both sides of the edges decided since it last ran.
func (s *Solver) updateGroups() {
	g := &s.groups
	if len(g.members) == 0 {
		s.startGroups()
	}
	for _, edge := range s.trail[g.joined:] {
		_, across := s.Axes(edge)
		g.mark(edge - across)
		g.mark(edge + across)
		s.joinGroups(edge-across, edge+across, int32(s.states[edge]&lattice.Line))
	}
	g.joined = len(s.trail)
}

func (s *Solver) startGroups() {
	g := &s.groups
	g.members = make([]member, s.Size()/2+1)
	g.pending = make([]uint64, len(g.members)/wordBits+1)
	for site := place(0); site < s.Size(); site += 2 {
		*g.of(site) = member{label: site, next: site, size: 1}
	}
	margin := s.marginCells(nil)
	for _, cell := range margin {
		s.joinGroups(margin[0], cell, 0)
	}
}

// joinGroups relabels the smaller group, so that no cell is relabelled often.
func (s *Solver) joinGroups(a, b place, differ int32) {
	g := &s.groups
	change := g.of(a).label ^ g.of(b).label ^ differ
	if change <= otherSideBit {
		return
	}
	large, small := g.of(a).label&^otherSideBit, g.of(b).label&^otherSideBit
	if g.of(large).size < g.of(small).size {
		large, small = small, large
	}
	cell := small
	for range g.of(small).size {
		g.of(cell).label ^= change
		s.markAround(cell)
		cell = g.of(cell).next
	}
	g.of(large).size += g.of(small).size
	g.of(large).next, g.of(small).next = g.of(small).next, g.of(large).next
}

// markAround marks the cells that have an open edge in common with a cell, and the cell.
func (s *Solver) markAround(cell place) {
	s.groups.mark(cell)
	for _, step := range s.Steps {
		if edge := cell + step; edge > 0 && edge < s.Size() && s.IsOpen(edge) {
			s.groups.mark(edge + step)
		}
	}
}
