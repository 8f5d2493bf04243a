// Package model holds Slink's values: a grid of numbers, a drawing on it, and a
// setter's plan. It knows the rules, but solves nothing.
//
// A [solvers.Spot] counts half-cells from the top left dot. Dots have two even
// coordinates, cells two odd ones, and edges one of each.
package model

import (
	"bytes"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// MaxSide is the most rows, and the most columns, that a grid can have.
const MaxSide = 500

// A Clue is a cell's number, 0 to [MaxClue], or [Blank].
type Clue int8

// The ends of the range of clues.
const (
	Blank   Clue = -1
	MaxClue Clue = 4
)

// BlankChar stands for a cell with no number.
const BlankChar = '.'

func (c Clue) isValid() bool { return c == Blank || 0 <= c && c <= MaxClue }

// Char returns the clue as a file has it.
func (c Clue) Char() byte {
	if c < 0 || c > MaxClue {
		return BlankChar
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
		return Grid{}, SizeError(len(rows), cols)
	}
	clues := make([]byte, 0, len(rows)*cols)
	for i, row := range rows {
		if len(row) != cols {
			return Grid{}, RowLengthError(i+1, len(row), cols)
		}
		for _, clue := range row {
			if !clue.isValid() {
				return Grid{}, words.Say("row {row} has {clue}, which is neither a number from 0 to 4 nor a blank", i+1, clue)
			}
			clues = append(clues, clue.Char())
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
		clues[i] = clueOf(i/grid.cols, i%grid.cols).Char()
	}
	grid.clues = string(clues)
	return grid
}

// GridOfChars is the inverse of [Grid.Chars]. It is for readers and solvers, and
// trusts them to give a valid size and a valid character for each cell.
func GridOfChars(rows, cols int, chars string) Grid { return Grid{rows, cols, chars} }

// Chars returns a digit or [BlankChar] for each cell, row by row.
func (g Grid) Chars() string { return g.clues }

// RowChars returns one row of [Grid.Chars].
func (g Grid) RowChars(row int) string { return g.clues[row*g.cols:][:g.cols] }

// NumberCount counts the cells that are not blank.
func (g Grid) NumberCount() int { return len(g.clues) - strings.Count(g.clues, string(BlankChar)) }

// Size returns the numbers of rows and columns.
func (g Grid) Size() solvers.Size { return solvers.Size{Rows: g.rows, Cols: g.cols} }

// Rows returns the number of rows of cells.
func (g Grid) Rows() int { return g.rows }

// Cols returns the number of columns of cells.
func (g Grid) Cols() int { return g.cols }

// At returns a cell's clue. Cells outside the grid are Blank.
func (g Grid) At(row, col int) Clue {
	if !g.has(row, col) {
		return Blank
	}
	if char := g.clues[row*g.cols+col]; char != BlankChar {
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
	g.clues = g.clues[:i] + string(clue.Char()) + g.clues[i+1:]
	return g
}

// Resized returns a grid of another size with the numbers that still fit.
func (g Grid) Resized(rows, cols int) Grid {
	rows, cols = min(max(rows, 1), MaxSide), min(max(cols, 1), MaxSide)
	clues := bytes.Repeat([]byte{BlankChar}, rows*cols)
	for row := range min(rows, g.rows) {
		copy(clues[row*cols:][:cols], g.RowChars(row))
	}
	return Grid{rows, cols, string(clues)}
}

func (g Grid) has(row, col int) bool { return 0 <= row && row < g.rows && 0 <= col && col < g.cols }

// SizeError is the refusal of a size that is out of range.
func SizeError(rows, cols int) words.Message {
	return words.Say("the size is {rows} x {cols}, expected sides of 1 to 500", rows, cols)
}

// RowLengthError is the refusal of a row, counted from 1, with another number of cells than the grid has columns.
func RowLengthError(row, cells, cols int) words.Message {
	return words.Count(cells, "row {row} has {n} cell, expected {cols}", "row {row} has {n} cells, expected {cols}", row, cols)
}
