package model

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// sideCount is how many edges a cell, or a dot, has round it.
const sideCount = 4

// CellSpot returns the spot of the cell in a row and column.
func CellSpot(row, col int) solvers.Spot { return solvers.Spot{Row: 2*row + 1, Col: 2*col + 1} }

// CellAt is the inverse of [CellSpot]. The spots just outside the grid give -1.
func CellAt(cell solvers.Spot) (row, col int) { return cell.Row >> 1, cell.Col >> 1 }

// IsEdge reports whether a spot is an edge, not a dot or a cell.
func IsEdge(spot solvers.Spot) bool { return (spot.Row+spot.Col)&1 == 1 }

// IsCell reports whether a spot is a cell.
func IsCell(spot solvers.Spot) bool { return spot.Row&1 == 1 && spot.Col&1 == 1 }

// IsDot reports whether a spot is a dot.
func IsDot(spot solvers.Spot) bool { return spot.Row&1 == 0 && spot.Col&1 == 0 }

// EdgesAround returns the edges to the north, east, south and west of a cell or dot.
func EdgesAround(site solvers.Spot) [sideCount]solvers.Spot {
	y, x := site.Row, site.Col
	return [...]solvers.Spot{{Row: y - 1, Col: x}, {Row: y, Col: x + 1}, {Row: y + 1, Col: x}, {Row: y, Col: x - 1}}
}

// DotsOf returns the two ends of an edge.
func DotsOf(edge solvers.Spot) [2]solvers.Spot {
	dy, dx := edge.Row&1, edge.Col&1
	return [...]solvers.Spot{{Row: edge.Row - dy, Col: edge.Col - dx}, {Row: edge.Row + dy, Col: edge.Col + dx}}
}

// cellsOf returns the cells on the two sides of an edge. One may be outside the grid.
func cellsOf(edge solvers.Spot) [2]solvers.Spot {
	dy, dx := edge.Col&1, edge.Row&1
	return [...]solvers.Spot{{Row: edge.Row - dy, Col: edge.Col - dx}, {Row: edge.Row + dy, Col: edge.Col + dx}}
}

func otherEnd(edge, dot solvers.Spot) solvers.Spot {
	return solvers.Spot{Row: 2*edge.Row - dot.Row, Col: 2*edge.Col - dot.Col}
}

// PlaceName names a cell, or an edge or dot by a cell that it belongs to.
func PlaceName(spot solvers.Spot, rows, cols int) words.Message {
	row, col := min(spot.Row/2, rows-1), min(spot.Col/2, cols-1)
	cell := words.Say("row {row}, column {col}", row+1, col+1)
	centre := CellSpot(row, col)
	top, bottom := spot.Row < centre.Row, spot.Row > centre.Row
	left, right := spot.Col < centre.Col, spot.Col > centre.Col
	switch {
	case top && left:
		return words.Say("the top left corner of {cell}", cell)
	case top && right:
		return words.Say("the top right corner of {cell}", cell)
	case bottom && left:
		return words.Say("the bottom left corner of {cell}", cell)
	case bottom && right:
		return words.Say("the bottom right corner of {cell}", cell)
	case top:
		return words.Say("the top edge of {cell}", cell)
	case bottom:
		return words.Say("the bottom edge of {cell}", cell)
	case left:
		return words.Say("the left edge of {cell}", cell)
	case right:
		return words.Say("the right edge of {cell}", cell)
	}
	return cell
}
