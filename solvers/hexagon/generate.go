package hexagon

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

const stress = "stress"

// Offer lists the levels. The first three are named after their verdicts.
func (Kind) Offer() solvers.Offer {
	return solvers.Offer{Levels: []solvers.Level{
		{Name: string(solvers.Unique), Title: words.Say("One solution")},
		{Name: string(solvers.Several), Title: words.Say("Several solutions")},
		{Name: string(solvers.None), Title: words.Say("No solution")},
		{Name: stress, Title: words.Say("Stress: stalls plain backtracking")},
	}}
}

// stallingPlacements is how many tiles plain backtracking must lay down, at
// the least, to find that a stress set has no solution.
const stallingPlacements = 1_000_000

// Generate draws sets until one is proved to be of the level.
func (Kind) Generate(ctx context.Context, order solvers.Order, random *rand.Rand) (Set, error) {
	for ctx.Err() == nil {
		var set Set
		want := solvers.Verdict(order.Level)
		switch want {
		case solvers.Unique:
			set = planted(random, 6+random.IntN(5))
		case solvers.Several:
			set = planted(random, 3+random.IntN(4))
		case solvers.None: // a near miss is a better test than noise
			set = planted(random, 6+random.IntN(5))
			set[random.IntN(Tiles)][random.IntN(Sides)] = Digit(random.IntN(digits))
		case stress:
			if set, want = nearlyUniform(random), solvers.None; plainPlacements(set) < stallingPlacements {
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

// planted cuts a solved board, with so many different digits, into a set.
func planted(random *rand.Rand, different int) (set Set) {
	palette := random.Perm(digits)[:different]
	for i := range Tiles * Sides {
		set[i/Sides][i%Sides] = Digit(palette[random.IntN(different)])
	}
	for _, contact := range contacts {
		set[contact[1].Row][contact[1].Col] = set[contact[0].Row][contact[0].Col]
	}
	return shuffled(set, random)
}

// nearlyUniform has six tiles that fit almost any way, and one that may fit nowhere.
func nearlyUniform(random *rand.Rand) (set Set) {
	common := Digit(random.IntN(digits))
	for i := range Tiles * Sides {
		if set[i/Sides][i%Sides] = common; i < Sides || random.IntN(24) == 0 {
			set[i/Sides][i%Sides] = Digit(random.IntN(digits))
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
	type state struct {
		left tileMask
		back Digit // Unset on peg 1, which has no neighbour yet
	}
	total := 0
	for centre := range Tiles {
		ways := map[state]int{{allTiles &^ (1 << centre), Unset}: 1}
		for side := range Sides - 1 {
			next := map[state]int{}
			for from, count := range ways {
				for i := range Tiles * Sides {
					tile, inward := set[i/Sides], i%Sides
					bit := tileMask(1) << (i / Sides)
					if from.left&bit != 0 && tile[inward] == set[centre][side] && (from.back == Unset || from.back == tile[wrap(inward+1)]) {
						next[state{from.left &^ bit, tile[wrap(inward-1)]}] += count
						total += count
					}
				}
			}
			ways = next
		}
	}
	return total
}
