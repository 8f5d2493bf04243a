package model

import (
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
		if c.Puzzle.NumberCount() == 0 {
			break // any loop solves it, so none is its own
		}
	}
	return plan
}

// readLocks keeps the locks that are on numbers of the grid.
func readLocks(marks solvers.Marks, grid Grid) Drawing {
	read := DrawingOf(marks, grid)
	return NewDrawing(grid).WithSides(func(cell solvers.Spot) Mark {
		if grid.At(CellAt(cell)) == Blank {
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
		c.Design.Solution = p.outline.CrossedOut().Marks()
	}
	return c
}

// Grid returns the numbers that are shown.
func (p Plan) Grid() Grid { return p.base.Puzzle }

// WithGrid returns the plan with other numbers shown.
func (p Plan) WithGrid(grid Grid) Plan {
	p.base.Puzzle = grid
	return p
}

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
		if p.outlined && char != BlankChar && char != Clue(p.outline.LinesAround(cell)).Char() {
			unmet = append(unmet, cell)
		}
	}
	return unmet
}

// IsShown reports whether a cell has a number.
func (p Plan) IsShown(cell solvers.Spot) bool {
	return IsCell(cell) && p.Grid().At(CellAt(cell)) != Blank
}

// IsLocked reports whether a cell's number must stay.
func (p Plan) IsLocked(cell solvers.Spot) bool { return p.locks.SideAt(cell) == lockMark }

// Flipped moves a cell to the outline's other side. The numbers that are shown
// follow. The first cell painted on a blank grid shows them all.
func (p Plan) Flipped(cell solvers.Spot) Plan {
	if !p.outline.hasCell(cell) {
		return p
	}
	showAll := !p.outlined && p.Grid().NumberCount() == 0
	p.outline = p.outline.Flipped(cell)
	p.outlined = true
	clues := []byte(p.outline.Numbers().clues)
	for i, char := range []byte(p.Grid().clues) {
		if char == BlankChar && !showAll {
			clues[i] = BlankChar
		}
	}
	p.base.Puzzle.clues = string(clues)
	return p
}

// WithShown shows the outline's number in a cell, or hides one that is not locked.
func (p Plan) WithShown(cell solvers.Spot, shown bool) Plan {
	row, col := CellAt(cell)
	switch {
	case !IsCell(cell) || p.IsLocked(cell) || p.IsShown(cell) == shown:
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
