package slinktest

import (
	"math/bits"
	"slices"

	"github.com/crillab/gophersat/solver"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// pieces groups the lines that hang together.
func pieces(drawing model.Drawing) (all [][]solvers.Spot) {
	seen := map[solvers.Spot]bool{}
	for start, mark := range drawing.Edges() {
		if mark != model.Line || seen[start] {
			continue
		}
		seen[start] = true
		piece := []solvers.Spot{start}
		for i := 0; i < len(piece); i++ {
			for _, dot := range model.DotsOf(piece[i]) {
				for _, edge := range model.EdgesAround(dot) {
					if drawing.At(edge) == model.Line && !seen[edge] {
						seen[edge], piece = true, append(piece, edge)
					}
				}
			}
		}
		all = append(all, piece)
	}
	return all
}

// Solves applies the puzzle's definition, and nothing of the solver's.
func Solves(grid model.Grid, drawing model.Drawing) bool {
	for row := range grid.Rows() + 1 {
		for col := range grid.Cols() + 1 {
			if lines := drawing.LinesAround(solvers.Spot{Row: 2 * row, Col: 2 * col}); lines != 0 && lines != 2 {
				return false
			}
			if row < grid.Rows() && col < grid.Cols() && grid.At(row, col) != model.Blank && drawing.LinesAround(model.CellSpot(row, col)) != int(grid.At(row, col)) {
				return false
			}
		}
	}
	return len(pieces(drawing)) == 1
}

// EveryLoop is the oracle for small grids: it tries every set of inside cells.
func EveryLoop(grid model.Grid) (loops []model.Drawing) {
	for cells := range 1 << (grid.Rows() * grid.Cols()) {
		drawing := Outline(grid, func(row, col int) bool { return cells>>(row*grid.Cols()+col)&1 == 1 })
		if Solves(grid, drawing) {
			loops = append(loops, drawing)
		}
	}
	return loops
}

// CountBySAT is the oracle for larger grids. It counts up to two loops with a
// general SAT solver, cutting off each loop that a model holds.
func CountBySAT(grid model.Grid) int {
	blank := model.NewDrawing(grid)
	clauses := ruleClauses(grid)

	found := 0
	for found < 2 {
		sat := solver.New(solver.ParseSlice(clauses))
		if sat.Solve() != solver.Sat {
			break
		}
		values := sat.Model()
		drawing := model.DrawingFrom(grid, func(edge solvers.Spot) model.Mark {
			return map[bool]model.Mark{true: model.Line, false: model.Undecided}[values[variableOf(grid, edge)-1]]
		})
		for _, loop := range pieces(drawing) {
			var cut []int
			for _, edge := range loop {
				cut = append(cut, -variableOf(grid, edge))
			}
			clauses = append(clauses, cut)
			if Solves(grid, blank.With(model.Line, loop...)) {
				found++
			}
		}
	}
	return min(found, 2)
}

// ruleClauses says all that the rules do, except that there is only one loop.
func ruleClauses(grid model.Grid) (clauses [][]int) {
	for row := range grid.Rows() + 1 {
		for col := range grid.Cols() + 1 {
			dot := solvers.Spot{Row: 2 * row, Col: 2 * col}
			clauses = append(clauses, allowing(variablesAround(grid, dot), 0, 2)...)
			if clue := grid.At(row, col); clue != model.Blank {
				clauses = append(clauses, allowing(variablesAround(grid, model.CellSpot(row, col)), int(clue))...)
			}
		}
	}
	var someLine []int
	for edge := range model.NewDrawing(grid).Edges() {
		someLine = append(someLine, variableOf(grid, edge))
	}
	return append(clauses, someLine)
}

// allowing forbids each pattern of the variables that has another count of lines.
func allowing(variables []int, lineCounts ...int) (clauses [][]int) {
	for pattern := range uint(1) << len(variables) {
		if slices.Contains(lineCounts, bits.OnesCount(pattern)) {
			continue
		}
		clause := slices.Clone(variables)
		for i := range clause {
			if pattern>>i&1 == 1 {
				clause[i] = -clause[i]
			}
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

func variablesAround(grid model.Grid, site solvers.Spot) (variables []int) {
	for _, edge := range model.EdgesAround(site) {
		if min(edge.Row, edge.Col) >= 0 && edge.Row <= 2*grid.Rows() && edge.Col <= 2*grid.Cols() {
			variables = append(variables, variableOf(grid, edge))
		}
	}
	return variables
}

// variableOf numbers the edges from 1. In reading order, every second spot is an edge.
func variableOf(grid model.Grid, edge solvers.Spot) int {
	return (edge.Row*(2*grid.Cols()+1)+edge.Col)/2 + 1
}
