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
	for i, char := range []byte(grid.clues) {
		if char != blankChar {
			body[(2*(i/grid.cols)+1)*stride+4*(i%grid.cols)+2] = char
		}
	}
	for edge, mark := range loop.edges() {
		if mark != Line {
			continue
		}
		at, char, toDot := edge.Row*stride+2*edge.Col, byte('|'), stride
		if edge.Row&1 == 0 {
			char, toDot = '-', 2
			body[at-1], body[at+1] = char, char
		}
		body[at] = char
		body[at-toDot], body[at+toDot] = joinChar(body[at-toDot], char), joinChar(body[at+toDot], char)
	}
	return text
}

// joinChar returns what a dot shows once one more line reaches it.
func joinChar(dot, line byte) byte {
	if dot == ' ' || dot == line {
		return line
	}
	return '+'
}
