package gridedit

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// Mirrored swaps left and right.
func Mirrored(c Case) Case {
	cols := c.Puzzle.Cols()
	grid := model.GridFrom(c.Puzzle.Rows(), cols, func(row, col int) model.Clue { return c.Puzzle.At(row, cols-1-col) })
	return remarked(c, grid, func(old position, edge solvers.Spot) model.Mark {
		return old.At(solvers.Spot{Row: edge.Row, Col: 2*cols - edge.Col})
	})
}

// transposed makes rows of the columns.
func transposed(c Case) Case {
	grid := model.GridFrom(c.Puzzle.Cols(), c.Puzzle.Rows(), func(row, col int) model.Clue { return c.Puzzle.At(col, row) })
	return remarked(c, grid, func(old position, edge solvers.Spot) model.Mark {
		return old.At(solvers.Spot{Row: edge.Col, Col: edge.Row})
	})
}

// TurnedRight turns by a quarter, clockwise.
func TurnedRight(c Case) Case { return Mirrored(transposed(c)) }

// TurnedLeft turns by a quarter, anticlockwise.
func TurnedLeft(c Case) Case { return transposed(Mirrored(c)) }

// Flipped swaps top and bottom.
func Flipped(c Case) Case { return TurnedLeft(transposed(c)) }

// RowInserted adds a blank row, which gets the given index. Lines stretch across it, so a loop stays a loop.
func RowInserted(c Case, at int) Case {
	if c.Puzzle.Rows() == model.MaxSide {
		return c
	}
	grid := model.GridFrom(c.Puzzle.Rows()+1, c.Puzzle.Cols(), func(row, col int) model.Clue {
		switch {
		case row < at:
			return c.Puzzle.At(row, col)
		case row > at:
			return c.Puzzle.At(row-1, col)
		}
		return model.Blank
	})
	top, bottom := 2*at, 2*at+2 // of the new row
	return remarked(c, grid, func(old position, edge solvers.Spot) model.Mark {
		switch {
		case at == 0 || edge.Row > bottom:
			return old.At(edge.Add(solvers.Spot{Row: -2}))
		case edge.Row <= top:
			return old.At(edge)
		case edge.Row < bottom && old.At(edge) == model.Line:
			return model.Line
		}
		return model.Undecided
	})
}

// RowsDeleted takes out so many rows from the first on, unless they are all that there is.
func RowsDeleted(c Case, first, count int) Case {
	rows := c.Puzzle.Rows() - count
	if rows < 1 {
		return c
	}
	grid := model.GridFrom(rows, c.Puzzle.Cols(), func(row, col int) model.Clue {
		if row < first {
			return c.Puzzle.At(row, col)
		}
		return c.Puzzle.At(row+count, col)
	})
	seam := 2 * first
	return remarked(c, grid, func(old position, edge solvers.Spot) model.Mark {
		upper := old.At(edge)
		lower := old.At(edge.Add(solvers.Spot{Row: 2 * count}))
		switch {
		case edge.Row < seam || first == rows:
			return upper
		case edge.Row > seam || first == 0:
			return lower
		}
		return merged(upper, lower)
	})
}

// merged returns the mark of two edges that have become one.
func merged(a, b model.Mark) model.Mark {
	switch {
	case a == model.Undecided:
		return b
	case b == model.Undecided || a == b:
		return a
	}
	return model.Undecided
}

// ColumnInserted is [RowInserted] for a column.
func ColumnInserted(c Case, at int) Case { return transposed(RowInserted(transposed(c), at)) }

// ColumnsDeleted is [RowsDeleted] for columns.
func ColumnsDeleted(c Case, first, count int) Case {
	return transposed(RowsDeleted(transposed(c), first, count))
}
