package hexagon

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

const stress = "stress"

// Offer lists the levels. The first three are named after how many solutions they have.
func (Kind) Offer() solvers.Offer {
	return solvers.Offer{FirstGame: string(solvers.Unique), Levels: []solvers.Level{
		{Name: string(solvers.Unique), Title: words.Say("One solution"), Playable: true},
		{Name: string(solvers.Several), Title: words.Say("Several solutions"), Playable: true},
		{Name: string(solvers.None), Title: words.Say("No solution")},
		{Name: stress, Title: words.Say("Stress: stalls plain backtracking")},
	}}
}

// stallingPlacements is how many tiles plain backtracking must lay down, at
// the least, to find that a stress set has no solution.
const stallingPlacements = 1_000_000

// A digitRange bounds how many different digits a set has. Fewer give more solutions.
type digitRange struct{ least, most int }

var (
	fewDigits  = digitRange{3, 6}
	manyDigits = digitRange{6, digits}
)

// Generate draws sets until one is proved to be of the level.
func (Kind) Generate(ctx context.Context, order solvers.Order, random *rand.Rand) (Set, error) {
	for ctx.Err() == nil {
		var set Set
		want := solvers.Solvability(order.Level)
		switch want {
		case solvers.Unique:
			set = solvable(random, manyDigits)
		case solvers.Several:
			set = solvable(random, fewDigits)
		case solvers.None: // a set that is nearly solvable tests more than a random one
			set = solvable(random, manyDigits)
			tile := random.IntN(Tiles)
			side := random.IntN(Sides)
			set[tile][side] = Digit(random.IntN(digits))
		case stress:
			set = nearlyUniform(random)
			want = solvers.None
			if plainPlacements(set) < stallingPlacements {
				continue
			}
		default:
			return set, solvers.UnknownLevel(order.Level)
		}
		if Solve(set).Outcome().Verdict == want {
			return set, nil
		}
	}
	return Set{}, ctx.Err()
}

// solvable cuts a solved board into a set.
func solvable(random *rand.Rand, variety digitRange) Set {
	return shuffled(solvedBoard(random, variety), random)
}

// solvedBoard returns a set that is solved as it is written, with tile A on peg 0 and G on peg 6.
func solvedBoard(random *rand.Rand, variety digitRange) (set Set) {
	different := variety.least + random.IntN(variety.most-variety.least+1)
	palette := random.Perm(digits)[:different]
	for i := range Tiles * Sides {
		set[i/Sides][i%Sides] = Digit(palette[random.IntN(different)])
	}
	for _, contact := range contacts {
		set[contact[1].Row][contact[1].Col] = set[contact[0].Row][contact[0].Col]
	}
	return set
}

// nearlyUniform has six tiles that fit almost any way, and one that may fit nowhere.
func nearlyUniform(random *rand.Rand) (set Set) {
	const sidesPerOddDigit = 24 // on average, on the six tiles
	common := Digit(random.IntN(digits))
	for tile := range Tiles {
		for side := range Sides {
			set[tile][side] = common
			if tile == 0 || random.IntN(sidesPerOddDigit) == 0 {
				set[tile][side] = Digit(random.IntN(digits))
			}
		}
	}
	return shuffled(set, random)
}

func shuffled(set Set, random *rand.Rand) (mixed Set) {
	for i, from := range random.Perm(Tiles) {
		mixed[i] = set[from].Turned(random.IntN(Sides))
	}
	return mixed
}

// plainPlacements counts, without making them, the placements of a search that
// keeps the centre as written and tries every tile and turn on pegs 1 to 6.
func plainPlacements(set Set) int {
	total := 0
	for centre := range Tiles {
		ways := map[partialRing]int{{left: allTiles &^ (1 << centre), back: Unset}: 1}
		for side := range Sides - 1 {
			ways = placeNext(set, ways, set[centre][side])
			for _, count := range ways {
				total += count
			}
		}
	}
	return total
}

// A partialRing is all that the rest of a search depends on.
type partialRing struct {
	left tileMask
	back Digit // Unset on peg 1, which has no neighbour yet
}

// placeNext takes the ways to reach each partial ring one peg further, where
// the centre shows a digit.
func placeNext(set Set, ways map[partialRing]int, centreDigit Digit) map[partialRing]int {
	next := map[partialRing]int{}
	for from, count := range ways {
		for index, tile := range set {
			bit := tileMask(1) << index
			if from.left&bit == 0 {
				continue
			}
			for inward, digit := range tile {
				if digit == centreDigit && (from.back == Unset || from.back == tile[wrap(inward+1)]) {
					next[partialRing{left: from.left &^ bit, back: tile[wrap(inward-1)]}] += count
				}
			}
		}
	}
	return next
}
