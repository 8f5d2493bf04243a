package mill

import (
	"slices"
	"testing"

	"puzzlebench/solvers/internal/kindtest"
)

func suitePositions(t *testing.T, seed int) (positions []Position) {
	t.Helper()
	for _, test := range kindtest.Suite(t, Kind{}, seed) {
		positions = append(positions, test.Puzzles...)
	}
	return positions
}

func TestSuiteAndCandidatesAreSound(t *testing.T) {
	for seed := range 20 {
		kindtest.SuiteIsSound(t, Kind{}, seed)
		positions := suitePositions(t, seed)
		if !slices.IsSortedFunc(positions, func(a, b Position) int { return a.pieces() - b.pieces() }) {
			t.Errorf("seed %d: the smallest tests are not first", seed)
		}
		kindtest.SimplerIsSound(t, Kind{}, positions[len(positions)-1-seed], kindtest.Seeded(seed))
	}
}

func TestSuiteHasEveryMillAndEveryNearMill(t *testing.T) {
	positions := suitePositions(t, 1)
	for _, line := range Lines() {
		for _, colour := range colours {
			for _, odd := range line {
				for _, piece := range []Piece{Empty, White, Black} {
					want := Position{}.with(colour, line[:]...).with(piece, odd)
					hasLine := func(p Position) bool {
						return p.subtask() != unrestricted && !slices.ContainsFunc(line[:], func(at Point) bool { return p[at] != want[at] })
					}
					if !slices.ContainsFunc(positions, hasLine) {
						t.Errorf("no test has\n%s", kindtest.Input(Kind{}, want))
					}
				}
			}
		}
	}
}

func TestEachSubtaskHasTestsOfItsOwn(t *testing.T) {
	const leastTests = 10
	tests := map[int]int{}
	for _, position := range suitePositions(t, 1) {
		tests[Kind{}.SubtaskOf(position)]++
	}
	points := 0
	for i, subtask := range (Kind{}).Subtasks() {
		points += subtask.Points
		if tests[i] < leastTests {
			t.Errorf("%s has %d tests, want at least %d", subtask.Name, tests[i], leastTests)
		}
	}
	if points != 100 {
		t.Errorf("the subtasks are worth %d points", points)
	}
}

func TestAnotherSeedChangesAllButTheExtremesAndNearMills(t *testing.T) {
	const extremes, nearMills = 3, 13
	others := suitePositions(t, 2)
	same := slices.DeleteFunc(suitePositions(t, 1), func(p Position) bool { return !slices.Contains(others, p) })
	if len(same) > extremes+nearMills {
		t.Errorf("%d tests stay the same", len(same))
	}
}

func TestSubtaskOf(t *testing.T) {
	for want, position := range map[string]Position{
		"no-mills":   placed(White, "d2", "d3", "d5"),
		"horizontal": placed(Black, "a1", "a4", "a7", "d1"),
		"disjoint":   placed(White, "a1", "d1", "g1", "b2", "b4", "b6"),
		"any":        placed(White, "a1", "d1", "g1", "a4", "a7"),
	} {
		if got := (Kind{}).Subtasks()[Kind{}.SubtaskOf(position)].Name; got != want {
			t.Errorf("got %s, want %s, for\n%s", got, want, position.Table())
		}
	}
}
