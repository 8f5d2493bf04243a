package hexagon

import (
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
)

// A maker draws the sets of a suite. Most start as a board: a set that is
// solved as it is written, so that a tile's index is its peg.
type maker struct{ random *rand.Rand }

var (
	repeatingDigits  = digitRange{5, 5} // too few for a tile's six sides
	misleadingDigits = digitRange{4, 4}
)

// until draws sets until one has a solvability and does not stall plain backtracking.
func until(want solvers.Solvability, draw func() Set) Set {
	for {
		if set := draw(); Solve(set).Outcome().Verdict == want && set.isQuick() {
			return set
		}
	}
}

// board returns a board that is its tiles' only solution.
func (m maker) board(variety digitRange) Set {
	return until(solvers.Unique, func() Set { return solvedBoard(m.random, variety) })
}

func (m maker) unique() Set { return shuffled(m.board(manyDigits), m.random) }

func (m maker) ambiguous() Set {
	return until(solvers.Several, func() Set { return solvable(m.random, fewDigits) })
}

func (m maker) unsolvable() Set {
	return until(solvers.None, func() Set {
		set := solvable(m.random, digitRange{fewDigits.least, manyDigits.most})
		set[m.random.IntN(Tiles)][m.random.IntN(Sides)] = m.digit()
		return set
	})
}

func (m maker) anySort() Set {
	sorts := []func() Set{
		m.unique, m.ambiguous, m.unsolvable, m.unsolvable, m.misleading,
		func() Set { return m.withTwins(m.random.IntN(pegPairs)) },
		func() Set { return m.classic(solvers.Unique) },
	}
	return sorts[m.random.IntN(len(sorts))]()
}

func (m maker) digit() Digit { return Digit(m.random.IntN(digits)) }

// classic has the digits 1 to 6 on every tile, as the toy does.
func (m maker) classic(want solvers.Solvability) Set {
	return until(want, func() (set Set) {
		for tile := range set {
			for side, digit := range m.random.Perm(Sides) {
				set[tile][side] = Digit(digit + 1)
			}
		}
		return set
	})
}

// misleading has so few digits that most partial rings can be reached in several ways.
func (m maker) misleading() Set {
	// Such a set seldom has a single solution by chance, so digits are changed while that loses solutions.
	const mostChanges = 100
	return until(solvers.Unique, func() Set {
		set := solvable(m.random, misleadingDigits)
		used := set.usedDigits()
		count := Solve(set).Count()
		for i := 0; i < mostChanges && count > 1; i++ {
			changed := set
			changed[m.random.IntN(Tiles)][m.random.IntN(Sides)] = used[m.random.IntN(len(used))]
			if left := Solve(changed).Count(); 0 < left && left <= count {
				set, count = changed, left
			}
		}
		return set
	})
}

// leadingZeros has a tile, written as it lies, that starts with index+1 zeros.
func (m maker) leadingZeros(index int) Set {
	return until(solvers.Unique, func() Set {
		board := solvedBoard(m.random, manyDigits)
		peg := m.random.IntN(Pegs)
		clear(board[peg][:index+1])
		return m.reordered(board.fittedTo(peg))
	})
}

// touching has a digit between the centre and the ring, and within the ring.
func (m maker) touching(digit int) Set {
	return until(solvers.Unique, func() Set {
		board := solvedBoard(m.random, manyDigits)
		side := m.random.IntN(Sides)
		peg := side + 1
		board[peg][wrap(side+halfTurn)] = Digit(digit)
		board[peg][wrap(side+halfTurn+1)] = Digit(digit)
		return shuffled(board.fittedTo(peg), m.random)
	})
}

func (m maker) centredOn(tile int) Set {
	set := m.unique()
	centre := Solve(set).first[centrePeg].Tile
	set[tile], set[centre] = set[centre], set[tile]
	return set
}

func (m maker) ringTurned(sixths int) Set {
	board := m.board(manyDigits)
	for peg := centrePeg + 1; peg < Pegs; peg++ {
		board[peg] = board[peg].Turned(sixths)
	}
	return m.reordered(board)
}

// failingAt spoils one board at each contact in turn. The centre stays the
// same, so the fault meets every peg however a program turns the centre.
func (m maker) failingAt(faults []Contact) []Set {
	for {
		board := m.board(manyDigits)
		sets := each(len(faults), func(i int) Set {
			spoiled := board
			side := faults[i][1]
			spoiled[side.Row][side.Col] = m.digit()
			return m.reordered(spoiled)
		})
		if !slices.ContainsFunc(sets, func(set Set) bool { return Solve(set).Count() > 0 }) {
			return sets
		}
	}
}

// zeroAgainst makes sets that fail only by a 0 on the first or second side of a contact.
func (m maker) zeroAgainst(which int) func(contact int) Set {
	return func(contact int) Set {
		return until(solvers.None, func() Set {
			board := solvedBoard(m.random, manyDigits)
			side := contacts[contact][which]
			board[side.Row][side.Col] = 0
			return m.reordered(board)
		})
	}
}

func (m maker) flipped(peg int) Set {
	return until(solvers.None, func() Set {
		board := solvedBoard(m.random, manyDigits)
		slices.Reverse(board[peg][:])
		return shuffled(board, m.random)
	})
}

// pegPairs is the number of ways to choose two pegs.
const pegPairs = Pegs * (Pegs - 1) / 2

// pegPair returns the two pegs of a number below pegPairs.
func pegPair(pair int) (first, second int) {
	first = pair % Pegs
	apart := 1 + pair/Pegs
	return first, (first + apart) % Pegs
}

// twinBoard returns a board with equal tiles on two pegs.
func (m maker) twinBoard(first, second int) Set {
	for {
		board := solvedBoard(m.random, manyDigits)
		board[second] = board[first].Turned(m.random.IntN(Sides))
		board = board.fittedTo(second)
		if _, alike := board[first].turnTo(board[second]); alike {
			return board
		}
	}
}

// withTwins writes the two equal tiles the same way for every other pair, and turned for the rest.
func (m maker) withTwins(pair int) Set {
	first, second := pegPair(pair)
	return until(solvers.Unique, func() Set {
		set := turnedAtRandom(m.twinBoard(first, second), m.random)
		if pair%2 == 0 {
			set[second] = set[first]
		}
		return m.reordered(set)
	})
}

// needingTwice has another tile in place of one of two equal ones.
func (m maker) needingTwice(pair int) Set {
	first, second := pegPair(pair)
	return until(solvers.None, func() Set {
		board := m.twinBoard(first, second)
		for side := range Sides {
			board[second][side] = m.digit()
		}
		return m.reordered(board)
	})
}

// repeating makes sets whose tile on a peg repeats after so many sides.
func (m maker) repeating(period int) func(peg int) Set {
	return func(peg int) Set {
		return until(solvers.Unique, func() Set {
			board := solvedBoard(m.random, manyDigits)
			pattern := randomLabels(m.random)
			for side := range Sides {
				board[peg][side] = pattern[side%period]
			}
			board = board.fittedTo(peg)
			board[peg] = board[peg].Turned(peg) // so that each of its turns is needed on some peg
			return m.reordered(board)
		})
	}
}

// allEqual returns sets of seven equal tiles: with a solution, without, and of one digit.
func (m maker) allEqual() []Set {
	copies := func(tile Tile) Set { return Set(slices.Repeat([]Tile{tile}, Tiles)) }
	draw := func() Set { return copies(solvedBoard(m.random, fewDigits)[centrePeg]) }
	const nine = digits - 1
	return []Set{
		until(solvers.Several, draw),
		until(solvers.None, draw),
		copies(Tile{}),
		copies(Tile{nine, nine, nine, nine, nine, nine}),
	}
}

// reordered shuffles the tiles without turning them.
func (m maker) reordered(set Set) Set {
	m.random.Shuffle(Tiles, func(a, b int) { set[a], set[b] = set[b], set[a] })
	return set
}

func turnedAtRandom(set Set, random *rand.Rand) Set {
	for i, tile := range set {
		set[i] = tile.Turned(random.IntN(Sides))
	}
	return set
}

// fittedTo returns a board in which the neighbours of a peg agree with it.
func (s Set) fittedTo(peg int) Set {
	for _, contact := range contacts {
		from, to := contact[0], contact[1]
		if to.Row == peg {
			from, to = to, from
		}
		if from.Row == peg {
			s[to.Row][to.Col] = s[from.Row][from.Col]
		}
	}
	return s
}
