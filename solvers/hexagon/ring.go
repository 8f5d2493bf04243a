package hexagon

import (
	"iter"
	"math/bits"
)

// A ring is the search for six tiles to go round a centre tile, which stays as
// it was written. A tile in the ring shows only three sides to its neighbours:
// one inward, one back to the peg before, and one on to the peg after.
//
// Tiles that look alike are taken in order, and a symmetric tile is turned
// only as far as it changes, so no two rings found show the same digits.
type ring struct {
	set    Set
	centre int

	facing  [digits]options               // by the digit shown inward
	backing [digits]options               // by the digit shown back
	alike   [Tiles]tileMask               // the tiles that look like each, itself included
	periods [Tiles]int                    // the least turn that leaves each unchanged
	onward  [Tiles * optionsPerTile]Digit // by option: the digit shown on

	// Ways to finish, by the tiles left and the digit to be matched next. This
	// is what keeps sets of near-identical tiles from stalling the search.
	ways  [1 << Tiles][digits]int32
	known [1 << Tiles]uint16 // has a bit for each digit whose ways are counted
}

type (
	// options has bit optionsPerTile*tile+side for a tile turned to show that side inward.
	options  uint64
	tileMask uint8
)

const allTiles tileMask = 1<<Tiles - 1

// optionsPerTile is Sides rounded up to a power of two, which makes dividing cheap.
const optionsPerTile = 8

func (r *ring) init(set Set) {
	r.set = set
	var shapes [Tiles]uint32
	for t, tile := range set {
		shapes[t], r.periods[t] = shapeOf(tile)
		for side := range r.periods[t] {
			option := optionsPerTile*t + side
			r.facing[tile[side]] |= 1 << option
			r.backing[tile[(side+1)%Sides]] |= 1 << option
			r.onward[option] = tile[(side+Sides-1)%Sides]
		}
		for other := range t + 1 {
			if shapes[other] == shapes[t] {
				r.alike[t] |= 1 << other
				r.alike[other] |= 1 << t
			}
		}
	}
}

// shapeOf returns a number that only the turns of a tile share, and its period.
func shapeOf(tile Tile) (least uint32, period int) {
	const (
		digitBits = 4
		lastDigit = 1<<digitBits - 1
	)
	var packed uint32
	for _, digit := range tile {
		packed = packed<<digitBits | uint32(digit)
	}
	least = packed
	turned := packed
	for period = 1; ; period++ {
		turned = turned>>digitBits | (turned&lastDigit)<<(digitBits*(Sides-1))
		if turned == packed {
			return least, period
		}
		least = min(least, turned)
	}
}

// fitting returns the options among the tiles left for the peg at a side of the centre.
func (r *ring) fitting(side int, left tileMask, back Digit) options {
	return r.facing[r.set[r.centre][side]] & r.backing[back] & optionsOf[left&allTiles]
}

// optionsOf has, by a mask of tiles, every option of those tiles.
var optionsOf = func() (table [allTiles + 1]options) {
	const everySide = 1<<optionsPerTile - 1
	for mask := range table {
		for tile := range Tiles {
			table[mask] |= options(mask>>tile&1) * everySide << (optionsPerTile * tile)
		}
	}
	return table
}()

// repeats is how often a run of so many pegs goes round the ring.
var repeats = [...]uint8{1: 6, 2: 3, 3: 2, 6: 1}

// runOfTurn is the run of pegs that a ring must repeat to be left unchanged by a
// turn: the greatest common divisor of the turn and Sides.
var runOfTurn = [...]int{1: 1, 2: 2, 3: 3, 4: 2, 5: 1, 6: 6}

// isFirstAlike reports whether a tile is the first of its look-alikes among those left.
func (r *ring) isFirstAlike(tile int, left tileMask) bool {
	return bits.TrailingZeros8(uint8(left&r.alike[tile])) == tile
}

// take removes so many look-alikes of a tile from those left, if there are as many.
func (r *ring) take(tile, copies int, left tileMask) (tileMask, bool) {
	for range copies {
		alike := left & r.alike[tile]
		if alike == 0 {
			return 0, false
		}
		left &^= alike & -alike
	}
	return left, true
}

// count returns the number of different boards round the centre. Where the
// centre is symmetric, turning the board maps rings onto each other, and
// Burnside's lemma counts what remains: the mean number of rings that each
// such turn leaves unchanged.
func (r *ring) count() int {
	period := r.periods[r.centre]
	total := 0
	for turn := period; turn <= Sides; turn += period {
		total += r.countRepeating(runOfTurn[turn])
	}
	return total / (Sides / period)
}

// countRepeating counts the rings that repeat after so many pegs.
func (r *ring) countRepeating(pegs int) int {
	total := 0
	left := allTiles &^ (1 << r.centre)
	for start := range Digit(digits) {
		if r.fitting(0, left, start) != 0 {
			clear(r.known[:])
			total += r.countWays(0, pegs, left, start, start)
		}
	}
	return total
}

// countWays counts the ways to fill the pegs from side on, matching the digit
// back at first and ending on the digit last.
func (r *ring) countWays(side, pegs int, left tileMask, back, last Digit) int {
	if side == pegs {
		if back == last {
			return 1
		}
		return 0
	}
	fitting := r.fitting(side, left, back)
	if fitting == 0 {
		return 0
	}
	if r.known[left]>>back&1 == 1 {
		return int(r.ways[left][back])
	}
	total := 0
	for o := fitting; o != 0; o &= o - 1 {
		option := bits.TrailingZeros64(uint64(o))
		tile := option / optionsPerTile
		if rest, ok := r.take(tile, int(repeats[pegs]), left); ok && r.isFirstAlike(tile, left) {
			total += r.countWays(side+1, pegs, rest, r.onward[option], last)
		}
	}
	r.known[left] |= 1 << back
	r.ways[left][back] = int32(total)
	return total
}

// boards yields each different board round the centre once.
func (r *ring) boards() iter.Seq[Board] {
	return func(yield func(Board) bool) {
		board := Board{{Placed: true, Tile: r.centre}}
		for start := range Digit(digits) {
			clear(r.known[:])
			if !r.extend(&board, 0, allTiles&^(1<<r.centre), start, start, yield) {
				return
			}
		}
	}
}

func (r *ring) extend(board *Board, side int, left tileMask, back, last Digit, yield func(Board) bool) bool {
	if r.countWays(side, Sides, left, back, last) == 0 {
		return true
	}
	if side == Sides {
		return !r.isLeastTurn(board) || yield(*board)
	}
	for o := r.fitting(side, left, back); o != 0; o &= o - 1 {
		option := bits.TrailingZeros64(uint64(o))
		tile, inward := option/optionsPerTile, option%optionsPerTile
		if !r.isFirstAlike(tile, left) {
			continue
		}
		board[side+1] = Piece{Placed: true, Tile: tile, Turn: wrap(side + halfTurn - inward)}
		if !r.extend(board, side+1, left&^(1<<tile), r.onward[option], last, yield) {
			return false
		}
	}
	return true
}

// isLeastTurn picks one among the turns of a board that leave its centre unchanged.
func (r *ring) isLeastTurn(board *Board) bool {
	period := r.periods[r.centre]
	if period == Sides {
		return true
	}
	const (
		pegBits  = 8 // room for an option
		ringBits = Sides * pegBits
	)
	var packed uint64
	for side, piece := range board[1:] {
		first := bits.TrailingZeros8(uint8(r.alike[piece.Tile]))
		option := optionsPerTile*first + r.inwardSideOf(first, piece, side)
		packed = packed<<pegBits | uint64(option)
	}
	for turn := period; turn < Sides; turn += period {
		shift := pegBits * turn
		turned := (packed<<shift | packed>>(ringBits-shift)) & (1<<ringBits - 1)
		if turned < packed {
			return false
		}
	}
	return true
}

// inwardSideOf returns the side that a look-alike tile would show the centre
// if it lay in place of piece.
func (r *ring) inwardSideOf(alike int, piece Piece, side int) int {
	turn := piece.Turn
	if alike != piece.Tile {
		turn, _ = r.set[alike].turnTo(r.set.Face(piece))
	}
	return wrap(side+halfTurn-turn) % r.periods[alike]
}
