package engine

import "puzzlebench/solvers/slink/internal/lattice"

// regions is the scratch space for testing that the inside of the loop can
// still be one piece, and the outside too. Keeping paths from closing would be
// enough for a right answer, but it rules out one loop at a time; a wall rules
// out every loop that it could hold.
type regions struct {
	marks     []int32 // by half a cell's place: the flood that reached it, negated if as a wall
	flood     int32
	queue     []place
	wall      []literal // of the latest flood
	firstWall []literal
}

// connected reports false, and sets the conflict, if cells of one colour are
// walled off from the rest by the other colour. It takes the shortest wall.
func (e *engine) connected() bool {
	r := &e.regions
	e.conflict = e.conflict[:0]
	consider := func(wall []literal, witnesses ...literal) {
		if len(e.conflict) == 0 || len(wall) < len(e.conflict) {
			e.conflict = append(e.conflict[:0], wall...)
			e.conflict = append(e.conflict, witnesses...)
		}
	}
	e.floodAll(outside, func(_ place, reachesMargin bool) {
		if !reachesMargin {
			consider(r.wall)
		}
	})
	first := noPlace
	e.floodAll(inside, func(start place, _ bool) {
		if first == noPlace {
			first = start
			r.firstWall = append(r.firstWall[:0], r.wall...)
			return
		}
		consider(r.wall, is(first, outside))
		consider(r.firstWall, is(start, outside))
	})
	return len(e.conflict) == 0
}

// floodAll calls found for each region that holds a cell of a colour.
func (e *engine) floodAll(colour lattice.State, found func(start place, reachesMargin bool)) {
	r := &e.regions
	r.marks = lattice.Zeroed(r.marks, int(e.Size()/2+1))
	r.flood = 0
	for cell := range e.Cells {
		if e.values[cell] == colour && r.marks[cell>>1] == 0 {
			found(cell, e.floodFrom(cell, colour))
		}
	}
}

// floodFrom spreads over cells that may have the colour. It leaves in wall a
// clause: a cell round the region has that colour, or a cell within has not.
func (e *engine) floodFrom(start place, colour lattice.State) (reachesMargin bool) {
	r := &e.regions
	r.flood++
	r.marks[start>>1] = r.flood
	r.queue = append(r.queue[:0], start)
	r.wall = r.wall[:0]
	earliest := start
	for i := 0; i < len(r.queue); i++ {
		for _, step := range e.Steps {
			cell := r.queue[i] + 2*step
			switch mark := &r.marks[cell>>1]; {
			case *mark == r.flood || *mark == -r.flood:
			case e.Roles[cell] == lattice.Margin:
				reachesMargin = true
			case e.values[cell] == lattice.Opposite(colour):
				*mark = -r.flood
				r.wall = append(r.wall, is(cell, colour))
			default:
				*mark = r.flood
				r.queue = append(r.queue, cell)
				if e.values[cell] == colour && e.causes[cell].level < e.causes[earliest].level {
					earliest = cell
				}
			}
		}
	}
	r.wall = append(r.wall, e.current(earliest).not())
	return reachesMargin
}
