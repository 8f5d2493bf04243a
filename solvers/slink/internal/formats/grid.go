// Package formats reads a Slink grid from every text that holds one, and writes
// it for other programs.
//
// A text is first read in the judge's shape (reader.go, rows.go, tokens.go, filling.go). If its
// first case is not in that shape, each of the forms that people keep grids in is
// tried on the whole text (forms.go). A case in another program's format may start
// at any line (exchange.go). A title or a comment is dropped only if it cannot be
// a part of the grid (skipping.go).
package formats

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// MaxSide is the most rows, and the most columns, that a grid can have.
const MaxSide = 500

// BlankChar stands for a cell with no number.
const BlankChar = '.'

const (
	maxClue     = 4
	maxClueChar = '0' + maxClue
)

// A Grid is a puzzle as it is written.
type Grid struct {
	Rows, Cols int
	Clues      string // row by row: a digit or BlankChar for each cell
}

// A Case is a grid and what a player has drawn on it.
type Case struct {
	Puzzle Grid
	Edges  string // the mark of each, in reading order; empty after reading a text with no marks
}

// The marks of an edge.
const (
	UndecidedChar = '.'
	LineChar      = '-'
	CrossChar     = 'x'
)

// EdgeCount returns how many edges a grid of a size has.
func EdgeCount(rows, cols int) int { return (rows+1)*cols + rows*(cols+1) }

// edgeIndex returns where an edge is in [Case.Edges]. In reading order, every second spot is an edge.
func (g Grid) edgeIndex(y, x int) int { return (y*(2*g.Cols+1) + x) / 2 }

// Lattice lays the grid out for a solver.
func (g Grid) Lattice() *lattice.Lattice {
	l := new(lattice.Lattice)
	l.Reset(g.Rows, g.Cols, g.Clues)
	return l
}

// AppendRows appends a line for each row, with spaces between its cells.
func (g Grid) AppendRows(text []byte) []byte {
	for row := range g.Rows {
		for _, char := range []byte(g.Clues[row*g.Cols:][:g.Cols]) {
			text = append(text, char, ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func isValidSize(rows, cols int) bool { return min(rows, cols) >= 1 && max(rows, cols) <= MaxSide }

func checkSize(line solvers.Line, rows, cols int) error {
	if !isValidSize(rows, cols) {
		return line.Fault(SizeError(rows, cols))
	}
	return nil
}

// SizeError is the refusal of a size that is out of range.
func SizeError(rows, cols int) words.Message {
	return words.Say("the size is {rows} x {cols}, expected sides of 1 to 500", rows, cols)
}

// RowLengthError is the refusal of a row, counted from 1, with another number of cells than the grid has columns.
func RowLengthError(row, cells, cols int) words.Message {
	return words.Count(cells, "row {row} has {n} cell, expected {cols}", "row {row} has {n} cells, expected {cols}", row, cols)
}
