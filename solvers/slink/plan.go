package slink

import (
	"strings"

	"puzzlebench/solvers"
)

// A Plan is a case as its setter sees it: an outline, the numbers of it that
// are shown, and the locks on them. Its methods return changed copies.
type Plan struct {
	base    solvers.Case[Grid]
	outline Drawing
	// outlined is false while there is no outline, not even one that was rubbed out.
	outlined bool
	locks    Drawing
}

// lockMark is a cell's mark like any other, so that locks turn and move with their grid.
const lockMark = Inside

// PlanOf reads a case's design. A solution of the puzzle, which may be empty,
// stands in for an outline that is missing or that no longer meets the numbers.
func PlanOf(c solvers.Case[Grid], solution solvers.Marks) Plan {
	plan := Plan{base: c, outline: NewDrawing(c.Puzzle), locks: readLocks(c.Design.Locked, c.Puzzle)}
	for _, marks := range [...]solvers.Marks{c.Design.Solution, solution} {
		if marks != "" && (!plan.outlined || len(plan.Unmet()) > 0) {
			plan.outline = DrawingOf(marks, c.Puzzle).closed()
			plan.outlined = true
		}
		if c.Puzzle.isBlank() {
			break // any loop solves it, so none is its own
		}
	}
	return plan
}

func (g Grid) isBlank() bool { return strings.Trim(g.clues, string(blankChar)) == "" }

// readLocks keeps the locks that are on numbers of the grid.
func readLocks(marks solvers.Marks, grid Grid) Drawing {
	read := DrawingOf(marks, grid)
	return NewDrawing(grid).WithSides(func(cell solvers.Spot) Mark {
		if grid.At(cellAt(cell)) == Blank {
			return Undecided
		}
		return read.SideAt(cell)
	})
}

// Case returns the case with the plan as its design.
func (p Plan) Case() solvers.Case[Grid] {
	c := p.base
	c.Design = solvers.Design{Locked: p.locks.Marks()}
	if p.outlined {
		// With its crosses, even an outline that was rubbed out has marks.
		c.Design.Solution = p.outline.crossedOut().Marks()
	}
	return c
}

// Grid returns the numbers that are shown.
func (p Plan) Grid() Grid { return p.base.Puzzle }

// Outline returns the lines round the painted cells. They need not be one loop.
func (p Plan) Outline() Drawing { return p.outline }

// HasOutline reports whether there is an outline to take numbers from.
func (p Plan) HasOutline() bool { return p.outlined }

// Unmet lists the cells whose numbers are not the outline's.
func (p Plan) Unmet() []solvers.Spot {
	var unmet []solvers.Spot
	grid := p.Grid()
	for i, char := range []byte(grid.clues) {
		cell := CellSpot(i/grid.cols, i%grid.cols)
		if p.outlined && char != blankChar && char != Clue(p.outline.LinesAround(cell)).char() {
			unmet = append(unmet, cell)
		}
	}
	return unmet
}

// IsShown reports whether a cell has a number.
func (p Plan) IsShown(cell solvers.Spot) bool {
	return isCell(cell) && p.Grid().At(cellAt(cell)) != Blank
}

// IsLocked reports whether a cell's number must stay.
func (p Plan) IsLocked(cell solvers.Spot) bool { return p.locks.SideAt(cell) == lockMark }

// Flipped moves a cell to the outline's other side. The numbers that are shown
// follow. The first cell painted on a blank grid shows them all.
func (p Plan) Flipped(cell solvers.Spot) Plan {
	if !p.outline.hasCell(cell) {
		return p
	}
	showAll := !p.outlined && p.Grid().isBlank()
	p.outline = p.outline.Flipped(cell)
	p.outlined = true
	clues := []byte(p.outline.Numbers().clues)
	for i, char := range []byte(p.Grid().clues) {
		if char == blankChar && !showAll {
			clues[i] = blankChar
		}
	}
	p.base.Puzzle.clues = string(clues)
	return p
}

// WithShown shows the outline's number in a cell, or hides one that is not locked.
func (p Plan) WithShown(cell solvers.Spot, shown bool) Plan {
	row, col := cellAt(cell)
	switch {
	case !isCell(cell) || p.IsLocked(cell) || p.IsShown(cell) == shown:
	case !shown:
		p.base.Puzzle = p.Grid().With(row, col, Blank)
	case p.outlined:
		p.base.Puzzle = p.Grid().With(row, col, Clue(p.outline.LinesAround(cell)))
	}
	return p
}

// WithLocked locks or unlocks a cell's number. Locking a hidden one shows it.
func (p Plan) WithLocked(cell solvers.Spot, locked bool) Plan {
	mark := Undecided
	if locked {
		mark = lockMark
		p = p.WithShown(cell, true)
	}
	if p.IsShown(cell) {
		before := p.locks
		p.locks = before.WithSides(func(other solvers.Spot) Mark {
			if other == cell {
				return mark
			}
			return before.SideAt(other)
		})
	}
	return p
}

// closed returns the outline of the cells that have an odd number of lines to
// their left. That mends a loop which a smaller grid has cut off.
func (d Drawing) closed() Drawing {
	inside := make([]bool, d.rows*d.cols)
	isInside := func(cell solvers.Spot) bool {
		row, col := cellAt(cell)
		return d.hasCell(cell) && inside[row*d.cols+col]
	}
	for i := range inside {
		row, col := i/d.cols, i%d.cols
		leftEdge := CellSpot(row, col).Add(solvers.Spot{Col: -1})
		inside[i] = isInside(CellSpot(row, col-1)) != (d.At(leftEdge) == Line)
	}
	return d.filled(func(edge solvers.Spot) Mark {
		if cells := cellsOf(edge); isInside(cells[0]) != isInside(cells[1]) {
			return Line
		}
		return Undecided
	})
}

// crossedOut returns the drawing with a cross on each undecided edge.
func (d Drawing) crossedOut() Drawing {
	d.marks = strings.ReplaceAll(d.marks, string(Undecided), string(Cross))
	return d
}
