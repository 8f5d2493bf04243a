package lattice

import "math/bits"

// Sides packs a [State] for each of a site's edges: two bits each, north lowest.
type Sides = uint8

// BitsPerSide is the room that a state takes in [Sides].
const BitsPerSide = 2

// lowBits has the lower bit of each side.
const lowBits Sides = 0b01_01_01_01

// OnSide returns the sides of which only one is known.
func OnSide(state State, side int) Sides { return state << (BitsPerSide * uint(side)) }

// StateOf returns the state of one side.
func StateOf(sides Sides, side int) State { return sides >> (BitsPerSide * wrap(side)) & Either }

// FirstKnown returns the first side that is not Unknown. There must be one.
func FirstKnown(sides Sides) (side int, state State) {
	bit := bits.TrailingZeros8(sides)
	return wrap(bit >> 1), Line + State(bit&1)
}

// CountOf counts the sides that are Line, or those that are Cross.
func CountOf(sides Sides, state State) int { return bits.OnesCount8(sides & (state * lowBits)) }

// AllKnown reports whether no side is Unknown.
func AllKnown(sides Sides) bool { return (sides|sides>>1)&lowBits == lowBits }

// Patterns is a set of the 16 ways to draw a site's edges. Pattern i has a
// line on side k if bit k of i is set.
type Patterns = uint16

const patternCount = 1 << SideCount

// AllPatterns is the set that rules nothing out.
const AllPatterns Patterns = 1<<patternCount - 1

// Allowed returns the patterns that the rules leave a place on its own: no
// line or two at a dot, the clue's number round a cell. Other places get none,
// so they can never be narrowed.
func (l *Lattice) Allowed(p Place) Patterns {
	switch l.Roles[p] {
	case Dot:
		return withLines[0] | withLines[2]
	case Cell:
		return byClue[l.Clues[p]-Blank]
	default:
		return 0
	}
}

// Agreeing returns the patterns that agree with what is known of the sides.
func Agreeing(sides Sides) Patterns { return agreeing[sides] }

// Forced returns the sides on which all of the patterns agree.
func Forced(patterns Patterns) Sides {
	return settled[possible[low][uint8(patterns)]|possible[high][patterns>>byteBits]]
}

// Corners packs a set of [Patterns] for each corner of a site.
type Corners uint64

// At returns the patterns for one corner.
func (c Corners) At(corner int) Patterns { return Patterns(c >> (patternCount * wrap(corner))) }

// OnCorner returns the corners of which only one has patterns.
func OnCorner(patterns Patterns, corner int) Corners {
	return Corners(patterns) << (patternCount * wrap(corner))
}

// Diagonals gathers the patterns of a site's diagonal neighbours.
func (l *Lattice) Diagonals(patterns []Patterns, site Place) Corners {
	above, below := site-l.Stride, site+l.Stride
	return Corners(patterns[above+1])<<(North*patternCount) |
		Corners(patterns[below+1])<<(East*patternCount) |
		Corners(patterns[below-1])<<(South*patternCount) |
		Corners(patterns[above-1])<<(West*patternCount)
}

// First returns the first corner that has patterns. There must be one.
func (c Corners) First() int { return bits.TrailingZeros64(uint64(c)) / patternCount }

// Facing returns, for each corner, the patterns left to the site beyond that
// corner, given that the two share a pair of edges.
func Facing(patterns Patterns) Corners {
	return facing[low][uint8(patterns)] | facing[high][patterns>>byteBits]
}

// The tables that take a set of patterns are split by its low and high byte.
const (
	low, high  = 0, 1
	byteBits   = 8
	byteValues = 1 << byteBits
)

var (
	withLines [SideCount + 1]Patterns // by the number of lines
	byClue    [SideCount + 2]Patterns // Blank first, then withLines
	agreeing  [byteValues]Patterns
	settled   [byteValues]Sides    // clears the sides that can be both Line and Cross
	possible  [2][byteValues]Sides // for each side, Line|Cross if it can be either
	facing    [2][byteValues]Corners
)

func init() {
	for i := range byteValues {
		sides := Sides(i)
		both := sides & (sides >> 1) & lowBits
		settled[i] = sides &^ (both * Either)
		for pattern := range patternCount {
			if sides&^sidesOf(pattern) == 0 {
				agreeing[i] |= 1 << pattern
			}
		}
	}
	for pattern := range patternCount {
		withLines[bits.OnesCount(uint(pattern))] |= 1 << pattern
		sides := sidesOf(pattern)
		faced := facingOf(sides)
		half, bit := pattern/byteBits, pattern%byteBits
		for set := range byteValues {
			if set>>bit&1 == 1 {
				possible[half][set] |= sides
				facing[half][set] |= faced
			}
		}
	}
	byClue[0] = AllPatterns
	copy(byClue[1:], withLines[:])
}

// sidesOf spells a pattern out, with every side known.
func sidesOf(pattern int) (sides Sides) {
	for side := range SideCount {
		sides |= OnSide(Decided(State(pattern>>side&1)), side)
	}
	return sides
}

// facingOf is [Facing] for a single pattern. It needs the table agreeing.
func facingOf(sides Sides) (faced Corners) {
	for corner := range SideCount {
		// Seen from beyond the corner, sides k and k+1 are sides k+3 and k+2.
		seen := OnSide(StateOf(sides, corner), wrap(corner+3)) | OnSide(StateOf(sides, corner+1), wrap(corner+2))
		faced |= Corners(agreeing[seen]) << (patternCount * corner)
	}
	return faced
}
