package slink

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlebench/solvers"
)

const noSolution = "No solution"

// AppendInput appends a grid's size and its rows.
func (Kind) AppendInput(text []byte, grid Grid) []byte {
	return grid.appendRows(fmt.Appendln(text, grid.rows, grid.cols))
}

func (g Grid) appendRows(text []byte) []byte {
	for row := range g.rows {
		for _, char := range []byte(g.row(row)) {
			text = append(text, char, ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

// AppendAnswer appends the case's number, and the picture of its first loop.
func (s Solution) AppendAnswer(text []byte, number int, _ solvers.Layout) []byte {
	text = append(strconv.AppendInt(text, int64(number), 10), '\n')
	if len(s.loops) == 0 {
		return append(text, noSolution+"\n"...)
	}
	return appendPicture(text, s.grid, s.loops[0])
}

// pictureMargin is the frame and the blank band inside it.
const pictureMargin = 2

func pictureSize(grid Grid) (lines, columns int) {
	return 2*grid.rows + 1 + 2*pictureMargin, 4*grid.cols + 1 + 2*pictureMargin
}

func appendPicture(text []byte, grid Grid, loop Drawing) []byte {
	lines, columns := pictureSize(grid)
	start, stride := len(text), columns+1
	text = slices.Grow(text, lines*stride)[:start+lines*stride]
	picture := text[start:]
	for i := range columns {
		picture[i], picture[stride+i] = '#', ' '
	}
	picture[columns] = '\n'
	picture[stride], picture[stride+columns-1], picture[stride+columns] = '#', '#', '\n'
	for line := 2; line < lines-1; line++ {
		copy(picture[line*stride:], picture[stride:2*stride])
	}
	copy(picture[(lines-1)*stride:], picture[:stride])

	body := picture[pictureMargin*stride+pictureMargin:]
	for row := range grid.rows + 1 {
		drawDotLine(body[2*row*stride:], loop, row)
		if row < grid.rows {
			drawCellLine(body[(2*row+1)*stride:], grid.row(row), loop.row(2*row+1))
		}
	}
	return text
}

// isLine is 1 for a Line and otherwise 0. The picture is made by looking up,
// not by branching, since a loop's turns cannot be predicted.
var isLine = [256]int{Line: 1}

func drawDotLine(line []byte, loop Drawing, row int) {
	across, above, below := loop.row(2*row), loop.row(2*row-1), loop.row(2*row+1)
	left := 0
	for col := range loop.cols + 1 {
		right := 0
		if col < loop.cols {
			right = isLine[across[col]]
			char := " -"[right]
			line[4*col+1], line[4*col+2], line[4*col+3] = char, char, char
		}
		line[4*col] = " -|+"[left|right|(isLine[above[col]]|isLine[below[col]])<<1]
		left = right
	}
}

func drawCellLine(line []byte, clues, edges string) {
	for col, mark := range []byte(edges) {
		line[4*col] = " |"[isLine[mark]]
	}
	for col, char := range []byte(clues) {
		if char != blankChar {
			line[4*col+2] = char
		}
	}
}
