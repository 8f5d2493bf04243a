package hexagon

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

// Simpler yields sets with fewer different digits, lower digits, and tiles in
// better order. Sets of nearly one digit can stall a plain program, which would
// trade its fault for a time-out, so a quick set has only quick candidates.
func (Kind) Simpler(ctx context.Context, set Set) iter.Seq[Set] {
	return func(yield func(Set) bool) {
		if !set.isComplete() {
			return
		}
		own := complexityOf(set)
		wasQuick := set.isQuick()
		for _, candidate := range set.candidates() {
			if ctx.Err() != nil || candidate.compare(own) >= 0 {
				return
			}
			if wasQuick && !candidate.set.isQuick() {
				continue
			}
			if !yield(candidate.set) {
				return
			}
		}
	}
}

// complexity is what shrinking lowers, the weightiest first.
type complexity struct {
	different int // digits
	sum       int // of the digits
	disorder  int // 0 if the set is solved as it is written, or else 1
	set       Set
}

func complexityOf(set Set) complexity {
	c := complexity{different: len(set.usedDigits()), set: set}
	for digit, count := range set.uses() {
		c.sum += digit * count
	}
	var asWritten Board
	for peg := range asWritten {
		asWritten[peg] = Piece{Placed: true, Tile: peg}
	}
	if !set.isSolvedBy(asWritten) {
		c.disorder = 1
	}
	return c
}

func (c complexity) compare(other complexity) int {
	return cmp.Or(
		cmp.Compare(c.different, other.different),
		cmp.Compare(c.sum, other.sum),
		cmp.Compare(c.disorder, other.disorder),
		slices.CompareFunc(c.set[:], other.set[:], compareTiles))
}

func compareTiles(a, b Tile) int { return slices.Compare(a[:], b[:]) }

// candidates returns the changes to a set that are worth a try, the simplest first.
func (s Set) candidates() []complexity {
	var candidates []complexity
	for _, set := range slices.Concat(s.relabellings(), s.flattenings(), s.aroundSolution(), s.rearrangements()) {
		candidates = append(candidates, complexityOf(set))
	}
	slices.SortFunc(candidates, complexity.compare)
	return slices.Compact(candidates)
}

// relabellings write one digit as a lower one, or all of them afresh.
func (s Set) relabellings() []Set {
	used := s.usedDigits()
	sets := []Set{{}, s.relabelled(s.labelsByUse(0)), s.relabelled(s.labelsByUse(used[0]))}
	for _, from := range used {
		for to := range from {
			sets = append(sets, s.relabelled(replacing(from, to)))
		}
	}
	return sets
}

// flattenings write the set's lowest digit on a whole tile, or on one side.
func (s Set) flattenings() (sets []Set) {
	lowest := s.usedDigits()[0]
	for tile := range Tiles {
		whole := s
		for side := range Sides {
			whole[tile][side] = lowest
			one := s
			one[tile][side] = lowest
			sets = append(sets, one)
		}
		sets = append(sets, whole)
	}
	return sets
}

// aroundSolution makes changes that keep a solution: the tiles as they lie in
// it, and the lowest digit on its whole rim or on two touching sides.
func (s Set) aroundSolution() []Set {
	solution := Solve(s)
	if solution.Count() == 0 {
		return nil
	}
	var solved Set
	for peg, piece := range solution.first {
		solved[peg] = s.Face(piece)
	}
	lowest := s.usedDigits()[0]
	plainRim := s.relabelled(labels(slices.Repeat([]Digit{lowest}, digits)))
	sets := []Set{solved}
	for _, contact := range contacts {
		plainContact := s
		for _, spot := range contact {
			piece := solution.first[spot.Row]
			side := wrap(spot.Col - piece.Turn)
			plainContact[piece.Tile][side] = lowest
			plainRim[piece.Tile][side] = s[piece.Tile][side]
		}
		sets = append(sets, plainContact)
	}
	return append(sets, plainRim)
}

// rearrangements turn tiles to their lowest reading and sort them: all at once, and one by one.
func (s Set) rearrangements() (sets []Set) {
	var turned Set
	for tile := range Tiles {
		turned[tile] = s[tile].lowestTurn()
		one := s
		one[tile] = turned[tile]
		sets = append(sets, one)
	}
	for tile := range Tiles - 1 {
		swapped := s
		swapped[tile], swapped[tile+1] = s[tile+1], s[tile]
		sets = append(sets, swapped)
	}
	return append(sets, turned, turned.sorted(), s.sorted())
}

func (s Set) sorted() Set {
	slices.SortFunc(s[:], compareTiles)
	return s
}

func (t Tile) lowestTurn() Tile {
	lowest := t
	for sixths := range Sides {
		if turned := t.Turned(sixths); compareTiles(turned, lowest) < 0 {
			lowest = turned
		}
	}
	return lowest
}
