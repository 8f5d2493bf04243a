package engine

import (
	"math/bits"

	"puzzlebench/solvers/slink/internal/lattice"
)

// A sweep draws the grid dot by dot, a row at a time, and remembers each frontier
// from which no loop can be finished. So its work is bounded by the number of
// frontiers, which depends on the length of a row and not on the numbers. A row
// runs along the grid's narrower side.
type sweep struct {
	width       int   // cells in a row
	right, down place // the steps to a dot's next edge in its row, and toward the next row
	last        place // the dot at which the sweep is over
	dead        map[frontier]struct{}
	drawn       []place // the lines so far
	stepsLeft   int
}

// A frontier is all that the rest of the grid needs to know of the part drawn.
//
// Lines cross it at slots. At the dot in column x, slots up to x-1 are the edges
// down from this row's earlier dots, slot x is the edge from the left, and the
// later ones are the edges down from the row above. Paths cannot cross, so their
// ends pair up like brackets.
type frontier struct {
	dot           place
	opens, closes slots
	owed          slots // by column: the numbers that need a line on their last edge
}

// slots has a bit for each slot.
type slots = uint32

const (
	slotCount = 32
	// loopClosed is kept in owed, above every column.
	loopClosed    slots = 1 << (slotCount - 1)
	widestSweep         = 12      // cells; beyond that there are too many frontiers
	mostFrontiers       = 1 << 21 // about 100 MB
)

func (e *engine) startSweep() {
	e.sweep = sweep{width: e.Cols, right: 1, down: e.Stride, dead: map[frontier]struct{}{}}
	if e.Rows < e.Cols {
		e.sweep.width, e.sweep.right, e.sweep.down = e.Rows, e.Stride, 1
	}
	e.sweep.last = e.At(2*e.Rows, 2*e.Cols)
}

// sweepFor records loops for so many steps, and reports whether it saw them all.
// No decision may be standing. A later call skips what this one has found dead.
func (e *engine) sweepFor(steps int) (finished bool) {
	s := &e.sweep
	if s.dead == nil {
		e.startSweep()
	}
	if s.width > widestSweep || len(s.dead) > mostFrontiers {
		return false
	}
	s.stepsLeft = steps
	e.sweepFrom(frontier{dot: e.At(0, 0)}, 0)
	return s.stepsLeft > 0
}

// sweepFrom tries each way to draw the two edges that leave the frontier's dot. It
// reports whether it has proved that none leads to a loop.
func (e *engine) sweepFrom(f frontier, x int) (isDead bool) {
	s := &e.sweep
	s.stepsLeft--
	e.work++
	if s.stepsLeft <= 0 || e.hasEnough() || e.isStopped() {
		s.stepsLeft = 0
		return false
	}
	const remembered = 4 // of so many columns one, since looking up costs more than a step
	if x%remembered == 0 {
		if _, known := s.dead[f]; known {
			return true
		}
	}
	switch entering := bits.OnesCount32((f.opens | f.closes) >> x & 0b11); {
	case entering == 1:
		isDead = e.sweepBy(f, x, 1, 0)
		isDead = e.sweepBy(f, x, 0, 1) && isDead
	case entering == 0 && f.owed&loopClosed == 0:
		isDead = e.sweepBy(f, x, 0, 0)
		isDead = e.sweepBy(f, x, 1, 1) && isDead
	default:
		isDead = e.sweepBy(f, x, 0, 0)
	}
	if isDead && x%remembered == 0 {
		s.dead[f] = struct{}{}
	}
	return isDead
}

// sweepBy draws a dot's edges down and to the right, each 1 for a line, and goes on to the next dot.
func (e *engine) sweepBy(f frontier, x int, down, right slots) (isDead bool) {
	s := &e.sweep
	dot := f.dot
	if !e.mayBe(dot+s.down, down) || !e.mayBe(dot+s.right, right) || !e.payNumbers(&f, x, down, right) || !f.pass(x, down, right) {
		return true
	}
	before := len(s.drawn)
	if down == 1 {
		s.drawn = append(s.drawn, dot+s.down)
	}
	if right == 1 {
		s.drawn = append(s.drawn, dot+s.right)
	}
	switch {
	case dot == s.last:
		isDead = f.owed&loopClosed == 0
		if !isDead {
			e.recordLoop(s.drawn)
		}
	case x == s.width:
		rowStart := dot + 2*s.down - 2*place(x)*s.right
		isDead = e.sweepFrom(frontier{rowStart, f.opens << 1, f.closes << 1, f.owed}, 0)
	default:
		f.dot += 2 * s.right
		isDead = e.sweepFrom(f, x+1)
	}
	s.drawn = s.drawn[:before]
	return isDead
}

// mayBe reports whether an edge may have so many lines, 0 or 1.
func (e *engine) mayBe(edge place, lines slots) bool {
	return e.values[edge] != lattice.Line+lattice.State(lines)
}

// payNumbers reports whether a dot's two new edges suit the numbers beside them.
// The one to the right is the last edge of a cell, and the one down the third of another.
func (e *engine) payNumbers(f *frontier, x int, down, right slots) bool {
	s := &e.sweep
	if above := f.dot + s.right - s.down; e.Clues[above] != lattice.Blank && f.owed>>x&1 != right {
		return false
	}
	f.owed &^= 1 << x
	behind := f.dot + s.down - s.right
	if e.Clues[behind] == lattice.Blank {
		return true
	}
	topAndLeft := bits.OnesCount32((f.opens | f.closes) >> (x - 1) & 0b11)
	owed := int(e.Clues[behind]) - topAndLeft - int(down)
	if owed != 0 && owed != 1 {
		return false
	}
	f.owed |= slots(owed) << (x - 1)
	return e.mayBe(behind+s.down, slots(owed))
}

// pass moves the frontier past the dot in column x. It reports false if that
// closes a loop while other paths are open.
func (f *frontier) pass(x int, down, right slots) bool {
	const left, above, both = 0b01, 0b10, 0b11
	opens, closes := f.opens>>x&both, f.closes>>x&both
	f.opens &^= both << x
	f.closes &^= both << x
	leaving := (down | right<<1) << x
	switch {
	case down == 1 && right == 1: // a new path
		f.opens |= left << x
		f.closes |= above << x
	case opens == both:
		f.turnRound(f.partner(x+1, 1))
	case closes == both:
		f.turnRound(f.partner(x, -1))
	case opens == left && closes == above: // the two ends of one path
		f.owed |= loopClosed
		return f.opens == 0
	case opens != 0:
		f.opens |= leaving
	case closes != 0:
		f.closes |= leaving
	}
	return true
}

// partner returns the slot of the other end of the path that was at a slot. It lies in the direction given.
func (f *frontier) partner(slot, direction int) int {
	for depth := direction; depth != 0; {
		slot += direction
		depth += int(f.opens>>slot&1) - int(f.closes>>slot&1)
	}
	return slot
}

// turnRound makes an opening end a closing one, or the reverse.
func (f *frontier) turnRound(slot int) {
	f.opens ^= 1 << slot
	f.closes ^= 1 << slot
}
