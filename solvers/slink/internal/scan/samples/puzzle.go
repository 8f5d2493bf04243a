package samples

import (
	"context"
	"strings"

	"puzzlebench/solvers/slink/internal/compose"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

// A puzzle is a grid and its only loop.
type puzzle struct {
	*lattice.Lattice
	loop engine.Loop
}

// sizes are rows and columns, repeated by how common they are.
var sizes = [][2]int{
	{3, 3}, {4, 4}, {5, 5}, {5, 5}, {5, 5}, {6, 6}, {6, 6}, {7, 7}, {7, 7}, {7, 7}, {8, 8}, {9, 9}, {4, 7}, {10, 6},
	{10, 10}, {10, 10}, {10, 10}, {10, 10}, {12, 8}, {12, 12}, {10, 18}, {15, 15}, {14, 24}, {20, 20}, {30, 25}, {30, 45},
}

func newPuzzle(ctx context.Context, random dice) (puzzle, error) {
	size := pick(random, sizes...)
	rows, cols := size[0], size[1]
	grid := new(lattice.Lattice)
	for ctx.Err() == nil {
		grid.Reset(rows, cols, strings.Repeat(".", rows*cols))
		if !compose.Number(ctx, grid, deduce.Loops, random.Rand) {
			continue
		}
		result, err := engine.Solve(ctx, engine.Query{Grid: grid, Enough: 1})
		if err != nil {
			return puzzle{}, err
		}
		made := puzzle{grid, result.Loops[0]}
		return made, made.thin(ctx, random)
	}
	return puzzle{}, ctx.Err()
}

// thin blanks every needless clue, or some of them, or none.
func (p puzzle) thin(ctx context.Context, random dice) error {
	keptShare := pick(random, 0, 0, 0, 0, 0, 0.2, 0.2, 0.4, 0.4, 1)
	kept := make([]bool, p.Rows*p.Cols)
	for cell := range kept {
		kept[cell] = random.chance(keptShare)
	}
	pattern := compose.Pattern{Keep: func(cell int) bool { return kept[cell] }}
	return compose.Thin(ctx, p.Lattice, p.loop, deduce.Loops, pattern, random.Rand)
}

func (p puzzle) clue(row, col int) int8 { return p.Clues[p.At(2*row+1, 2*col+1)] }

// encloses reports whether a cell is inside the loop.
func (p puzzle) encloses(row, col int) bool {
	inside := false
	for left := range col + 1 {
		if p.loop[p.At(2*row+1, 2*left)] == lattice.Line {
			inside = !inside
		}
	}
	return inside
}

func (p puzzle) text() string {
	var text []byte
	for cell := range p.Cells {
		if clue := p.Clues[cell]; clue == lattice.Blank {
			text = append(text, '.')
		} else {
			text = append(text, '0'+byte(clue))
		}
	}
	return string(text)
}
