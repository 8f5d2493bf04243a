package slink

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"puzzlebench/solvers/slink/internal/shape"
)

func seededRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func suiteOf(t testing.TB, seed int) []test {
	t.Helper()
	suite, err := Kind{}.Suite(t.Context(), seededRandom(seed))
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func requireValid(t *testing.T, grids ...Grid) {
	t.Helper()
	for _, grid := range grids {
		if broken, err := (Kind{}).Validate(t.Context(), grid); err != nil || len(broken) > 0 {
			t.Fatalf("%v: %v, %v", grid, broken, err)
		}
	}
}

func TestSuiteKeepsTheStatement(t *testing.T) {
	fileName := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for seed := range 3 {
		suite := suiteOf(t, seed)
		if len(suite) > 40 || !reflect.DeepEqual(suite, suiteOf(t, seed)) {
			t.Fatalf("seed %d: the %d tests are too many, or not the same each time", seed, len(suite))
		}
		names := map[string]bool{}
		for _, test := range suite {
			if names[test.Name] || !fileName.MatchString(test.Name) || len(test.Puzzles) == 0 {
				t.Errorf("test %q is repeated, badly named or empty", test.Name)
			}
			names[test.Name] = true
			requireValid(t, test.Puzzles...)
		}
	}
}

func TestRandomTestsKeepTheStatement(t *testing.T) {
	for seed := range 40 {
		grids, err := Kind{}.RandomTest(t.Context(), seededRandom(seed))
		if err != nil || len(grids) == 0 {
			t.Fatalf("seed %d: %d grids, %v", seed, len(grids), err)
		}
		requireValid(t, grids...)
	}
}

func TestSimplerGridsAreValidAndInOrder(t *testing.T) {
	grids := []Grid{NewGrid(1, 1), NewGrid(1, 9), NewGrid(4, 4), NewGrid(MaxSide, MaxSide), {2, 2, "3311"}, {3, 3, "333333333"}}
	for side := contestMinSide; side <= contestMaxSide; side += 9 {
		grids = append(grids, generated(t, "contest", side, side, side), generated(t, "contest", 2, side, side))
	}
	for _, grid := range grids {
		simpler := slices.Collect(Kind{}.Simpler(t.Context(), grid))
		requireValid(t, simpler...)
		if !slices.IsSortedFunc(simpler, compareSimplicity) {
			t.Errorf("%d x %d: the simplest do not come first", grid.rows, grid.cols)
		}
		if len(simpler) > 0 && compareSimplicity(simpler[len(simpler)-1], grid) >= 0 {
			t.Errorf("%d x %d: %v is no simpler", grid.rows, grid.cols, simpler[len(simpler)-1])
		}
	}
}

func TestMakingTestsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, suiteErr := Kind{}.Suite(ctx, seededRandom(0))
	_, randomErr := Kind{}.RandomTest(ctx, seededRandom(0))
	if !errors.Is(suiteErr, context.Canceled) || !errors.Is(randomErr, context.Canceled) {
		t.Errorf("got %v and %v", suiteErr, randomErr)
	}
	for grid := range (Kind{}).Simpler(ctx, NewGrid(9, 9)) {
		t.Fatalf("yielded %v", grid)
	}
}

func BenchmarkSuite(b *testing.B) {
	for b.Loop() {
		suiteOf(b, 0)
	}
}

// The suite leaves out what is not valid, which must not hide a spoiled shape.
func TestChosenShapesAreValid(t *testing.T) {
	const most = contestMaxSide
	shapes := slices.Concat(shape.Chains(), islands(most),
		[]shape.Shape{shape.Full(most, most), shape.Comb(most, most), shape.Comb(most, most-1), shape.Spiral(most - 1)})
	for rule := 1; rule <= shape.RuleCount; rule++ {
		shapes = append(shapes, shape.Needing(rule)...)
	}
	for _, one := range shapes {
		requireValid(t, numbered(one))
	}
}
