// Package slinktest holds what the tests of Slink's parts share: grids to try, and
// oracles that use nothing of the solver's.
package slinktest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

// GridOf makes a grid of rows written like "3.2/.21".
func GridOf(text string) model.Grid {
	rows := strings.Split(text, "/")
	return model.GridOfChars(len(rows), len(rows[0]), strings.Join(rows, ""))
}

// Outline draws the border of the cells that inside picks.
func Outline(grid model.Grid, inside func(row, col int) bool) model.Drawing {
	in := func(y, x int) bool {
		return y > 0 && x > 0 && y < 2*grid.Rows() && x < 2*grid.Cols() && inside(y/2, x/2)
	}
	return model.DrawingFrom(grid, func(edge solvers.Spot) model.Mark {
		dy, dx := 1-edge.Row&1, 1-edge.Col&1
		if in(edge.Row-dy, edge.Col-dx) != in(edge.Row+dy, edge.Col+dx) {
			return model.Line
		}
		return model.Undecided
	})
}

// RandomGrid numbers some cells of a random loop, and now and then gets one wrong.
func RandomGrid(random *rand.Rand, rows, cols int, share float64) model.Grid {
	grid := model.NewGrid(rows, cols)
	inside := make([]bool, rows*cols)
	draw := func() model.Drawing { return Outline(grid, func(row, col int) bool { return inside[row*cols+col] }) }
	for range 6 * len(inside) {
		i := random.IntN(len(inside))
		inside[i] = !inside[i]
		if !Solves(grid, draw()) {
			inside[i] = !inside[i]
		}
	}
	loop := draw()
	for i := range inside {
		if random.Float64() < share {
			grid = grid.With(i/cols, i%cols, model.Clue(loop.LinesAround(model.CellSpot(i/cols, i%cols))))
		}
	}
	if random.IntN(3) == 0 {
		grid = grid.With(random.IntN(rows), random.IntN(cols), model.Clue(random.IntN(4)))
	}
	return grid
}

// SmallGrid is small enough for EveryLoop.
func SmallGrid(random *rand.Rand) model.Grid {
	rows := 1 + random.IntN(4)
	return RandomGrid(random, rows, 1+random.IntN(min(10/rows, 5)), 0.2+random.Float64())
}

// Generated returns the puzzle of a level, size and seed.
func Generated(t testing.TB, level string, rows, cols, seed int) model.Grid {
	t.Helper()
	return kindtest.Generate(t, slink.Kind{}, solvers.Order{Level: level, Size: solvers.Size{Rows: rows, Cols: cols}}, seed)
}
