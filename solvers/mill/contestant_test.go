package mill

import (
	"fmt"
	"slices"
	"strings"
)

// A contestant solves the puzzle from the statement alone, with one slip or none.
type contestant struct {
	slip  string
	lines []string
	board [7][7]byte // the pieces
	out   [7][7]byte
}

var (
	contestantsBoard = []string{"*..*..*", ".*.*.*.", "..***..", "***.***", "..***..", ".*.*.*.", "*..*..*"}
	contestantsLines = []string{
		"a1a4a7", "b2b4b6", "c3c4c5", "d1d2d3", "d5d6d7", "e3e4e5", "f2f4f6", "g1g4g7",
		"a1d1g1", "b2d2f2", "c3d3e3", "a4b4c4", "e4f4g4", "c5d5e5", "b6d6f6", "a7d7g7",
	}
)

// solve works on a copy of the contestant, so every run starts afresh.
func (c contestant) solve(input string) (string, bool) {
	c.read(strings.Fields(input))
	c.out = c.board
	var drawn [2]bool // across, down
	for _, line := range c.lines {
		down := int(min(line[4]-line[0], 1))
		if !c.isMill(line) || drawn[down] && c.slip == "one mill each way" {
			continue
		}
		drawn[down] = true
		c.draw(line)
	}
	return c.print(), true
}

func (c *contestant) read(fields []string) {
	for row, text := range contestantsBoard {
		copy(c.board[row][:], text)
	}
	var count int
	_, _ = fmt.Sscan(fields[0], &count)
	switch c.slip {
	case "count of one digit":
		count = int(fields[0][0] - '0')
	case "room for 18 pieces":
		count = min(count, 18)
	case "room for 23 pieces":
		count = min(count, 23)
	case "last piece lost":
		count--
	case "reads before it counts":
		count = max(count, 1)
	case "centre is a point":
		c.board[3][3] = '*'
	}
	for i := range count {
		point, colour := fields[1+2*i], fields[2+2*i]
		row, col := point[0]-'a', point[1]-'1'
		if c.slip == "pieces come in order" && i > 0 && point < fields[2*i-1] {
			continue
		}
		isWhite := colour == "b"
		switch c.slip {
		case "b is black":
			isWhite = !isWhite
		case "w is white":
			isWhite = colour == "w"
		case "b anywhere in the line":
			isWhite = strings.Contains(point+colour, "b")
		case "c anywhere in the line":
			isWhite = !strings.Contains(point+colour, "c")
		case "rows for columns":
			row, col = col, row
		case "rows from the bottom":
			row = 6 - row
		}
		c.board[row][col] = 'x'
		if isWhite {
			c.board[row][col] = 'o'
		}
	}
}

func (c *contestant) isMill(line string) bool {
	board := c.board
	if c.slip == "draws over the pieces" {
		board = c.out
	}
	var pieces string
	for point := range slices.Chunk([]byte(line), 2) {
		pieces += string(board[point[0]-'a'][point[1]-'1'])
	}
	isMill := pieces == "ooo" || pieces == "xxx"
	switch c.slip {
	case "empty mills":
		return isMill || pieces == "***"
	case "any colours":
		return !strings.Contains(pieces, "*")
	case "white only":
		return pieces == "ooo"
	case "black only down":
		return isMill && (pieces == "xxx" || line[0] == line[4])
	case "ends only":
		return pieces[0] != '*' && pieces[0] == pieces[2]
	case "third piece of any colour":
		return !strings.Contains(pieces, "*") && pieces[0] == pieces[1]
	case "sum of 3 or 6":
		sum := strings.Count(pieces, "o") + 2*strings.Count(pieces, "x")
		return sum == 3 || sum == 6
	case "exactly three in the row":
		return isMill && (line[0] != line[4] || strings.Count(string(board[line[0]-'a'][:]), pieces[:1]) == 3)
	}
	return isMill
}

func (c *contestant) draw(line string) {
	top, left, bottom, right := int(line[0]-'a'), int(line[1]-'1'), int(line[4]-'a'), int(line[5]-'1')
	mark := byte('|')
	if top == bottom {
		mark = '-'
	}
	switch {
	case c.slip == "stops short" && top == bottom:
		right--
	case c.slip == "whole column" && top != bottom && left == 3:
		top, bottom = 0, 6
	}
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			c.mark(row, col, mark)
		}
	}
}

func (c *contestant) mark(row, col int, mark byte) {
	crosses := c.out[row][col] == '-' && mark == '|'
	switch c.slip {
	case "no crossings":
		crosses = false
	case "crossings only at corners":
		crosses = crosses && row != 3 && col != 3
	case "no crossings on the inner square":
		crosses = crosses && (min(row, col) < 2 || max(row, col) > 4)
	case "gaps left out":
		if c.board[row][col] == '.' {
			return
		}
	case "pieces stay":
		if c.board[row][col] != '.' {
			return
		}
	}
	if crosses {
		mark = '+'
	}
	c.out[row][col] = mark
}

func (c *contestant) print() string {
	switch {
	case c.slip == "joins the halves of row d" && string(c.out[3][:]) == "---.---" && c.board[3][2] == c.board[3][4]:
		c.out[3][3] = '-'
	case c.slip == "joins the halves of column 4" && c.out[2][3] == '|' && c.out[4][3] == '|':
		c.out[3][3] = '|'
	}
	var text string
	for _, row := range c.out {
		text += string(row[:]) + "\n"
	}
	if c.slip == "zero for o" {
		return strings.ReplaceAll(text, "o", "0")
	}
	return text
}
