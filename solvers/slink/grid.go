// Package slink solves Slitherlink: draw one closed loop along a grid's edges,
// so that each number counts the loop's edges round its cell.
//
// A [solvers.Spot] counts half-cells from the top left dot. Dots have two even
// coordinates, cells two odd ones, and edges one of each.
package slink

import (
	"bytes"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/formats"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// MaxSide is the most rows, and the most columns, that a grid can have.
const MaxSide = formats.MaxSide

// A Clue is a cell's number, 0 to [MaxClue], or [Blank].
type Clue int8

// The ends of the range of clues.
const (
	Blank   Clue = lattice.Blank
	MaxClue Clue = 4
)

const blankChar = formats.BlankChar

func (c Clue) isValid() bool { return c == Blank || 0 <= c && c <= MaxClue }

func (c Clue) char() byte {
	if c < 0 || c > MaxClue {
		return blankChar
	}
	return '0' + byte(c)
}

// A Grid is a puzzle. It is immutable, and can be compared with ==.
type Grid struct {
	rows, cols int
	clues      string // row by row, as in a file
}

// NewGrid returns a blank grid. Sides are kept within 1 to [MaxSide].
func NewGrid(rows, cols int) Grid { return Grid{}.Resized(rows, cols) }

// GridOf returns the grid with these rows of clues, which must be of one length.
func GridOf(rows [][]Clue) (Grid, error) {
	cols := 0
	if len(rows) > 0 {
		cols = len(rows[0])
	}
	if cols < 1 || max(len(rows), cols) > MaxSide {
		return Grid{}, formats.SizeError(len(rows), cols)
	}
	clues := make([]byte, 0, len(rows)*cols)
	for i, row := range rows {
		if len(row) != cols {
			return Grid{}, formats.RowLengthError(i+1, len(row), cols)
		}
		for _, clue := range row {
			if !clue.isValid() {
				return Grid{}, words.Say("row {row} has {clue}, which is neither a number from 0 to 4 nor a blank", i+1, clue)
			}
			clues = append(clues, clue.char())
		}
	}
	return Grid{len(rows), cols, string(clues)}, nil
}

// GridFrom returns the grid whose clues clueOf gives. Sides are kept within 1
// to [MaxSide], and a clue out of range is Blank.
func GridFrom(rows, cols int, clueOf func(row, col int) Clue) Grid {
	grid := NewGrid(rows, cols)
	clues := []byte(grid.clues)
	for i := range clues {
		clues[i] = clueOf(i/grid.cols, i%grid.cols).char()
	}
	grid.clues = string(clues)
	return grid
}

// Rows returns the number of rows of cells.
func (g Grid) Rows() int { return g.rows }

// Cols returns the number of columns of cells.
func (g Grid) Cols() int { return g.cols }

// At returns a cell's clue. Cells outside the grid are Blank.
func (g Grid) At(row, col int) Clue {
	if !g.has(row, col) {
		return Blank
	}
	if char := g.clues[row*g.cols+col]; char != blankChar {
		return Clue(char - '0')
	}
	return Blank
}

// With returns the grid with one clue changed. A cell outside the grid, or a
// clue out of range, changes nothing. Each call copies the grid, so build a
// whole one with [GridOf], which also reports such mistakes.
func (g Grid) With(row, col int, clue Clue) Grid {
	if !g.has(row, col) || !clue.isValid() {
		return g
	}
	i := row*g.cols + col
	g.clues = g.clues[:i] + string(clue.char()) + g.clues[i+1:]
	return g
}

// Resized returns a grid of another size with the numbers that still fit.
func (g Grid) Resized(rows, cols int) Grid {
	rows, cols = min(max(rows, 1), MaxSide), min(max(cols, 1), MaxSide)
	clues := bytes.Repeat([]byte{blankChar}, rows*cols)
	for row := range min(rows, g.rows) {
		copy(clues[row*cols:][:cols], g.row(row))
	}
	return Grid{rows, cols, string(clues)}
}

// CellSpot returns the spot of the cell in a row and column.
func CellSpot(row, col int) solvers.Spot { return solvers.Spot{Row: 2*row + 1, Col: 2*col + 1} }

// cellAt is the inverse of [CellSpot]. The spots just outside the grid give -1.
func cellAt(cell solvers.Spot) (row, col int) { return cell.Row >> 1, cell.Col >> 1 }

// IsEdge reports whether a spot is an edge, not a dot or a cell.
func IsEdge(spot solvers.Spot) bool { return (spot.Row+spot.Col)&1 == 1 }

func isCell(spot solvers.Spot) bool { return spot.Row&1 == 1 && spot.Col&1 == 1 }

func isDot(spot solvers.Spot) bool { return spot.Row&1 == 0 && spot.Col&1 == 0 }

func (g Grid) has(row, col int) bool { return 0 <= row && row < g.rows && 0 <= col && col < g.cols }

func (g Grid) row(row int) string { return g.clues[row*g.cols:][:g.cols] }

func (g Grid) written() formats.Grid { return formats.Grid{Rows: g.rows, Cols: g.cols, Clues: g.clues} }

func (g Grid) lattice() *lattice.Lattice { return g.written().Lattice() }

func spotOf(l *lattice.Lattice, p lattice.Place) solvers.Spot {
	y, x := l.Coordinates(p)
	return solvers.Spot{Row: y, Col: x}
}
