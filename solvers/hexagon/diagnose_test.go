package hexagon

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/solvers"
)

// withClashes is the oracle: it tries every tile and turn, and returns how the
// boards look that have at most so many clashes.
func withClashes(set Set, allowed int) map[string]bool {
	found := map[string]bool{}
	var board Board
	var shown faces
	var place func(peg, used, clashes int)
	place = func(peg, used, clashes int) {
		for _, contact := range contacts {
			a, b := contact[0], contact[1]
			if max(a.Row, b.Row) == peg-1 && shown[a.Row][a.Col] != shown[b.Row][b.Col] {
				clashes++
			}
		}
		if clashes > allowed {
			return
		}
		if peg == Pegs {
			found[appearance(set, board)] = true
			return
		}
		for i := range Tiles * Sides {
			if tile, turn := i/Sides, i%Sides; used>>tile&1 == 0 && (peg != centrePeg || turn == 0) {
				board[peg], shown[peg] = Piece{true, tile, turn}, set[tile].Turned(turn)
				place(peg+1, used|1<<tile, clashes)
			}
		}
	}
	place(0, 0, 0)
	return found
}

// scatteredSet has many digits, and often symmetric and repeated tiles.
func scatteredSet(random *rand.Rand) Set {
	set := awkwardSet(random)
	for tile := range set {
		set[tile] = set.relabelled(randomLabels(random))[tile]
	}
	set[0] = set[random.IntN(Tiles)].Turned(random.IntN(Sides))
	return set
}

func TestNearMissesAgainstExhaustiveSearch(t *testing.T) {
	const mostClashesTried = 3 // the oracle takes seconds beyond
	random := rand.New(rand.NewPCG(1, 2))
	for tested := 0; tested < 12; {
		set := scatteredSet(random)
		if tested%2 == 0 {
			set, _ = Kind{}.Generate(t.Context(), solvers.Order{Level: string(solvers.None)}, random)
		}
		causes, err := Kind{}.Diagnose(t.Context(), set)
		if err != nil || (len(causes) == 0) != (Solve(set).Count() > 0) {
			t.Fatalf("%v: %d causes, %d solutions, error %v", set, len(causes), Solve(set).Count(), err)
		}
		if len(causes) == 0 || len(causes[0].Figure.Faults)/2 > mostClashesTried {
			continue
		}
		tested++
		clashes := len(causes[0].Figure.Faults) / 2
		if nearer := withClashes(set, clashes-1); len(nearer) > 0 {
			t.Fatalf("%v: %d boards have fewer than %d clashes", set, len(nearer), clashes)
		}
		want := withClashes(set, clashes)
		if len(causes) != min(len(want), mostNearestBoards) {
			t.Errorf("%v: %d near misses, want %d", set, len(causes), len(want))
		}
		unseen := maps.Clone(want)
		for _, cause := range causes {
			look := appearance(set, BoardOf(cause.Figure.Marks))
			if !unseen[look] || !cause.IsNearMiss {
				t.Fatalf("%v: %s is repeated, or no near miss", set, cause.Figure.Marks)
			}
			delete(unseen, look)
		}
	}
}

func TestTheFirstNearMissMarksASlipInABoughtPuzzle(t *testing.T) {
	var nuts Set
	for i, text := range []string{"123456", "143652", "146235", "162453", "164253", "165324", "165432"} {
		nuts[i] = tileOf(text)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range Tiles * Sides {
		tile, side := i/Sides, i%Sides
		set := nuts
		set[tile][side] = Digit(random.IntN(digits))
		causes, _ := Kind{}.Diagnose(t.Context(), set)
		if len(causes) == 0 {
			continue
		}
		// Of a digit that is now twice on the tile, either may be marked.
		board := BoardOf(causes[0].Figure.Marks)
		if !slices.ContainsFunc(causes[0].Figure.Faults, func(fault solvers.Spot) bool {
			return board[fault.Row].Tile == tile && set.digitAt(board, fault) == set[tile][side]
		}) {
			t.Errorf("%v: side %d of tile %s is not marked: %v", set, side, Name(tile), causes[0].Text)
		}
	}
}

func BenchmarkDiagnose(b *testing.B) {
	for _, level := range []string{string(solvers.None), stress} {
		random := rand.New(rand.NewPCG(1, 2))
		var sets [20]Set
		for i := range sets {
			sets[i], _ = Kind{}.Generate(b.Context(), solvers.Order{Level: level}, random)
		}
		b.Run(level, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = Kind{}.Diagnose(b.Context(), sets[i%len(sets)])
			}
		})
	}
}
