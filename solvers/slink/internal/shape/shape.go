// Package shape describes a Slitherlink loop by the cells inside it. Unlike a
// grid of numbers, a shape can be turned, cropped and padded, and numbered afresh.
package shape

import (
	"maps"
	"strings"
)

const (
	insideChar  = '#'
	outsideChar = '.'
)

// A Shape is a grid with some cells inside. It can be compared with ==.
type Shape struct {
	Rows, Cols int
	cells      string // row by row
}

type cell struct{ row, col int }

func (c cell) neighbours() [4]cell {
	return [...]cell{{c.row - 1, c.col}, {c.row, c.col + 1}, {c.row + 1, c.col}, {c.row, c.col - 1}}
}

// From returns the shape whose cells isInside picks.
func From(rows, cols int, isInside func(row, col int) bool) Shape {
	cells := make([]byte, rows*cols)
	for i := range cells {
		cells[i] = outsideChar
		if isInside(i/cols, i%cols) {
			cells[i] = insideChar
		}
	}
	return Shape{rows, cols, string(cells)}
}

// parse reads rows of # and . with white space between them.
func parse(text string) Shape {
	rows := strings.Fields(text)
	return Shape{len(rows), len(rows[0]), strings.Join(rows, "")}
}

// Has reports whether a cell is inside. None beyond the grid is.
func (s Shape) Has(row, col int) bool {
	return 0 <= row && row < s.Rows && 0 <= col && col < s.Cols && s.cells[row*s.Cols+col] == insideChar
}

// Number counts the outline's edges round a cell.
func (s Shape) Number(row, col int) int {
	count := 0
	for _, next := range (cell{row, col}).neighbours() {
		if s.Has(next.row, next.col) != s.Has(row, col) {
			count++
		}
	}
	return count
}

// Transposed swaps rows and columns.
func (s Shape) Transposed() Shape {
	return From(s.Cols, s.Rows, func(row, col int) bool { return s.Has(col, row) })
}

// Turned returns the shape after a quarter turn.
func (s Shape) Turned() Shape {
	return From(s.Cols, s.Rows, func(row, col int) bool { return s.Has(s.Rows-1-col, row) })
}

// Turns returns the four rotations of each shape.
func Turns(shapes ...Shape) (turns []Shape) {
	for _, s := range shapes {
		turns = append(turns, s, s.Turned(), s.Turned().Turned(), s.Turned().Turned().Turned())
	}
	return turns
}

// Images returns the eight rotations and reflections of each shape.
func Images(shapes ...Shape) (images []Shape) {
	for _, s := range shapes {
		images = append(images, Turns(s, s.Transposed())...)
	}
	return images
}

// Window returns the part that starts at a cell. It may reach beyond the grid
// on any side, which pads the shape.
func (s Shape) Window(top, left, rows, cols int) Shape {
	return From(rows, cols, func(row, col int) bool { return s.Has(top+row, left+col) })
}

// Mended returns a shape whose outline is one loop: the largest piece, with its holes filled.
func (s Shape) Mended() Shape {
	var largest map[cell]bool
	seen := map[cell]bool{}
	for i := range s.cells {
		start := cell{i / s.Cols, i % s.Cols}
		if seen[start] || !s.Has(start.row, start.col) {
			continue
		}
		piece := flood(start, func(c cell) bool { return s.Has(c.row, c.col) })
		maps.Copy(seen, piece)
		if len(piece) > len(largest) {
			largest = piece
		}
	}
	// A margin of one cell joins up all that is outside.
	outside := flood(cell{-1, -1}, func(c cell) bool {
		return -1 <= c.row && c.row <= s.Rows && -1 <= c.col && c.col <= s.Cols && !largest[c]
	})
	return From(s.Rows, s.Cols, func(row, col int) bool { return !outside[cell{row, col}] })
}

// flood returns the cells that can be reached from one through open cells.
func flood(start cell, isOpen func(cell) bool) map[cell]bool {
	reached := map[cell]bool{start: true}
	queue := []cell{start}
	for i := 0; i < len(queue); i++ {
		for _, next := range queue[i].neighbours() {
			if !reached[next] && isOpen(next) {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}
