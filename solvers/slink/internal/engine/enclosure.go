package engine

import "puzzlebench/solvers/slink/internal/lattice"

// enclosure is the cells that a ring of one colour has shut in.
type enclosure struct {
	marks   []int // by half a cell's place: the latest flood that reached it
	flood   int
	cells   []place
	wall    []literal // the cells round them, negated
	reasons []literal // for each ring that has implied something: its length, its literals
}

func (n *enclosure) reset(size place) {
	n.marks = lattice.Zeroed(n.marks, int(size/2+1))
	n.flood = 0
	n.reasons = n.reasons[:0]
}

func (n *enclosure) reason(start int32) []literal { return n.reasons[start+1:][:n.reasons[start]] }

// fillRing gives its colour to the cells within the ring that a cell has closed.
// It reports false at a conflict.
func (e *engine) fillRing(cell place, colour lattice.State) bool {
	n := &e.enclosure
	if !e.floodSmallerSide(cell, colour) {
		return true
	}
	if colour == outside {
		// The whole loop may lie within this ring, unless some of it is known not to.
		witness := e.insideCellElsewhere()
		if witness == noPlace {
			return true
		}
		n.wall = append(n.wall, is(witness, outside))
	}
	why := byRing.with(int32(len(n.reasons)))
	n.reasons = append(n.reasons, literal(len(n.wall)))
	n.reasons = append(n.reasons, n.wall...)
	if wrong := e.earliestOf(n.cells, lattice.Opposite(colour)); wrong != noPlace {
		return e.imply(wrong, colour, why)
	}
	for _, within := range n.cells {
		if e.values[within] == lattice.Unknown {
			e.assign(within, colour, why)
		}
	}
	return true
}

// earliestOf returns the cell that has had a colour for longest, or noPlace.
func (e *engine) earliestOf(cells []place, colour lattice.State) place {
	earliest := noPlace
	for _, cell := range cells {
		if e.values[cell] == colour && (earliest == noPlace || e.causes[cell].level < e.causes[earliest].level) {
			earliest = cell
		}
	}
	return earliest
}

// insideCellElsewhere returns an inside cell that the latest flood did not reach, or noPlace.
func (e *engine) insideCellElsewhere() place {
	for _, added := range e.walls.added {
		if cell := added.cell; e.values[cell] == inside && e.enclosure.marks[cell>>1] != e.enclosure.flood {
			return cell
		}
	}
	return noPlace
}

// floodSmallerSide floods from each side of a cell in turn, further each time,
// so that the work depends on the size of the ring and not of the grid.
func (e *engine) floodSmallerSide(cell place, colour lattice.State) (found bool) {
	const firstLimit, growth = 4, 4
	for limit := firstLimit; limit < growth*int(e.Size()); limit *= growth {
		for _, step := range &e.Steps {
			if start := cell + 2*step; e.walls.colours[start] != colour && e.floodFrom(start, colour, limit) {
				return true
			}
		}
	}
	return false
}

// floodFrom spreads up to the walls of a colour, and reports whether they shut
// it in before it reached the margin or a number of cells.
func (e *engine) floodFrom(start place, colour lattice.State, limit int) bool {
	n := &e.enclosure
	n.flood++
	n.marks[start>>1] = n.flood
	n.cells = append(n.cells[:0], start)
	n.wall = n.wall[:0]
	for i := 0; i < len(n.cells); i++ {
		if i == limit || e.Roles[n.cells[i]] == lattice.Margin {
			return false
		}
		for _, step := range &e.Steps {
			cell := n.cells[i] + 2*step
			if n.marks[cell>>1] == n.flood {
				continue
			}
			n.marks[cell>>1] = n.flood
			if e.walls.colours[cell] == colour {
				n.wall = append(n.wall, is(cell, colour).not())
			} else {
				n.cells = append(n.cells, cell)
			}
		}
	}
	return true
}
