package solvers

import (
	"slices"

	"puzzlebench/solvers/words"
)

// A Symmetry is a way in which the pattern of a puzzle's clues repeats itself.
// The zero value is [NoSymmetry].
type Symmetry int

// The symmetries.
const (
	NoSymmetry  Symmetry = iota
	HalfTurn             // the same upside down
	Mirror               // the same from the left as from the right
	QuarterTurn          // the same from all four sides; only a square can be
)

// Symmetries lists them all, [NoSymmetry] first.
func Symmetries() []Symmetry { return []Symmetry{NoSymmetry, HalfTurn, Mirror, QuarterTurn} }

// String returns the name, as commands spell it.
func (s Symmetry) String() string {
	switch s {
	case HalfTurn:
		return "turn"
	case Mirror:
		return "mirror"
	case QuarterTurn:
		return "quarter"
	default:
		return "none"
	}
}

// Title returns the name for people.
func (s Symmetry) Title() words.Message {
	switch s {
	case HalfTurn:
		return words.Say("Half turn")
	case Mirror:
		return words.Say("Left and right mirrored")
	case QuarterTurn:
		return words.Say("Quarter turn")
	default:
		return words.Say("No symmetry")
	}
}

// Check says why a grid of a size cannot have the symmetry, or returns nil.
func (s Symmetry) Check(size Size) error {
	if s == QuarterTurn && size.Rows != size.Cols {
		return words.Say("quarter-turn symmetry needs a square grid, not {rows} x {cols}", size.Rows, size.Cols)
	}
	return nil
}

// Images returns a cell and then the others that the symmetry takes it to.
// Cells count from 0 in reading order. The size must pass [Symmetry.Check].
func (s Symmetry) Images(size Size, cell int) []int {
	images := []int{cell}
	for next := s.image(size, cell); !slices.Contains(images, next); next = s.image(size, next) {
		images = append(images, next)
	}
	return images
}

func (s Symmetry) image(size Size, cell int) int {
	row, col := cell/size.Cols, cell%size.Cols
	switch s {
	case HalfTurn:
		row, col = size.Rows-1-row, size.Cols-1-col
	case Mirror:
		col = size.Cols - 1 - col
	case QuarterTurn:
		row, col = col, size.Rows-1-row
	case NoSymmetry:
	}
	return row*size.Cols + col
}
