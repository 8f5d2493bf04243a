package slink

import (
	"iter"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/formats"
)

// Recognizes reports whether line could be a first size or row, or opens an exchange format.
func (Kind) Recognizes(line solvers.Line) bool { return formats.Recognizes(line) }

// Read yields the grids of a file.
func (Kind) Read(lines *solvers.Lines) iter.Seq2[solvers.Case[Grid], error] {
	reader := formats.NewReader(lines)
	return solvers.Cases(lines, formats.Recognizes, func() (solvers.Case[Grid], bool, error) {
		read, ok, err := reader.Next()
		if !ok {
			return solvers.Case[Grid]{}, false, err
		}
		return caseOf(read), true, nil
	})
}

func caseOf(read formats.Case) solvers.Case[Grid] {
	grid := Grid{read.Puzzle.Rows, read.Puzzle.Cols, read.Puzzle.Clues}
	if read.Edges == "" {
		return solvers.Case[Grid]{Puzzle: grid}
	}
	drawing := Drawing{rows: grid.rows, cols: grid.cols, marks: read.Edges}
	return solvers.Case[Grid]{Puzzle: grid, Marks: drawing.Marks()}
}
