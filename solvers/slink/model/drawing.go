package model

import (
	"fmt"
	"iter"
	"strings"

	"puzzlebench/solvers"
)

// A Mark is what is drawn on an edge.
type Mark byte

// The marks.
const (
	Undecided Mark = '.'
	Line      Mark = '-'
	Cross     Mark = 'x'
)

const markChars = string(Undecided) + string(Line) + string(Cross)

func (m Mark) isValid() bool { return m == Undecided || m == Line || m == Cross }

// A Drawing is a mark for each edge of a grid, and perhaps for its cells. It is
// immutable, and can be compared with ==.
type Drawing struct {
	rows, cols int
	marks      string // edges in reading order
	sides      string // cells in reading order, or nothing if none is marked
}

// NewDrawing returns a grid's edges, all undecided.
func NewDrawing(grid Grid) Drawing {
	return Drawing{rows: grid.rows, cols: grid.cols, marks: strings.Repeat(string(Undecided), edgeCount(grid.rows, grid.cols))}
}

func edgeCount(rows, cols int) int { return (rows+1)*cols + rows*(cols+1) }

// DrawingOfChars returns the drawing with these marks on its edges, in reading order.
// It is for solvers, and trusts them to give a valid size and a valid mark for each edge.
func DrawingOfChars(rows, cols int, marks string) Drawing {
	return Drawing{rows: rows, cols: cols, marks: marks}
}

// DrawingFrom returns the drawing whose marks markOf gives. An unknown mark is Undecided.
func DrawingFrom(grid Grid, markOf func(edge solvers.Spot) Mark) Drawing {
	return NewDrawing(grid).filled(func(edge solvers.Spot) Mark {
		if mark := markOf(edge); mark.isValid() {
			return mark
		}
		return Undecided
	})
}

// Marks writes the drawing as ROWSxCOLS:EDGES, the edges in reading order.
// If any cell is marked, :CELLS follows.
func (d Drawing) Marks() solvers.Marks {
	if d.sides == "" && unlessUndecided(d.marks) == "" {
		return ""
	}
	text := fmt.Sprintf("%dx%d:", d.rows, d.cols) + d.marks
	if d.sides != "" {
		text += ":" + d.sides
	}
	return solvers.Marks(text)
}

// DrawingOf reads what [Drawing.Marks] wrote, keeping the edges and cells that the grid has.
func DrawingOf(marks solvers.Marks, grid Grid) Drawing {
	var read Drawing
	size, edges, _ := strings.Cut(string(marks), ":")
	edges, sides, _ := strings.Cut(edges, ":")
	_, err := fmt.Sscanf(size, "%dx%d", &read.rows, &read.cols)
	validSize := err == nil && min(read.rows, read.cols) > 0 && max(read.rows, read.cols) <= MaxSide
	if !validSize || len(edges) != edgeCount(read.rows, read.cols) || strings.Trim(edges, markChars) != "" {
		return NewDrawing(grid)
	}
	read.marks = edges
	if len(sides) == read.rows*read.cols && strings.Trim(sides, sideChars) == "" {
		read.sides = unlessUndecided(sides)
	}
	if read.rows == grid.rows && read.cols == grid.cols {
		return read
	}
	return NewDrawing(grid).filled(read.At).WithSides(read.SideAt)
}

// At returns the mark on an edge. Any spot that is no edge of the grid is Undecided.
func (d Drawing) At(edge solvers.Spot) Mark {
	if !d.hasEdge(edge) {
		return Undecided
	}
	return Mark(d.marks[d.index(edge)])
}

// With returns the drawing with a mark on some edges. A spot that is no edge of
// the grid, or an unknown mark, changes nothing.
func (d Drawing) With(mark Mark, edges ...solvers.Spot) Drawing {
	marks := []byte(d.marks)
	for _, edge := range edges {
		if d.hasEdge(edge) && mark.isValid() {
			marks[d.index(edge)] = byte(mark)
		}
	}
	d.marks = string(marks)
	return d
}

// LinesAround counts the lines round a cell, or at a dot.
func (d Drawing) LinesAround(site solvers.Spot) int { return d.CountAround(site, Line) }

// CountAround counts the edges with a mark round a cell, or at a dot.
func (d Drawing) CountAround(site solvers.Spot, mark Mark) int {
	count := 0
	for _, edge := range EdgesAround(site) {
		if d.At(edge) == mark {
			count++
		}
	}
	return count
}

func (d Drawing) has(spot solvers.Spot) bool {
	return uint(spot.Row) <= uint(2*d.rows) && uint(spot.Col) <= uint(2*d.cols)
}

func (d Drawing) hasEdge(spot solvers.Spot) bool { return d.has(spot) && IsEdge(spot) }

func (d Drawing) hasCell(spot solvers.Spot) bool { return d.has(spot) && IsCell(spot) }

// index relies on a row having an odd number of spots, so that every second
// spot in reading order is an edge.
func (d Drawing) index(edge solvers.Spot) int { return (edge.Row*(2*d.cols+1) + edge.Col) >> 1 }

// firstEdgeCol returns where the edges y half-cells down start: after a dot on
// an even row, and at the border on an odd one.
func firstEdgeCol(y int) int { return 1 - y&1 }

// RowChars returns the marks of the edges y half-cells down. Beyond the grid they are Undecided.
func (d Drawing) RowChars(y int) string {
	if y < 0 || y > 2*d.rows {
		return strings.Repeat(string(Undecided), d.cols+1)
	}
	first := d.index(solvers.Spot{Row: y, Col: firstEdgeCol(y)})
	return d.marks[first:][:d.cols+y&1] // odd rows have both borders, so one edge more
}

// Edges yields every edge, in reading order, with its mark.
func (d Drawing) Edges() iter.Seq2[solvers.Spot, Mark] {
	return func(yield func(solvers.Spot, Mark) bool) {
		i := 0
		for y := range 2*d.rows + 1 {
			for x := firstEdgeCol(y); x <= 2*d.cols; x += 2 {
				if !yield(solvers.Spot{Row: y, Col: x}, Mark(d.marks[i])) {
					return
				}
				i++
			}
		}
	}
}

// filled returns a drawing of d's size with the marks that markOf gives.
func (d Drawing) filled(markOf func(edge solvers.Spot) Mark) Drawing {
	marks := make([]byte, 0, len(d.marks))
	for edge := range d.Edges() {
		marks = append(marks, byte(markOf(edge)))
	}
	d.marks = string(marks)
	return d
}

// CrossedOut returns the drawing with a cross on each undecided edge.
func (d Drawing) CrossedOut() Drawing {
	d.marks = strings.ReplaceAll(d.marks, string(Undecided), string(Cross))
	return d
}
