// Package shift makes one solution of another, by moving the loop across a few
// cells. That is much cheaper than a search.
package shift

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

type place = lattice.Place

// A Loop is a solution that can be moved.
type Loop struct {
	Grid   *lattice.Lattice
	Region lattice.Region
	// Ignored is a cell whose clue need not be met, or zero.
	Ignored place
	// Fixed, if not nil, reports whether a cell must stay on its side.
	Fixed func(cell place) bool
	// Flipped are the cells that the last move took to the other side.
	Flipped []place
}

// Move flips a cell, and then mends each clue that this breaks by flipping
// others, up to most in all. If that fails, the loop stays as it was.
func (l *Loop) Move(cell place, most int) bool {
	l.Flipped = l.Flipped[:0]
	return l.flipAndMend(cell, most)
}

// MoveNear is [Loop.Move] for a cell or any of those beside it.
func (l *Loop) MoveNear(cell place, most int) bool {
	l.Flipped = l.Flipped[:0]
	return l.flipNear(cell, most)
}

// Undo takes the last move back.
func (l *Loop) Undo() {
	for _, cell := range l.Flipped {
		l.Region[cell] = !l.Region[cell]
	}
	l.Flipped = l.Flipped[:0]
}

func (l *Loop) flipNear(cell place, flipsLeft int) bool {
	for _, step := range l.selfAndNeighbours() {
		if l.flipAndMend(cell+step, flipsLeft) {
			return true
		}
	}
	return false
}

func (l *Loop) flipAndMend(cell place, flipsLeft int) bool {
	if !l.canFlip(cell) {
		return false
	}
	l.Region[cell] = !l.Region[cell]
	l.Flipped = append(l.Flipped, cell)
	broken, found := l.lastBrokenClue()
	if !found || flipsLeft > 1 && l.flipNear(broken, flipsLeft-1) {
		return true
	}
	l.Flipped = l.Flipped[:len(l.Flipped)-1]
	l.Region[cell] = !l.Region[cell]
	return false
}

func (l *Loop) canFlip(cell place) bool {
	if l.Grid.Roles[cell] != lattice.Cell || slices.Contains(l.Flipped, cell) {
		return false
	}
	if l.Fixed != nil && l.Fixed(cell) {
		return false
	}
	return l.Grid.CanFlip(l.Region, cell)
}

// lastBrokenClue finds a clue that the flips so far leave unmet.
func (l *Loop) lastBrokenClue() (broken place, found bool) {
	steps := l.selfAndNeighbours()
	for _, changed := range slices.Backward(l.Flipped) {
		for _, step := range slices.Backward(steps[:]) {
			cell := changed + step
			clue := l.Grid.Clues[cell]
			if cell != l.Ignored && clue != lattice.Blank && int(clue) != l.Grid.Contrast(l.Region, cell) {
				return cell, true
			}
		}
	}
	return 0, false
}

// selfAndNeighbours returns the steps from a cell to itself and to the cells beside it.
func (l *Loop) selfAndNeighbours() [1 + lattice.SideCount]place {
	return [...]place{0, -2 * l.Grid.Stride, 2, 2 * l.Grid.Stride, -2}
}
