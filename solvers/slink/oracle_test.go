package slink

import (
	"math/bits"
	"math/rand/v2"
	"strings"

	"github.com/crillab/gophersat/solver"

	"puzzlebench/solvers"
)

// gridOf makes a grid of rows written like "3.2/.21".
func gridOf(text string) Grid {
	rows := strings.Split(text, "/")
	return Grid{len(rows), len(rows[0]), strings.Join(rows, "")}
}

// outline draws the border of the cells that inside picks.
func outline(grid Grid, inside func(row, col int) bool) Drawing {
	in := func(y, x int) bool { return y > 0 && x > 0 && y < 2*grid.rows && x < 2*grid.cols && inside(y/2, x/2) }
	return NewDrawing(grid).filled(func(edge solvers.Spot) Mark {
		dy, dx := 1-edge.Row&1, 1-edge.Col&1
		if in(edge.Row-dy, edge.Col-dx) != in(edge.Row+dy, edge.Col+dx) {
			return Line
		}
		return Undecided
	})
}

// pieces groups the lines that hang together.
func pieces(drawing Drawing) (all [][]solvers.Spot) {
	seen := map[solvers.Spot]bool{}
	for start, mark := range drawing.edges() {
		if mark != Line || seen[start] {
			continue
		}
		seen[start] = true
		piece := []solvers.Spot{start}
		for i := 0; i < len(piece); i++ {
			for _, dot := range dotsOf(piece[i]) {
				for _, edge := range edgesAround(dot) {
					if drawing.At(edge) == Line && !seen[edge] {
						seen[edge], piece = true, append(piece, edge)
					}
				}
			}
		}
		all = append(all, piece)
	}
	return all
}

// solves applies the puzzle's definition, and nothing of the solver's.
func solves(grid Grid, drawing Drawing) bool {
	for row := range grid.rows + 1 {
		for col := range grid.cols + 1 {
			if lines := drawing.LinesAround(solvers.Spot{Row: 2 * row, Col: 2 * col}); lines != 0 && lines != 2 {
				return false
			}
			if row < grid.rows && col < grid.cols && grid.At(row, col) != Blank && drawing.LinesAround(CellSpot(row, col)) != int(grid.At(row, col)) {
				return false
			}
		}
	}
	return len(pieces(drawing)) == 1
}

// everyLoop is the oracle for small grids: it tries every set of inside cells.
func everyLoop(grid Grid) (loops []Drawing) {
	for cells := range 1 << (grid.rows * grid.cols) {
		drawing := outline(grid, func(row, col int) bool { return cells>>(row*grid.cols+col)&1 == 1 })
		if solves(grid, drawing) {
			loops = append(loops, drawing)
		}
	}
	return loops
}

// countBySAT is the oracle for larger grids. It counts up to two loops with a
// general SAT solver, cutting off each loop that a model holds.
func countBySAT(grid Grid) int {
	blank := NewDrawing(grid)
	var clauses [][]int
	// allow forbids each pattern round a site whose count of lines is not ok.
	allow := func(site solvers.Spot, ok func(lines int) bool) {
		var variables []int
		for _, edge := range edgesAround(site) {
			if blank.has(edge) {
				variables = append(variables, blank.index(edge)+1)
			}
		}
		for pattern := range uint(1) << len(variables) {
			if !ok(bits.OnesCount(pattern)) {
				var clause []int
				for i, variable := range variables {
					clause = append(clause, variable*(1-2*int(pattern>>i&1)))
				}
				clauses = append(clauses, clause)
			}
		}
	}
	for row := range grid.rows + 1 {
		for col := range grid.cols + 1 {
			allow(solvers.Spot{Row: 2 * row, Col: 2 * col}, func(lines int) bool { return lines == 0 || lines == 2 })
			if row < grid.rows && col < grid.cols && grid.At(row, col) != Blank {
				allow(CellSpot(row, col), func(lines int) bool { return lines == int(grid.At(row, col)) })
			}
		}
	}
	var someLine []int
	for i := range len(blank.marks) {
		someLine = append(someLine, i+1)
	}
	clauses = append(clauses, someLine)

	found := 0
	for found < 2 {
		sat := solver.New(solver.ParseSlice(clauses))
		if sat.Solve() != solver.Sat {
			break
		}
		model := sat.Model()
		drawing := blank.filled(func(edge solvers.Spot) Mark {
			return map[bool]Mark{true: Line, false: Undecided}[model[blank.index(edge)]]
		})
		for _, loop := range pieces(drawing) {
			var cut []int
			for _, edge := range loop {
				cut = append(cut, -blank.index(edge)-1)
			}
			clauses = append(clauses, cut)
			if solves(grid, blank.With(Line, loop...)) {
				found++
			}
		}
	}
	return min(found, 2)
}

// randomGrid numbers some cells of a random loop, and now and then gets one wrong.
func randomGrid(random *rand.Rand, rows, cols int, share float64) Grid {
	grid := NewGrid(rows, cols)
	inside := make([]bool, rows*cols)
	draw := func() Drawing { return outline(grid, func(row, col int) bool { return inside[row*cols+col] }) }
	for range 6 * len(inside) {
		i := random.IntN(len(inside))
		inside[i] = !inside[i]
		if !solves(grid, draw()) {
			inside[i] = !inside[i]
		}
	}
	loop := draw()
	for i := range inside {
		if random.Float64() < share {
			grid = grid.With(i/cols, i%cols, Clue(loop.LinesAround(CellSpot(i/cols, i%cols))))
		}
	}
	if random.IntN(3) == 0 {
		grid = grid.With(random.IntN(rows), random.IntN(cols), Clue(random.IntN(4)))
	}
	return grid
}

// smallGrid is small enough for everyLoop.
func smallGrid(random *rand.Rand) Grid {
	rows := 1 + random.IntN(4)
	return randomGrid(random, rows, 1+random.IntN(min(10/rows, 5)), 0.2+random.Float64())
}
