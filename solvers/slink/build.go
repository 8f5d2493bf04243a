package slink

import "puzzlebench/solvers"

// GridFrom returns the grid whose clues clueOf gives. Sides are kept within 1
// to [MaxSide], and a clue out of range is Blank.
func GridFrom(rows, cols int, clueOf func(row, col int) Clue) Grid {
	grid := NewGrid(rows, cols)
	clues := []byte(grid.clues)
	for i := range clues {
		clues[i] = clueOf(i/grid.cols, i%grid.cols).char()
	}
	grid.clues = string(clues)
	return grid
}

// DrawingFrom returns the drawing whose marks markOf gives. An unknown mark is Undecided.
func DrawingFrom(grid Grid, markOf func(edge solvers.Spot) Mark) Drawing {
	return NewDrawing(grid).filled(func(edge solvers.Spot) Mark {
		if mark := markOf(edge); mark.isValid() {
			return mark
		}
		return Undecided
	})
}
