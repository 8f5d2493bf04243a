package slinktest

import (
	"math/rand/v2"

	"puzzlebench/solvers/slink/model"
)

// A Family makes grids of one kind that tends to stall a solver.
type Family struct {
	Name string
	Make func(random *rand.Rand, rows, cols int) model.Grid
}

// Families are the awkward kinds known.
var Families = []Family{{"rooms", rooms}, {"tiling", tiling}, {"rim", rim}, {"sparse", sparse}}

// RandomClue is a blank or a number up to 3.
func RandomClue(random *rand.Rand) model.Clue {
	return [...]model.Clue{model.Blank, model.Blank, 0, 1, 1, 2, 2, 2, 3}[random.IntN(9)]
}

// sparse scatters a few numbers at random.
func sparse(random *rand.Rand, rows, cols int) model.Grid {
	share := 0.02 + 0.3*random.Float64()*random.Float64()
	return model.GridFrom(rows, cols, func(int, int) model.Clue {
		if random.Float64() > share {
			return model.Blank
		}
		return model.Clue(1 + random.IntN(3))
	})
}

// rooms has straight and slanting walls of 0s, with narrow gaps, among a few numbers.
func rooms(random *rand.Rand, rows, cols int) model.Grid {
	grid := model.NewGrid(rows, cols)
	for range 2 + random.IntN(rows*cols/20+1) {
		grid = grid.With(random.IntN(rows), random.IntN(cols), model.Clue(1+random.IntN(3)))
	}
	for range 1 + random.IntN(3) {
		row, col := random.IntN(rows), random.IntN(cols)
		step := [...][2]int{{0, 1}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {1, -1}}[random.IntN(6)]
		gap := 1 + random.IntN(3)
		for i := -rows - cols; i < rows+cols; i++ {
			r, c := row+i*step[0], col+i*step[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			grid = grid.With(r, c, model.Blank)
			if i < 0 || i >= gap {
				grid = grid.With(r, c, 0)
			}
		}
	}
	return grid
}

// tiling repeats a small pattern.
func tiling(random *rand.Rand, rows, cols int) model.Grid {
	tile := model.GridFrom(1+random.IntN(3), 1+random.IntN(4), func(int, int) model.Clue { return RandomClue(random) })
	return model.GridFrom(rows, cols, func(row, col int) model.Clue { return tile.At(row%tile.Rows(), col%tile.Cols()) })
}

// rim is a tiling inside a blank rim.
func rim(random *rand.Rand, rows, cols int) model.Grid {
	tiled := tiling(random, rows, cols)
	width := 1 + random.IntN(2)
	return model.GridFrom(rows, cols, func(row, col int) model.Clue {
		if min(row, col, rows-1-row, cols-1-col) < width {
			return model.Blank
		}
		return tiled.At(row, col)
	})
}

// Door has a 3 on each side of a wall of 0s that one edge crosses.
func Door(size int) model.Grid {
	middle := size / 2
	wall := model.GridFrom(size, size, func(row, col int) model.Clue {
		if col == middle && row != middle && row != middle-1 {
			return 0
		}
		return model.Blank
	})
	return wall.With(middle, 1, 3).With(middle, size-2, 3)
}
