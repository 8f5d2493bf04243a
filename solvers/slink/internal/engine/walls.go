package engine

import (
	"math/bits"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// walls follows the walls as disjoint sets, whose changes can be taken back.
//
// A wall is cells of one colour that touch, if only at corners. One that closes
// into a ring cuts the other colour in two, so that colour may lie on only one
// side of it. Keeping paths from closing would be enough for a right answer, but
// it rules out one loop at a time; a ring rules out every loop that it could hold.
type walls struct {
	active  bool
	colours []lattice.State // by place, of the cells in walls so far
	parents []place         // by half a cell's place; for a root, minus the wall's size
	added   []addition
	merges  []merge
	checked int // how much of the trail is in walls
	ring    [ringCells]place
}

// ringCells is the number of cells that touch a cell.
const ringCells = 2 * lattice.SideCount

// An addition is a cell in a wall, and how things stood before it.
type addition struct {
	cell                   place
	trail, merges, reasons int32
}

// A merge put one wall, of a size, under another's root.
type merge struct{ child, size place }

// startWalls makes the margin the first wall, rooted at its first place.
func (e *engine) startWalls() {
	w := &e.walls
	w.active = true
	w.colours = lattice.Zeroed(w.colours, int(e.Size()))
	w.parents = lattice.Zeroed(w.parents, int(e.Size()/2+1))
	w.parents[noPlace] = -e.Size()
	e.fillMargin(w.colours)
	for side, step := range &e.Steps {
		w.ring[2*side] = 2 * step
		w.ring[2*side+1] = 2 * e.Diagonal(side)
	}
	e.enclosure.reset(e.Size())
}

func (w *walls) reset() {
	w.active = false
	w.added = w.added[:0]
	w.merges = w.merges[:0]
	w.checked = 0
}

// propagateWalls adds the newly coloured cells to the walls, until that implies
// something. It reports false at a conflict.
func (e *engine) propagateWalls() bool {
	w := &e.walls
	for w.checked < len(e.trail) && e.propagated == len(e.trail) {
		l := e.trail[w.checked]
		w.checked++
		cell := l.place()
		if !lattice.IsSite(cell) {
			continue
		}
		w.added = append(w.added, addition{cell, int32(w.checked - 1), int32(len(w.merges)), int32(len(e.enclosure.reasons))})
		if closed := w.add(cell, l.value()); closed && !e.fillRing(cell, l.value()) {
			return false
		}
	}
	return true
}

// add joins a cell to the walls that it touches, and reports whether that closed a ring.
func (w *walls) add(cell place, colour lattice.State) (closed bool) {
	w.colours[cell] = colour
	w.parents[cell>>1] = -1
	var touching uint8
	for i, step := range &w.ring {
		if w.colours[cell+step] == colour {
			touching |= 1 << i
		}
	}
	own := cell >> 1
	for starts := stretchStarts(touching); starts != 0; starts &= starts - 1 {
		other := w.root((cell + w.ring[bits.TrailingZeros8(starts)]) >> 1)
		if other == own {
			closed = true
		} else {
			own = w.merge(own, other)
		}
	}
	return closed
}

// stretchStarts takes a bit for each cell round a cell, clockwise from north, and
// keeps one for each stretch of them that touch each other.
func stretchStarts(touching uint8) uint8 {
	const orthogonal = 0b01010101
	// A cell touches the one before it; an orthogonal one also touches the one before that.
	starts := touching &^ (bits.RotateLeft8(touching, 1) | bits.RotateLeft8(touching, 2)&orthogonal)
	if starts == 0 {
		return touching & -touching // none, or one stretch all the way round
	}
	return starts
}

func (w *walls) root(member place) place {
	for w.parents[member] >= 0 {
		member = w.parents[member]
	}
	return member
}

// merge puts the smaller of two walls under the larger, and returns the root of both.
func (w *walls) merge(a, b place) place {
	if w.parents[a] > w.parents[b] {
		a, b = b, a
	}
	w.merges = append(w.merges, merge{child: b, size: -w.parents[b]})
	w.parents[a] += w.parents[b]
	w.parents[b] = a
	return a
}

// undoWalls takes out the cells that are not in the first part of the trail.
func (e *engine) undoWalls(trail int) {
	w := &e.walls
	w.checked = min(w.checked, trail)
	keep := len(w.added)
	for keep > 0 && int(w.added[keep-1].trail) >= trail {
		keep--
		w.colours[w.added[keep].cell] = lattice.Unknown
	}
	if keep == len(w.added) {
		return
	}
	first := w.added[keep]
	for _, m := range slices.Backward(w.merges[first.merges:]) {
		w.parents[w.parents[m.child]] += m.size
		w.parents[m.child] = -m.size
	}
	w.added = w.added[:keep]
	w.merges = w.merges[:first.merges]
	e.enclosure.reasons = e.enclosure.reasons[:first.reasons]
}
