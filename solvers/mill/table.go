package mill

import (
	"bytes"

	"puzzlebench/solvers"
)

// The characters of a [Table].
const (
	Gap        = '.'
	EmptyPoint = '*'
	WhitePiece = 'o'
	BlackPiece = 'x'
	Horizontal = '-'
	Vertical   = '|'
	Crossing   = '+'
)

// A Table is the output: a character for each row and column.
type Table [Size][Size]byte

// Table draws the position with its mills.
func (p Position) Table() Table {
	var table Table
	for row := range table {
		table[row] = [Size]byte(bytes.Repeat([]byte{Gap}, Size))
	}
	for point, piece := range p {
		spot := Point(point).Spot()
		table[spot.Row][spot.Col] = [...]byte{Empty: EmptyPoint, White: WhitePiece, Black: BlackPiece}[piece]
	}
	for _, mill := range p.Mills() {
		for _, spot := range mill.spots() {
			switch char := &table[spot.Row][spot.Col]; {
			case mill.isHorizontal():
				*char = Horizontal
			case *char == Horizontal:
				*char = Crossing
			default:
				*char = Vertical
			}
		}
	}
	return table
}

// String returns the table's seven lines.
func (t Table) String() string {
	var text []byte
	for _, row := range t {
		text = append(text, row[:]...)
		text = append(text, '\n')
	}
	return string(text)
}

// Marks writes the table's rows one after another.
func (t Table) Marks() solvers.Marks {
	var text []byte
	for _, row := range t {
		text = append(text, row[:]...)
	}
	return solvers.Marks(text)
}

// TableOf reads what [Table.Marks] wrote.
func TableOf(marks solvers.Marks) (table Table, ok bool) {
	if len(marks) != Size*Size {
		return table, false
	}
	for row := range table {
		copy(table[row][:], marks[row*Size:])
	}
	return table, true
}
