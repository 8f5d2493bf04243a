package slink

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/formats"
)

const noSolution = "No solution"

// AppendInput appends a grid's size and its rows.
func (Kind) AppendInput(text []byte, grid Grid) []byte {
	return grid.written().AppendRows(fmt.Appendln(text, grid.rows, grid.cols))
}

// Formats lists the exchange formats.
func (Kind) Formats() []solvers.Format { return formats.Exchanges() }

// AppendAs appends a case in an exchange format.
func (Kind) AppendAs(text []byte, format string, c solvers.Case[Grid]) ([]byte, error) {
	return formats.AppendAs(text, format, formats.Case{Puzzle: c.Puzzle.written(), Edges: DrawingOf(c.Marks, c.Puzzle).marks})
}

// AppendAnswer appends the case's number, and the picture of its first loop.
func (s Solution) AppendAnswer(text []byte, number int, _ solvers.Layout) []byte {
	text = append(strconv.AppendInt(text, int64(number), 10), '\n')
	if len(s.loops) == 0 {
		return append(text, noSolution+"\n"...)
	}
	return appendPicture(text, s.grid, s.loops[0])
}

// The measures of an answer, in lines and characters.
const (
	numberLines   = 1 // the case's number, above the picture
	pictureMargin = 2 // the frame and the blank band inside it
	spotWidth     = 2
	cellWidth     = 2 * spotWidth
)

func pictureSize(grid Grid) (lines, columns int) {
	return 2*grid.rows + 1 + 2*pictureMargin, cellWidth*grid.cols + 1 + 2*pictureMargin
}

func appendPicture(text []byte, grid Grid, loop Drawing) []byte {
	lines, columns := pictureSize(grid)
	start := len(text)
	stride := columns + 1
	text = slices.Grow(text, lines*stride)[:start+lines*stride]
	picture := text[start:]
	drawFrame(picture, lines, columns)

	body := picture[pictureMargin*stride+pictureMargin:]
	for row := range grid.rows + 1 {
		drawDotLine(body[2*row*stride:], loop, row)
		if row < grid.rows {
			drawCellLine(body[(2*row+1)*stride:], grid.row(row), loop.row(2*row+1))
		}
	}
	return text
}

// drawFrame fills a picture with its frame, spaces and line ends.
func drawFrame(picture []byte, lines, columns int) {
	stride := columns + 1
	top, blank := picture[:stride], picture[stride:2*stride]
	for i := range columns {
		top[i] = '#'
		blank[i] = ' '
	}
	blank[0], blank[columns-1] = '#', '#'
	top[columns], blank[columns] = '\n', '\n'
	for line := pictureMargin; line < lines-1; line++ {
		copy(picture[line*stride:], blank)
	}
	copy(picture[(lines-1)*stride:], top)
}

// isLine is 1 for a Line and otherwise 0. The picture is made by looking up,
// not by branching, since a loop's turns cannot be predicted.
var isLine = [math.MaxUint8 + 1]int{Line: 1}

func drawDotLine(line []byte, loop Drawing, row int) {
	across, above, below := loop.row(2*row), loop.row(2*row-1), loop.row(2*row+1)
	left := 0
	for col := range loop.cols + 1 {
		x := cellWidth * col
		right := 0
		if col < loop.cols {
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
		line[cellWidth*col] = " |"[isLine[mark]]
	}
	for col, char := range []byte(clues) {
		if char != blankChar {
			line[cellWidth*col+spotWidth] = char
		}
	}
}

// AppendTest is [Kind.AppendInput], since the rows have one order.
func (k Kind) AppendTest(text []byte, grid Grid) []byte { return k.AppendInput(text, grid) }
