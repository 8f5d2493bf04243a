package model

import (
	"slices"
	"strings"

	"puzzlebench/solvers"
)

// The marks of a cell, besides Undecided. They are a player's notes, which a solution does not need.
const (
	Inside  Mark = 'i'
	Outside Mark = 'o'
)

const sideChars = string(Undecided) + string(Inside) + string(Outside)

func (m Mark) isSide() bool { return m == Undecided || m == Inside || m == Outside }

// SideAt returns the mark on a cell. Any spot that is no cell of the grid is Undecided.
func (d Drawing) SideAt(cell solvers.Spot) Mark {
	if d.sides == "" || !d.hasCell(cell) {
		return Undecided
	}
	row, col := CellAt(cell)
	return Mark(d.sides[row*d.cols+col])
}

// WithSides returns the drawing with the marks that sideOf gives its cells. Any
// but Inside and Outside is Undecided.
func (d Drawing) WithSides(sideOf func(cell solvers.Spot) Mark) Drawing {
	sides := make([]byte, d.rows*d.cols)
	for i := range sides {
		side := sideOf(CellSpot(i/d.cols, i%d.cols))
		if !side.isSide() {
			side = Undecided
		}
		sides[i] = byte(side)
	}
	d.sides = unlessUndecided(string(sides))
	return d
}

// unlessUndecided returns nothing for marks that are all Undecided.
func unlessUndecided(marks string) string {
	if strings.Trim(marks, string(Undecided)) == "" {
		return ""
	}
	return marks
}

// WithoutSides returns the drawing with no mark on some cells.
func (d Drawing) WithoutSides(cells ...solvers.Spot) Drawing {
	sides := []byte(d.sides)
	for _, cell := range cells {
		if d.SideAt(cell) != Undecided {
			row, col := CellAt(cell)
			sides[row*d.cols+col] = byte(Undecided)
		}
	}
	d.sides = unlessUndecided(string(sides))
	return d
}

// MarkedCells returns the cells that are marked inside or outside, in reading order.
func (d Drawing) MarkedCells() (cells []solvers.Spot) {
	for i, side := range []byte(d.sides) {
		if Mark(side) != Undecided {
			cells = append(cells, CellSpot(i/d.cols, i%d.cols))
		}
	}
	return cells
}

// ClashingSides returns the cells whose marks contradict each other or the outside
// of the grid, given the lines and crosses. It needs no solving.
func (d Drawing) ClashingSides() []solvers.Spot {
	marked := d.MarkedCells()
	if len(marked) == 0 {
		return nil
	}
	clashing := d.clashesAcrossEdges(marked)
	for _, cell := range marked {
		// Four cells marked like a chessboard would need four lines at their dot.
		right, below, diagonal := cell.Add(solvers.Spot{Col: 2}), cell.Add(solvers.Spot{Row: 2}), cell.Add(solvers.Spot{Row: 2, Col: 2})
		side := d.SideAt(cell)
		if d.SideAt(diagonal) == side && d.SideAt(right) == side.otherSide() && d.SideAt(below) == side.otherSide() {
			clashing[cell], clashing[right], clashing[below], clashing[diagonal] = true, true, true, true
		}
	}
	return slices.DeleteFunc(marked, func(cell solvers.Spot) bool { return !clashing[cell] })
}

// clashesAcrossEdges spreads each mark over the lines and crosses, until it meets another or leaves
// the grid. All spread at once, so that only the nearest marks are blamed for a disagreement.
func (d Drawing) clashesAcrossEdges(marked []solvers.Spot) map[solvers.Spot]bool {
	type claim struct {
		side Mark
		from solvers.Spot
	}
	beyond := claim{Outside, CellSpot(-1, -1)}
	claims := make([]claim, d.rows*d.cols)
	claimOn := func(cell solvers.Spot) *claim {
		if !d.hasCell(cell) {
			return &beyond
		}
		row, col := CellAt(cell)
		return &claims[row*d.cols+col]
	}
	for _, cell := range marked {
		*claimOn(cell) = claim{d.SideAt(cell), cell}
	}
	clashing := map[solvers.Spot]bool{}
	for queue := slices.Clone(marked); len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		for _, edge := range EdgesAround(cell) {
			passed, neighbour := *claimOn(cell), otherEnd(edge, cell)
			if d.At(edge) == Undecided {
				continue
			}
			if d.At(edge) == Line {
				passed.side = passed.side.otherSide()
			}
			if met := claimOn(neighbour); *met == (claim{}) {
				*met = passed
				queue = append(queue, neighbour)
			} else if met.side != passed.side && met.from != passed.from { // within one mark's spread, the edges are at fault
				clashing[met.from], clashing[passed.from] = true, true
			}
		}
	}
	return clashing
}

func (m Mark) otherSide() Mark {
	if m == Inside {
		return Outside
	}
	return Inside
}
