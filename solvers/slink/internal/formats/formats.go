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
	"fmt"
	"iter"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

const (
	maxClue     = 4
	maxClueChar = '0' + maxClue
)

// Text is the part of the Kind that reads and writes the judge's input.
type Text struct{}

// Recognizes reports whether line could be a first size or row, or opens an exchange format.
func (Text) Recognizes(line solvers.Line) bool { return opensCase(line) }

// Read yields the grids of a file.
func (Text) Read(lines *solvers.Lines) iter.Seq2[solvers.Case[model.Grid], error] {
	r := &reader{lines: lines}
	return solvers.Cases(lines, opensCase, r.next)
}

// AppendInput appends a grid's size and its rows.
func (Text) AppendInput(text []byte, grid model.Grid) []byte {
	return appendRows(fmt.Appendln(text, grid.Rows(), grid.Cols()), grid)
}

// AppendTest is [Text.AppendInput], since the rows have one order.
func (t Text) AppendTest(text []byte, grid model.Grid) []byte { return t.AppendInput(text, grid) }

// appendRows appends a line for each row, with spaces between its cells.
func appendRows(text []byte, grid model.Grid) []byte {
	for row := range grid.Rows() {
		for _, char := range []byte(grid.RowChars(row)) {
			text = append(text, char, ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func isValidSize(rows, cols int) bool {
	return min(rows, cols) >= 1 && max(rows, cols) <= model.MaxSide
}

func checkSize(line solvers.Line, rows, cols int) error {
	if !isValidSize(rows, cols) {
		return line.Fault(model.SizeError(rows, cols))
	}
	return nil
}
