package hexagon

import "math/rand/v2"

// quickPlacements is how many tiles plain backtracking may lay down on a set
// that is not meant to be slow. A script does that many in a tenth of a second.
const quickPlacements = 10_000

// isQuick reports whether plain backtracking soon finds a solution, or that there is none.
func (s Set) isQuick() bool {
	search := plainSearch{set: s}
	for centre := range Tiles {
		search.centre = s[centre]
		if search.ends(0, allTiles&^(1<<centre), Unset, Unset) {
			break
		}
	}
	return search.placements <= quickPlacements
}

// A plainSearch tries every tile and turn on pegs 1 to 6.
type plainSearch struct {
	set        Set
	centre     Tile
	placements int
}

// ends reports whether the search finds a solution or runs too long, from the
// peg at a side of the centre on. That peg must show the digit back to the one
// before it, and peg 6 must show the digit last to peg 1.
func (p *plainSearch) ends(side int, left tileMask, back, last Digit) bool {
	if side == Sides {
		return back == last
	}
	for index, tile := range p.set {
		bit := tileMask(1) << index
		if left&bit == 0 {
			continue
		}
		for inward, digit := range tile {
			if side == 0 {
				back = tile[wrap(inward+1)]
				last = back
			}
			if digit != p.centre[side] || tile[wrap(inward+1)] != back {
				continue
			}
			p.placements++
			if p.placements > quickPlacements || p.ends(side+1, left&^bit, tile[wrap(inward-1)], last) {
				return true
			}
		}
	}
	return false
}

// stallingSolvable has five tiles of one digit, which fit in every way. Only
// the next can be the centre, since only its odd side gives the last a place.
func stallingSolvable(random *rand.Rand) Set {
	set := Set{Tiles - 2: {1, 0, 0, 0, 0, 0}, Tiles - 1: {0, 1, 0, 2, 3, 4}}
	return turnedAtRandom(set.relabelled(randomLabels(random)), random)
}

// stallingUnsolvable has six tiles of one digit, and one that fits a single
// neighbour in the ring, never two.
func stallingUnsolvable(random *rand.Rand) Set {
	set := Set{{0, 0, 1, 2, 3, 4}}
	return shuffled(set.relabelled(randomLabels(random)), random)
}
