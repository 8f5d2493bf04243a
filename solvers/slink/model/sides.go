package model

import (
	"strings"

	"puzzlebench/solvers"
)

// The marks of a cell, besides Undecided. They are a player's notes, which no rule reads.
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
