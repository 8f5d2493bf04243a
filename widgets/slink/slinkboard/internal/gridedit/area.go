// Package gridedit changes many cells of a Slink case at once. An edit that
// moves the grid itself takes the player's marks along. One that only changes
// numbers leaves them, as typing does.
package gridedit

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// A Case is a grid and the player's marks on it.
type Case = solvers.Case[model.Grid]

// An Area is a rectangle of cells, from its top left one.
type Area struct{ Row, Col, Rows, Cols int }

// Has reports whether a cell is in the area.
func (a Area) Has(row, col int) bool {
	return a.Row <= row && row < a.Row+a.Rows && a.Col <= col && col < a.Col+a.Cols
}

// hasEdge reports whether an edge is in the area or on its border.
func (a Area) hasEdge(edge solvers.Spot) bool {
	return 2*a.Row <= edge.Row && edge.Row <= 2*(a.Row+a.Rows) && 2*a.Col <= edge.Col && edge.Col <= 2*(a.Col+a.Cols)
}

// Shifted returns the area moved by so many cells, but no further than a grid's border.
func (a Area) Shifted(rows, cols int, grid model.Grid) Area {
	a.Row = min(max(a.Row+rows, 0), grid.Rows()-a.Rows)
	a.Col = min(max(a.Col+cols, 0), grid.Cols()-a.Cols)
	return a
}

// Block returns an area's numbers as a grid of their own.
func Block(grid model.Grid, area Area) model.Grid {
	return model.GridFrom(area.Rows, area.Cols, func(row, col int) model.Clue { return grid.At(area.Row+row, area.Col+col) })
}

// Pasted puts a block's top left on a cell. The grid grows to hold it, up to [model.MaxSide].
func Pasted(c Case, block model.Grid, top, left int) Case {
	area := Area{top, left, block.Rows(), block.Cols()}
	rows := max(c.Puzzle.Rows(), top+area.Rows)
	cols := max(c.Puzzle.Cols(), left+area.Cols)
	grid := model.GridFrom(rows, cols, func(row, col int) model.Clue {
		if area.Has(row, col) {
			return block.At(row-top, col-left)
		}
		return c.Puzzle.At(row, col)
	})
	return Renumbered(c, grid)
}

// Cleared blanks an area.
func Cleared(c Case, area Area) Case {
	return Pasted(c, model.NewGrid(area.Rows, area.Cols), area.Row, area.Col)
}

// Moved takes an area's numbers and marks to another of the same size, and leaves blanks behind.
func Moved(c Case, from, to Area) Case {
	grid := Pasted(Cleared(c, from), Block(c.Puzzle, from), to.Row, to.Col).Puzzle
	back := solvers.Spot{Row: 2 * (from.Row - to.Row), Col: 2 * (from.Col - to.Col)}
	return remarked(c, grid, func(old position, edge solvers.Spot) model.Mark {
		switch {
		case to.hasEdge(edge):
			return old.At(edge.Add(back))
		case from.hasEdge(edge):
			return model.Undecided
		}
		return old.At(edge)
	})
}

// CellsInserted blanks an area and pushes the rest of its rows to the right. What passes the border is dropped.
func CellsInserted(c Case, area Area) Case {
	rest := Area{area.Row, area.Col - area.Cols, area.Rows, c.Puzzle.Cols() - area.Col}
	return Cleared(Pasted(c, Block(c.Puzzle, rest), area.Row, area.Col), area)
}

// CellsDeleted pulls the rest of an area's rows to the left, over it.
func CellsDeleted(c Case, area Area) Case {
	rest := Area{area.Row, area.Col + area.Cols, area.Rows, c.Puzzle.Cols() - area.Col}
	return Pasted(c, Block(c.Puzzle, rest), area.Row, area.Col)
}
