package hexagon

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

const (
	nuts     = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n"
	hopeless = "000000\n000000\n000000\n000000\n000000\n000000\n123456\n*\n"
)

func TestJudgeFile(t *testing.T) { kindtest.Reproduces(t, Kind{}, "judge/hexagon") }

func TestLayouts(t *testing.T) {
	const judge = "\nPEG  HEX  POSITION\n---  ---  --------\n 0    D    162453\n 1    C    235146\n 2    F    324165\n" +
		" 3    B    143652\n 4    A    456123\n 5    E    253164\n 6    G    543216\n\n" + asterisks + "\n" +
		"No solutions possible\n\n" + asterisks + "\n"
	const uva = "PEG   HEX   POSITION\n---   ---   --------\n 0     D     162453\n 1     C     235146\n 2     F     324165\n" +
		" 3     B     143652\n 4     A     456123\n 5     E     253164\n 6     G     543216\n" + asterisks + "\n" +
		"No solution possible\n" + asterisks + "\n"
	for layout, want := range map[solvers.Layout]string{solvers.Judge: judge, UVa: uva} {
		if got := kindtest.Answers(t, Kind{}, nuts+hopeless, layout); got != want {
			t.Errorf("%s layout:\n%s\nwant:\n%s", layout, got, want)
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	counts := strings.Fields(kindtest.Shared(t, "hexagon/counted.counts"))
	for i, set := range kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, "hexagon/counted.in")) {
		if got := strconv.Itoa(Solve(set).Count()); got != counts[i] {
			t.Errorf("set %d: %s solutions, want %s", i+1, got, counts[i])
		}
	}
}

// appearance is the digits of a board, in whichever turn of it comes first.
func appearance(set Set, board Board) string {
	var turns []string
	for turn := range Sides {
		text := set.Face(board[0]).Turned(turn).appendTo(nil)
		for side := range Sides {
			text = set.Face(board[1+wrap(side-turn)]).Turned(turn).appendTo(text)
		}
		turns = append(turns, string(text))
	}
	return slices.Min(turns)
}

// backtrack is the oracle: plain backtracking over every tile and turn, with
// the centre as it was written. It returns how many tiles it laid down.
func backtrack(set Set, found func(Board)) (placements int) {
	var turns [Tiles][Sides]Tile
	for i := range Tiles * Sides {
		turns[i/Sides][i%Sides] = set[i/Sides].Turned(i % Sides)
	}
	var board Board
	var faces [Pegs]Tile
	var place func(peg, used int)
	place = func(peg, used int) {
		if peg == Pegs {
			found(board)
			return
		}
		for i := range Tiles * Sides {
			tile, turn := i/Sides, i%Sides
			face := turns[tile][turn]
			switch {
			case used>>tile&1 == 1, peg == 0 && turn > 0:
			case peg > 0 && face[(peg+2)%Sides] != faces[0][peg-1]:
			case peg > 1 && face[(peg+3)%Sides] != faces[peg-1][peg%Sides]:
			case peg == 6 && face[1] != faces[1][4]:
			default:
				board[peg], faces[peg] = Piece{true, tile, turn}, face
				placements++
				place(peg+1, used|1<<tile)
			}
		}
	}
	place(0, 0)
	return placements
}

// awkwardSet has few digits, and often symmetric and repeated tiles.
func awkwardSet(random *rand.Rand) (set Set) {
	kinds := 2 + random.IntN(3)
	for i := range set {
		if i > 0 && random.IntN(3) == 0 {
			set[i] = set[random.IntN(i)].Turned(random.IntN(Sides))
			continue
		}
		period := []int{1, 2, 3, 6, 6, 6, 6, 6}[random.IntN(8)]
		for side := range Sides {
			set[i][side] = set[i][side%period]
			if side < period {
				set[i][side] = Digit(random.IntN(kinds))
			}
		}
	}
	return set
}

// isRepetitive picks out sets on which the oracle would take seconds.
func isRepetitive(set Set) bool {
	var counts [digits]int
	for i := range Tiles * Sides {
		counts[set[i/Sides][i%Sides]]++
	}
	return slices.Max(counts[:]) > 24
}

func TestAgainstExhaustiveSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("exhaustive search takes seconds")
	}
	random, solvable := rand.New(rand.NewPCG(1, 2)), 0
	for range 150 {
		set := awkwardSet(random)
		solution := Solve(set)
		if isRepetitive(set) {
			continue
		}
		want := map[string]bool{}
		backtrack(set, func(board Board) { want[appearance(set, board)] = true })
		if solution.Count() != len(want) {
			t.Fatalf("%v: counted %d solutions, want %d", set, solution.Count(), len(want))
		}
		for board := range solution.Boards() {
			if !set.isSolvedBy(board) || !want[appearance(set, board)] {
				t.Fatalf("%v: %v is wrong, or came twice", set, board)
			}
			delete(want, appearance(set, board))
		}
		if len(want) > 0 {
			t.Fatalf("%v: %d solutions never came", set, len(want))
		}
		solvable += min(solution.Count(), 1)
	}
	if solvable < 20 {
		t.Errorf("only %d sets had solutions, too few to mean much", solvable)
	}
}

func TestBoardsOfSymmetricCentresMatchTheCount(t *testing.T) {
	for _, centre := range []string{"000000", "010101", "001001"} {
		set := kindtest.Puzzles(t, Kind{}, centre+"\n"+strings.Repeat("000001\n000011\n", 3))[0]
		solution, seen := Solve(set), map[string]bool{}
		for board := range solution.Boards() {
			seen[appearance(set, board)] = true
		}
		if len(seen) == 0 || len(seen) != solution.Count() {
			t.Errorf("with %s: %d different boards, but a count of %d", centre, len(seen), solution.Count())
		}
	}
}

func BenchmarkRandomSets(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	sets := make([]Set, 1000)
	for i := range sets {
		for tile := range sets[i] {
			for side, digit := range random.Perm(Sides) {
				sets[i][tile][side] = Digit(digit + 1)
			}
		}
	}
	for _, solver := range []struct {
		name  string
		solve func(Set)
	}{
		{"puzzlebench", func(set Set) { Solve(set) }},
		{"backtracking", func(set Set) { backtrack(set, func(Board) {}) }},
	} {
		b.Run(solver.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				solver.solve(sets[i%len(sets)])
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "sets/s")
		})
	}
}
