package kindtest

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"puzzlebench/solvers"
)

// Seeded returns the random numbers of a seed.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// Suite builds the suite of a seed.
func Suite[P comparable](t testing.TB, tester solvers.Tester[P], seed int) []solvers.Test[P] {
	t.Helper()
	suite, err := tester.Suite(t.Context(), Seeded(seed))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return suite
}

// Input returns the input file of some puzzles.
func Input[P comparable](kind solvers.Kind[P], puzzles ...P) string {
	return string(solvers.TestFile(kind, solvers.Test[P]{Puzzles: puzzles}.Cases()))
}

var testName = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// SuiteIsSound tests what [solvers.Tester] promises of the suite and the random test of a seed.
func SuiteIsSound[P comparable](t *testing.T, kind solvers.Kind[P], seed int) {
	t.Helper()
	const mostTests = 60
	suite := Suite(t, kind, seed)
	if len(suite) > mostTests {
		t.Errorf("seed %d: %d tests, want at most %d", seed, len(suite), mostTests)
	}
	isSame := func(a, b solvers.Test[P]) bool { return a.Name == b.Name && slices.Equal(a.Puzzles, b.Puzzles) }
	if !slices.EqualFunc(suite, Suite(t, kind, seed), isSame) {
		t.Errorf("seed %d gives two different suites", seed)
	}
	named := map[string]bool{}
	for _, test := range suite {
		if named[test.Name] || !testName.MatchString(test.Name) || test.Purpose.IsZero() {
			t.Errorf("seed %d: the test %q needs a plain name of its own and a purpose", seed, test.Name)
		}
		named[test.Name] = true
		readsBack(t, kind, test.Puzzles...)
	}
	puzzles, err := kind.RandomTest(t.Context(), Seeded(seed))
	if err != nil {
		t.Fatal(err)
	}
	readsBack(t, kind, puzzles...)
}

func readsBack[P comparable](t *testing.T, kind solvers.Kind[P], puzzles ...P) {
	t.Helper()
	if input := Input(kind, puzzles...); len(puzzles) == 0 || !slices.Equal(Puzzles(t, kind, input), puzzles) {
		t.Errorf("not a valid input:\n%s", input)
	}
}

// SimplerIsSound follows random candidates from a puzzle until there are none.
// Each must be valid, and none may lead back.
func SimplerIsSound[P comparable](t *testing.T, kind solvers.Kind[P], puzzle P, random *rand.Rand) {
	t.Helper()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for range kind.Simpler(ended, puzzle) {
		t.Fatal("a candidate came after the context had ended")
	}
	visited := map[P]bool{}
	for {
		visited[puzzle] = true
		candidates := slices.Collect(kind.Simpler(t.Context(), puzzle))
		if len(candidates) == 0 {
			return
		}
		if slices.ContainsFunc(candidates, func(candidate P) bool { return visited[candidate] }) {
			t.Fatalf("shrinking goes round in a circle from\n%s", Input(kind, puzzle))
		}
		puzzle = candidates[random.IntN(len(candidates))]
		readsBack(t, kind, puzzle)
	}
}
