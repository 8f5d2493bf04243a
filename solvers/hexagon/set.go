// Package hexagon solves the puzzle of seven edge-matching tiles: put one on
// each peg, turned but never flipped, so that touching sides show the same digit.
package hexagon

// The puzzle's dimensions. Peg 0 is the centre, peg 1 is directly above it,
// and the others follow clockwise.
const (
	Sides = 6
	Tiles = 7
	Pegs  = Tiles
)

// centrePeg is the peg in the middle. The one at side k of it is peg k+1.
const centrePeg = 0

// halfTurn is how many sides on the opposite one is.
const halfTurn = Sides / 2

// A Digit is what a side carries: 0 to 9, or [Unset].
type Digit uint8

// Unset is a side that has no digit yet.
const Unset Digit = digits

const (
	digits     = 10
	digitRunes = "0123456789?"
)

func (d Digit) String() string { return string(d.char()) }

func (d Digit) char() byte { return digitRunes[min(d, Unset)] }

// A Tile is its digits from the top side clockwise.
type Tile [Sides]Digit

// Turned returns the tile after a number of sixths of a clockwise turn.
func (t Tile) Turned(sixths int) Tile {
	var turned Tile
	shift := wrap(sixths)
	copy(turned[shift:], t[:])
	copy(turned[:shift], t[Sides-shift:])
	return turned
}

func (t Tile) String() string { return string(t.appendTo(nil)) }

func (t Tile) appendTo(text []byte) []byte {
	for _, digit := range t {
		text = append(text, digit.char())
	}
	return text
}

// turnTo returns the least turn that makes t look like other.
func (t Tile) turnTo(other Tile) (sixths int, ok bool) {
	for sixths := range Sides {
		if t.Turned(sixths) == other {
			return sixths, true
		}
	}
	return 0, false
}

// A Set is the tiles A to G.
type Set [Tiles]Tile

// Name returns the letter of the tile with an index, or "?" if there is none.
func Name(tile int) string {
	if !isTile(tile) {
		return "?"
	}
	return "ABCDEFG"[tile : tile+1]
}

func isTile(tile int) bool { return 0 <= tile && tile < Tiles }

func isPeg(peg int) bool { return 0 <= peg && peg < Pegs }

// unsetSides counts the sides that have no digit yet.
func (s Set) unsetSides() int {
	count := 0
	for _, tile := range s {
		for _, digit := range tile {
			if digit >= Unset {
				count++
			}
		}
	}
	return count
}

// isComplete reports whether every side has a digit.
func (s Set) isComplete() bool { return s.unsetSides() == 0 }

// wrap counts on round a tile, in either direction.
func wrap(side int) int { return (side%Sides + Sides) % Sides }
