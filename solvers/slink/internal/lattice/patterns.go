package lattice

import "math/bits"

// Sides packs a [State] for each of a site's edges: two bits each, north lowest.
type Sides = uint8

// stateOf returns the state of one side.
func stateOf(sides Sides, side int) State { return sides >> (2 * (side & 3)) & 3 }

// CountOf counts the sides that are Line, or those that are Cross.
func CountOf(sides Sides, state State) int { return bits.OnesCount8(sides & (state * 0x55)) }

// AllKnown reports whether no side is Unknown.
func AllKnown(sides Sides) bool { return (sides|sides>>1)&0x55 == 0x55 }

// Patterns is a set of the 16 ways to draw a site's edges. Pattern i has a
// line on side k if bit k of i is set.
type Patterns = uint16

// Allowed returns the patterns that the rules leave a place on its own: no
// line or two at a dot, the clue's number round a cell. Other places get none,
// so they can never be narrowed.
func (l *Lattice) Allowed(p Place) Patterns {
	switch l.Roles[p] {
	case Dot:
		return withLines[0] | withLines[2]
	case Cell:
		if l.Clues[p] == Blank {
			return 0xffff
		}
		return withLines[l.Clues[p]]
	default:
		return 0
	}
}

// Agreeing returns the patterns that agree with what is known of the sides.
func Agreeing(sides Sides) Patterns { return agreeing[sides] }

// Forced returns the sides on which all of the patterns agree.
func Forced(patterns Patterns) Sides {
	return settled[possible[0][uint8(patterns)]|possible[1][patterns>>8]]
}

// Facing returns, in 16 bits for each corner, the patterns left to the site
// beyond that corner, given that the two share a pair of edges.
func Facing(patterns Patterns) uint64 { return facing[0][uint8(patterns)] | facing[1][patterns>>8] }

// The tables that take a set of patterns are split by its low and high byte.
var (
	withLines [5]Patterns
	agreeing  [256]Patterns
	settled   [256]Sides    // clears the sides that can be both Line and Cross
	possible  [2][256]Sides // for each side, Line|Cross if it can be either
	facing    [2][256]uint64
)

func init() {
	var sidesOf [16]Sides
	for pattern := range sidesOf {
		withLines[bits.OnesCount(uint(pattern))] |= 1 << pattern
		for side := range 4 {
			sidesOf[pattern] |= (Cross - State(pattern>>side&1)) << (2 * side)
		}
	}
	for i := range 256 {
		sides := Sides(i)
		both := sides & (sides >> 1) & 0x55
		settled[i] = sides &^ (both * 3)
		for pattern, full := range sidesOf {
			if sides&^full == 0 {
				agreeing[i] |= 1 << pattern
			}
		}
	}
	for pattern, full := range sidesOf {
		var faced uint64
		for corner := range 4 {
			// Seen from beyond the corner, sides k and k+1 are sides k+3 and k+2.
			seen := stateOf(full, corner)<<(2*((corner+3)&3)) | stateOf(full, corner+1)<<(2*((corner+2)&3))
			faced |= uint64(agreeing[seen]) << (16 * corner)
		}
		for set := range 256 {
			if set>>(pattern&7)&1 == 1 {
				possible[pattern>>3][set] |= full
				facing[pattern>>3][set] |= faced
			}
		}
	}
}
