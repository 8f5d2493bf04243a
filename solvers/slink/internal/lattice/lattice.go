// Package lattice lays a Slitherlink grid out for its solvers.
//
// Dots, edges and cells share one array, as they would lie on squared paper:
//
//	dot  edge dot
//	edge cell edge
//	dot  edge dot
//
// Dots and cells then look the same. Each is a site with an edge on four
// sides, and with four sites on its diagonals that share two of those edges.
// A margin of one place all round spares the solvers any test for the border.
package lattice

// A Place is an index into the array. Edges have the odd ones.
type Place = int32

// A Role is what a place is.
type Role uint8

// The roles. Margin is zero, so that it needs no filling in.
const (
	Margin Role = iota
	Dot
	Cell
	Horizontal
	Vertical
)

// A State is what is known of an edge. Unknown is zero.
type State = uint8

// The states.
const (
	Unknown State = iota
	Line
	Cross
)

// Opposite returns Cross for Line and Line for Cross.
func Opposite(state State) State { return state ^ 3 }

// Blank is the clue of a place that has none.
const Blank = -1

// A Lattice is a grid and its clues.
type Lattice struct {
	Rows, Cols int
	Stride     Place
	Steps      [4]Place // to the north, east, south and west
	Roles      []Role
	Clues      []int8
	ClueSum    int32
}

// Reset makes l a grid with the clues given row by row: digits, or any other
// character for a blank. It reuses l's memory.
func (l *Lattice) Reset(rows, cols int, clues string) {
	l.Rows, l.Cols, l.Stride, l.ClueSum = rows, cols, Place(2*cols+3), 0
	l.Steps = [4]Place{-l.Stride, 1, l.Stride, -1}
	size := (2*rows + 3) * int(l.Stride)
	l.Roles, l.Clues = Zeroed(l.Roles, size), Zeroed(l.Clues, size)
	for i := range l.Clues {
		l.Clues[i] = Blank
	}
	for y := range 2*rows + 1 {
		roles := [2][2]Role{{Dot, Horizontal}, {Vertical, Cell}}[y&1]
		row := l.Roles[l.At(y, 0):][:2*cols+1]
		for x := range row {
			row[x] = roles[x&1]
		}
	}
	for row := range rows {
		for col, char := range []byte(clues[row*cols:][:cols]) {
			if clue := char - '0'; clue <= 4 {
				l.Clues[l.At(2*row+1, 2*col+1)] = int8(clue)
				l.ClueSum += int32(clue)
			}
		}
	}
}

// SetClue changes one cell's clue.
func (l *Lattice) SetClue(cell Place, clue int8) {
	l.ClueSum += int32(max(clue, 0) - max(l.Clues[cell], 0))
	l.Clues[cell] = clue
}

// Size returns the number of places.
func (l *Lattice) Size() Place { return Place(len(l.Roles)) }

// At returns the place y half-cells below the top left dot and x to its right.
func (l *Lattice) At(y, x int) Place { return Place(y+1)*l.Stride + Place(x+1) }

// Coordinates is the inverse of [Lattice.At].
func (l *Lattice) Coordinates(p Place) (y, x int) { return int(p/l.Stride) - 1, int(p%l.Stride) - 1 }

// IsEdge reports whether p is an edge of the grid, not of the margin.
func (l *Lattice) IsEdge(p Place) bool { return l.Roles[p] >= Horizontal }

// Axes returns the steps from an edge to its dots and to its cells.
func (l *Lattice) Axes(edge Place) (along, across Place) {
	if l.Roles[edge] == Horizontal {
		return 1, l.Stride
	}
	return l.Stride, 1
}

// Diagonal returns the step to the site beyond a corner. Corner k lies between
// side k and the next side clockwise.
func (l *Lattice) Diagonal(corner int) Place { return l.Steps[corner&3] + l.Steps[(corner+1)&3] }

// Around gathers the states of a site's edges.
func (l *Lattice) Around(states []State, site Place) Sides {
	return states[site-l.Stride] | states[site+1]<<2 | states[site+l.Stride]<<4 | states[site-1]<<6
}

// CluesBeside counts the numbered cells that an edge belongs to. Summed over a
// loop that meets every clue, it comes to ClueSum.
func (l *Lattice) CluesBeside(edge, across Place) int32 {
	// Blank is the only negative clue.
	return 2 + int32(l.Clues[edge-across]>>7+l.Clues[edge+across]>>7)
}

// Meets reports whether a drawing satisfies every clue.
func (l *Lattice) Meets(states []State) bool {
	for p, clue := range l.Clues {
		if clue != Blank && CountOf(l.Around(states, Place(p)), Line) != int(clue) {
			return false
		}
	}
	return true
}

// CrossMargin crosses out the edges that lie outside the grid.
func (l *Lattice) CrossMargin(states []State) {
	for p := Place(1); p < l.Size(); p += 2 {
		if l.Roles[p] == Margin {
			states[p] = Cross
		}
	}
}

// Zeroed returns size zero elements, in the memory of old if it is enough.
func Zeroed[T any](old []T, size int) []T {
	if cap(old) < size {
		return make([]T, size)
	}
	clear(old[:size])
	return old[:size]
}
