package slink

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

const (
	pzprPlain    = "pzprv3"
	pzprColoured = "pzprv3.1" // has a table of cell colours too
)

var markOfPzpr = map[string]Mark{"1": Line, "-1": Cross, "0": Undecided}

func isPzpr(line solvers.Line) bool { return strings.HasPrefix(line.Trimmed(), pzprPlain) }

// A pzprReader stops at its first error, so that a file can be read straight through.
type pzprReader struct {
	lines *solvers.Lines
	err   error
}

func readPzpr(head solvers.Line, lines *solvers.Lines) (solvers.Case[Grid], error) {
	r := &pzprReader{lines: lines}
	version := head.Trimmed()
	if version != pzprPlain && version != pzprColoured {
		r.refuse(head, words.Say("the line pzprv3 or pzprv3.1"))
	}
	grid := r.readGrid()
	if r.err != nil {
		return solvers.Case[Grid]{}, r.err
	}
	drawing := NewDrawing(grid)
	if next, more := r.peek(); more && !isPzpr(next) {
		if version == pzprColoured {
			r.table(grid.rows, grid.cols, func(_, _ int, _ string) bool { return true })
		}
		drawing = r.readEdges(drawing)
	}
	r.skipNotes()
	return solvers.Case[Grid]{Puzzle: grid, Marks: drawing.Marks()}, r.err
}

func (r *pzprReader) next(expected words.Message) solvers.Line {
	line, ok := r.lines.Next()
	if !ok && r.err == nil {
		r.err = r.lines.Missing(expected)
	}
	return line
}

func (r *pzprReader) peek() (solvers.Line, bool) {
	line, ok := r.lines.Next()
	if ok {
		r.lines.Unread()
	}
	return line, ok && r.err == nil
}

func (r *pzprReader) refuse(line solvers.Line, expected words.Message) {
	if r.err == nil {
		r.err = line.Fault(words.Say("found {text}, expected {expected}", solvers.Quote(line.Trimmed()), expected))
	}
}

func (r *pzprReader) side() int {
	expected := words.Say("a side from 1 to 500")
	line := r.next(expected)
	side, _ := strconv.Atoi(line.Trimmed()) // what is no number is out of range
	if side < 1 || side > MaxSide {
		r.refuse(line, expected)
	}
	return side
}

// table reads rows of values, each of which take must accept.
func (r *pzprReader) table(rows, cols int, take func(row, col int, value string) bool) {
	expected := words.Count(cols, "a pzprv3 row of {n} value", "a pzprv3 row of {n} values")
	for row := 0; row < rows && r.err == nil; row++ {
		line := r.next(expected)
		values := line.Fields()
		if len(values) != cols {
			r.refuse(line, expected)
		}
		for col, value := range values {
			if r.err == nil && !take(row, col, value) {
				r.err = line.Fault(words.Say("the value {text} means nothing in this part of a pzprv3 file", solvers.Quote(value)))
			}
		}
	}
}

func (r *pzprReader) readGrid() Grid {
	expected := words.Say("the puzzle type slither")
	if line := r.next(expected); line.Trimmed() != "slither" && line.Trimmed() != "slitherlink" {
		r.refuse(line, expected)
	}
	rows, cols := r.side(), r.side()
	if line, ok := r.peek(); ok && line.Trimmed() == "f" {
		r.err = line.Fault(variantError("f"))
	}
	var clues []byte
	r.table(rows, cols, func(_, _ int, value string) bool {
		value = strings.Replace(value, "-", string(blankChar), 1) // an unknown number
		clues = append(clues, value[0])
		return len(value) == 1 && isClueChar(value[0])
	})
	return Grid{rows, cols, string(clues)}
}

// The vertical edges come first. Each table starts at the spot given.
var pzprEdgeTables = [...]solvers.Spot{{Row: 1}, {Col: 1}}

func (r *pzprReader) readEdges(drawing Drawing) Drawing {
	marks := []byte(drawing.marks)
	for _, first := range pzprEdgeTables {
		r.table(drawing.rows+first.Col, drawing.cols+first.Row, func(row, col int, value string) bool {
			mark, ok := markOfPzpr[value]
			marks[drawing.index(first.Add(solvers.Spot{Row: 2 * row, Col: 2 * col}))] = byte(mark)
			return ok
		})
	}
	drawing.marks = string(marks)
	return drawing
}

// skipNotes passes over the author's notes and undo history, up to any next puzzle.
func (r *pzprReader) skipNotes() {
	line, more := r.peek()
	if text := line.Trimmed(); !strings.HasPrefix(text, "info:") && !strings.HasPrefix(text, "history:") {
		return
	}
	for ; more && !isPzpr(line); line, more = r.peek() {
		r.lines.Next()
	}
}

func appendPzpr(text []byte, c solvers.Case[Grid]) ([]byte, error) {
	grid, drawing := c.Puzzle, DrawingOf(c.Marks, c.Puzzle)
	text = grid.appendRows(fmt.Appendf(text, "%s\nslither\n%d\n%d\n", pzprPlain, grid.rows, grid.cols))
	values := map[Mark]string{Line: "1 ", Cross: "-1 ", Undecided: "0 "}
	for _, first := range pzprEdgeTables {
		for y := first.Row; y <= 2*grid.rows; y += 2 {
			for _, mark := range []byte(drawing.row(y)) {
				text = append(text, values[Mark(mark)]...)
			}
			text[len(text)-1] = '\n'
		}
	}
	return text, nil
}
