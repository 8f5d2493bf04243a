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

// IsSite reports whether a place is a dot or a cell, in the grid or its margin.
func IsSite(p Place) bool { return p&1 == 0 }

// The sides of a site, as indexes into [Lattice.Steps].
const (
	North = iota
	East
	South
	West
	SideCount
)

// OppositeSide returns the side, or the corner, across the site from one.
func OppositeSide(side int) int { return side ^ 2 }

// wrap counts on round a site, so that the side after West is North.
func wrap(side int) int { return side & (SideCount - 1) }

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

// Either has the bits of both Line and Cross.
const Either = Line | Cross

// Opposite returns Cross for Line and Line for Cross.
func Opposite(state State) State { return state ^ Either }

// Decided reads an edge of a finished loop, in which what is not a Line is a Cross.
func Decided(inLoop State) State { return Cross - inLoop }

// Blank is the clue of a place that has none.
const Blank = -1

// MostFromDomino is the most lines that a loop round two cells gives to clues:
// it has six edges, each beside two cells.
const MostFromDomino = 6 * 2

// A Lattice is a grid and its clues.
type Lattice struct {
	Rows, Cols int
	Stride     Place
	Steps      [SideCount]Place // to the north, east, south and west
	Roles      []Role
	Clues      []int8
	ClueSum    int32

	axes      [2]Place         // to the east and south
	diagonals [SideCount]Place // by corner
}

// Reset makes l a grid with the clues given row by row: digits, or any other
// character for a blank. It reuses l's memory.
func (l *Lattice) Reset(rows, cols int, clues string) {
	const margins = 2 // a place at each end of a row or column
	l.Rows, l.Cols = rows, cols
	l.Stride = Place(2*cols + 1 + margins)
	l.Steps = [SideCount]Place{North: -l.Stride, East: 1, South: l.Stride, West: -1}
	l.axes = [...]Place{1, l.Stride}
	for corner := range l.diagonals {
		l.diagonals[corner] = l.Step(corner) + l.Step(corner+1)
	}
	l.ClueSum = 0
	size := (2*rows + 1 + margins) * int(l.Stride)
	l.Roles = Zeroed(l.Roles, size)
	l.Clues = Zeroed(l.Clues, size)
	l.Clues[0] = Blank
	repeat(l.Clues, 1)
	// The rows of dots are alike, and so are the rows of cells.
	for y, roles := range [2][2]Role{{Dot, Horizontal}, {Vertical, Cell}} {
		row := l.Roles[l.At(y, 0):][:2*cols+1]
		for x := range row {
			row[x] = roles[x&1]
		}
	}
	repeat(l.Roles[l.Stride:l.Size()-l.Stride], 2*int(l.Stride))
	for row := range rows {
		for col, char := range []byte(clues[row*cols:][:cols]) {
			if clue := char - '0'; clue <= SideCount {
				l.Clues[l.At(2*row+1, 2*col+1)] = int8(clue)
				l.ClueSum += int32(clue)
			}
		}
	}
}

// repeat fills a slice with copies of its first few elements.
func repeat[T any](all []T, first int) {
	for filled := first; filled < len(all); filled *= 2 {
		copy(all[filled:], all[:filled])
	}
}

// SetClue changes one cell's clue.
func (l *Lattice) SetClue(cell Place, clue int8) {
	l.ClueSum += int32(max(clue, 0) - max(l.Clues[cell], 0))
	l.Clues[cell] = clue
}

// Size returns the number of places.
func (l *Lattice) Size() Place { return Place(len(l.Roles)) }

// EdgeCount returns the number of edges in the grid.
func (l *Lattice) EdgeCount() int { return 2*l.Rows*l.Cols + l.Rows + l.Cols }

// At returns the place y half-cells below the top left dot and x to its right.
func (l *Lattice) At(y, x int) Place { return Place(y+1)*l.Stride + Place(x+1) }

// Coordinates is the inverse of [Lattice.At].
func (l *Lattice) Coordinates(p Place) (y, x int) { return int(p/l.Stride) - 1, int(p%l.Stride) - 1 }

// IsEdge reports whether p is an edge of the grid, not of the margin.
func (l *Lattice) IsEdge(p Place) bool { return l.Roles[p] >= Horizontal }

// Axes returns the steps from an edge to its dots and to its cells.
func (l *Lattice) Axes(edge Place) (along, across Place) {
	// A table, because no processor can predict which way the next edge runs.
	vertical := l.Roles[edge] / Vertical & 1
	return l.axes[vertical], l.axes[vertical^1]
}

// Step returns the step to a site's edge on a side, counting on round past West.
func (l *Lattice) Step(side int) Place { return l.Steps[wrap(side)] }

// Diagonal returns the step to the site beyond a corner. Corner k lies between
// side k and the next side clockwise.
func (l *Lattice) Diagonal(corner int) Place { return l.diagonals[wrap(corner)] }

// Around gathers the states of a site's edges.
func (l *Lattice) Around(states []State, site Place) Sides {
	return states[site-l.Stride]<<(North*BitsPerSide) |
		states[site+1]<<(East*BitsPerSide) |
		states[site+l.Stride]<<(South*BitsPerSide) |
		states[site-1]<<(West*BitsPerSide)
}

// CluesBeside counts the numbered cells that an edge belongs to. Summed over a
// loop that meets every clue, it comes to ClueSum.
func (l *Lattice) CluesBeside(edge, across Place) int32 {
	// Blank is the only negative clue, so the shift gives -1 for it and 0 for a number.
	const signBit = 7
	return 2 + int32(l.Clues[edge-across]>>signBit+l.Clues[edge+across]>>signBit)
}

// Meets reports whether a drawing satisfies every clue.
func (l *Lattice) Meets(states []State) bool {
	for cell := range l.Cells {
		if clue := l.Clues[cell]; clue != Blank && CountOf(l.Around(states, cell), Line) != int(clue) {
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
