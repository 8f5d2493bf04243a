package slink

import "puzzlebench/solvers"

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
	for _, edge := range edgesAround(cell) {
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
