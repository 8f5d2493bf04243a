package hexagon

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// How many sets a test has, where its aim does not fix that.
const (
	someSets = 12
	manySets = 30
	mostSets = 120 // more than an array of 100 holds
)

// Suite returns the tests, those with the fewest sets first and the slow ones last.
func (k Kind) Suite(ctx context.Context, random *rand.Rand) ([]solvers.Test[Set], error) {
	m := maker{random}
	tests := slices.Concat(m.readingTests(), m.searchTests(), m.nearMissTests(), m.likenessTests())
	slices.SortStableFunc(tests, func(a, b solvers.Test[Set]) int { return cmp.Compare(len(a.Puzzles), len(b.Puzzles)) })

	unsolvable := several(someSets, func() Set { return stallingUnsolvable(random) })
	for range someSets {
		set, err := k.Generate(ctx, solvers.Order{Level: stress}, random)
		if err != nil {
			return nil, err
		}
		unsolvable = append(unsolvable, set)
	}
	skipRepeats := words.Say("Skip a tile, or a turn of it, that shows the same digits as one already tried on that peg.")
	return append(tests,
		solvers.Test[Set]{
			Name: "all-equal", Purpose: words.Say("Seven equal tiles, with and without a solution."),
			Puzzles: m.allEqual(), TooHard: words.Say("Stop the search at the first solution."),
		},
		solvers.Test[Set]{
			Name: "stall-solvable", Purpose: words.Say("Cases that stall plain backtracking before it finds their solution."),
			Puzzles: several(manySets, func() Set { return stallingSolvable(random) }), TooHard: skipRepeats,
		},
		solvers.Test[Set]{
			Name: "stall-unsolvable", Purpose: words.Say("Cases with no solution that stall plain backtracking."),
			Puzzles: unsolvable, TooHard: skipRepeats,
		},
	), nil
}

// RandomTest returns some sets of mixed sorts, none of them slow.
func (Kind) RandomTest(ctx context.Context, random *rand.Rand) ([]Set, error) {
	return several(1+random.IntN(someSets), maker{random}.anySort), ctx.Err()
}

func newTest(name string, purpose words.Message, sets ...Set) solvers.Test[Set] {
	return solvers.Test[Set]{Name: name, Purpose: purpose, Puzzles: sets}
}

// readingTests aim at how a program reads, and what it keeps from one set to the next.
func (m maker) readingTests() []solvers.Test[Set] {
	again := m.unique()
	return []solvers.Test[Set]{
		newTest("one-solvable", words.Say("One case with one solution. Each tile has the digits 1 to 6."), m.classic(solvers.Unique)),
		newTest("one-unsolvable", words.Say("One case with no solution. Each tile has the digits 1 to 6."), m.classic(solvers.None)),
		newTest("in-turn", words.Say("Cases with and without a solution in turn: nothing may be left over from the case before."),
			m.unique(), m.unsolvable(), m.unique(), m.unique(), m.unsolvable(), m.unsolvable(), m.unique()),
		newTest("same-again", words.Say("The same case twice, and then its tiles in another order."), again, again, shuffled(again, m.random)),
		newTest("leading-zeros", words.Say("Tiles that start with zeros, up to 000000."), each(Sides, m.leadingZeros)...),
		newTest("each-digit", words.Say("Each digit from 0 to 9 stands on touching sides."), each(digits, m.touching)...),
		newTest("many-sets", words.Say("A long file of cases of every sort."), several(mostSets, m.anySort)...),
	}
}

// searchTests have solutions that a search with a gap in it will miss.
func (m maker) searchTests() []solvers.Test[Set] {
	solved := m.board(manyDigits)
	reversed := solved
	slices.Reverse(reversed[:])
	return []solvers.Test[Set]{
		newTest("in-order", words.Say("The tiles are given in the order of their pegs, and then in reverse."), solved, reversed),
		newTest("each-centre", words.Say("Each tile in turn is the only one that can be the centre."), each(Tiles, m.centredOn)...),
		newTest("each-turn", words.Say("The tiles of the ring need each of the six turns."), each(Sides, m.ringTurned)...),
		newTest("several-solutions", words.Say("Cases with several solutions, of which only one is to be printed."), several(Tiles, m.ambiguous)...),
		newTest("one-to-six", words.Say("Every tile has the digits 1 to 6, so only their order tells the tiles apart."),
			several(someSets, func() Set { return m.classic(solvers.Unique) })...),
		newTest("repeated-digits", words.Say("Digits repeat on a tile, and only one of their places fits."),
			several(someSets, func() Set { return shuffled(m.board(repeatingDigits), m.random) })...),
		newTest("dead-ends", words.Say("Many tiles fit at first, but only one choice leads to the solution."), several(manySets, m.misleading)...),
	}
}

// nearMissTests have no solution, but a program that skips a rule will find one.
func (m maker) nearMissTests() []solvers.Test[Set] {
	var centre, ring []Contact
	for _, contact := range contacts {
		if contact[0].Row == centrePeg {
			centre = append(centre, contact)
		} else {
			ring = append(ring, contact)
		}
	}
	return []solvers.Test[Set]{
		newTest("open-ring", words.Say("No solution: the ring fails only at its last side, at each peg in turn."), m.failingAt(ring)...),
		newTest("centre-mismatch", words.Say("No solution: the ring closes, but one side of the centre disagrees."), m.failingAt(centre)...),
		newTest("zero-mismatch", words.Say("No solution: one pair of sides disagrees, and one of the two is 0."),
			slices.Concat(each(len(contacts), m.zeroAgainst(0)), each(len(contacts), m.zeroAgainst(1)))...),
		newTest("flipped-tile", words.Say("No solution, unless a tile is flipped."), each(Pegs, m.flipped)...),
		newTest("tile-twice", words.Say("No solution, unless a tile is used twice."), each(pegPairs, m.needingTwice)...),
	}
}

// likenessTests have tiles, or turns of a tile, that look the same.
func (m maker) likenessTests() []solvers.Test[Set] {
	return []solvers.Test[Set]{
		newTest("equal-tiles", words.Say("Two tiles are equal, and each needs its own letter."), each(pegPairs, m.withTwins)...),
		newTest("symmetric-tiles", words.Say("Tiles that look the same after a turn, in the centre and in the ring."),
			slices.Concat(each(Pegs, m.repeating(1)), each(Pegs, m.repeating(2)), each(Pegs, m.repeating(halfTurn)))...),
	}
}

// each makes a set for each number below count.
func each(count int, makeSet func(int) Set) []Set {
	sets := make([]Set, count)
	for i := range sets {
		sets[i] = makeSet(i)
	}
	return sets
}

func several(count int, makeSet func() Set) []Set {
	return each(count, func(int) Set { return makeSet() })
}
