package model

import (
	"strings"

	"puzzlebench/solvers"
)

// IsClosed reports whether the lines have no loose end, so that they have an inside.
func (d Drawing) IsClosed() bool {
	for y := 0; y <= 2*d.rows; y += 2 {
		for x := 0; x <= 2*d.cols; x += 2 {
			if d.LinesAround(solvers.Spot{Row: y, Col: x})&1 == 1 {
				return false
			}
		}
	}
	return true
}

// Encloses reports whether a cell is inside a closed drawing.
func (d Drawing) Encloses(cell solvers.Spot) bool {
	if !d.hasCell(cell) {
		return false
	}
	inside := false
	for x := 0; x < cell.Col; x += 2 {
		inside = inside != (d.At(solvers.Spot{Row: cell.Row, Col: x}) == Line)
	}
	return inside
}

// Flipped returns a closed drawing with a cell moved to its other side. A spot
// that is no cell of the grid changes nothing.
func (d Drawing) Flipped(cell solvers.Spot) Drawing {
	if !d.hasCell(cell) {
		return d
	}
	var lines, others []solvers.Spot
	for _, edge := range EdgesAround(cell) {
		if d.At(edge) == Line {
			lines = append(lines, edge)
		} else {
			others = append(others, edge)
		}
	}
	return d.With(Undecided, lines...).With(Line, others...)
}

// Numbers returns the fully numbered grid that the drawing meets.
func (d Drawing) Numbers() Grid {
	return GridFrom(d.rows, d.cols, func(row, col int) Clue { return Clue(d.LinesAround(CellSpot(row, col))) })
}

// closed returns the outline of the cells that have an odd number of lines to
// their left. That mends a loop which a smaller grid has cut off.
func (d Drawing) closed() Drawing {
	inside := make([]bool, d.rows*d.cols)
	isInside := func(cell solvers.Spot) bool {
		row, col := CellAt(cell)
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

// IsDomino reports whether a loop runs round just two cells, as only one of six edges does.
func (d Drawing) IsDomino() bool {
	const dominoEdges = 6
	return strings.Count(d.marks, string(Line)) == dominoEdges
}
