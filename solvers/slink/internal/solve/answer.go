package solve

import (
	"math"
	"slices"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

const noSolution = "No solution"

// AppendAnswer appends the case's number, and the diagram of its first loop.
func (s Solution) AppendAnswer(text []byte, number int, _ solvers.Layout) []byte {
	text = append(strconv.AppendInt(text, int64(number), 10), '\n')
	if len(s.Loops) == 0 {
		return append(text, noSolution+"\n"...)
	}
	return appendDiagram(text, s.Grid, s.Loops[0])
}

// The measures of an answer, in lines and characters.
const (
	NumberLines   = 1 // the case's number, above the diagram
	DiagramMargin = 2 // the frame and the blank band inside it
	SpotWidth     = 2
	CellWidth     = 2 * SpotWidth
)

// DiagramSize measures the diagram of an answer, with its frame.
func DiagramSize(grid model.Grid) (lines, columns int) {
	return 2*grid.Rows() + 1 + 2*DiagramMargin, CellWidth*grid.Cols() + 1 + 2*DiagramMargin
}

func appendDiagram(text []byte, grid model.Grid, loop model.Drawing) []byte {
	lines, columns := DiagramSize(grid)
	start := len(text)
	stride := columns + 1
	text = slices.Grow(text, lines*stride)[:start+lines*stride]
	diagram := text[start:]
	drawFrame(diagram, lines, columns)

	body := diagram[DiagramMargin*stride+DiagramMargin:]
	for row := range grid.Rows() + 1 {
		drawDotLine(body[2*row*stride:], loop, row, grid.Cols())
		if row < grid.Rows() {
			drawCellLine(body[(2*row+1)*stride:], grid.RowChars(row), loop.RowChars(2*row+1))
		}
	}
	return text
}

// drawFrame fills a diagram with its frame, spaces and line ends.
func drawFrame(diagram []byte, lines, columns int) {
	stride := columns + 1
	top, blank := diagram[:stride], diagram[stride:2*stride]
	for i := range columns {
		top[i] = '#'
		blank[i] = ' '
	}
	blank[0], blank[columns-1] = '#', '#'
	top[columns], blank[columns] = '\n', '\n'
	for line := DiagramMargin; line < lines-1; line++ {
		copy(diagram[line*stride:], blank)
	}
	copy(diagram[(lines-1)*stride:], top)
}

// isLine is 1 for a Line and otherwise 0. The diagram is made by looking up,
// not by branching, since a loop's turns cannot be predicted.
var isLine = [math.MaxUint8 + 1]int{model.Line: 1}

func drawDotLine(line []byte, loop model.Drawing, row, cols int) {
	across, above, below := loop.RowChars(2*row), loop.RowChars(2*row-1), loop.RowChars(2*row+1)
	left := 0
	for col := range cols + 1 {
		x := CellWidth * col
		right := 0
		if col < cols {
			right = isLine[across[col]]
			char := " -"[right]
			line[x+1], line[x+2], line[x+3] = char, char, char
		}
		horizontal := left | right
		vertical := isLine[above[col]] | isLine[below[col]]
		line[x] = " -|+"[horizontal|vertical<<1]
		left = right
	}
}

func drawCellLine(line []byte, clues, edges string) {
	for col, mark := range []byte(edges) {
		line[CellWidth*col] = " |"[isLine[mark]]
	}
	for col, char := range []byte(clues) {
		if char != model.BlankChar {
			line[CellWidth*col+SpotWidth] = char
		}
	}
}
