package suite_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/judge"
	"puzzlebench/solvers/slink/internal/shape"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/suite"
	"puzzlebench/solvers/slink/model"
)

func seededRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func suiteOf(t testing.TB, seed int) []solvers.Test[model.Grid] {
	t.Helper()
	tests, err := slink.Kind{}.Suite(t.Context(), seededRandom(seed))
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

func requireValid(t *testing.T, grids ...model.Grid) {
	t.Helper()
	for _, grid := range grids {
		if broken, err := (slink.Kind{}).Validate(t.Context(), grid); err != nil || len(broken) > 0 {
			t.Fatalf("%v: %v, %v", grid, broken, err)
		}
	}
}

func TestSuiteKeepsTheStatement(t *testing.T) {
	fileName := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for seed := range 3 {
		tests := suiteOf(t, seed)
		if len(tests) > 40 || !reflect.DeepEqual(tests, suiteOf(t, seed)) {
			t.Fatalf("seed %d: the %d tests are too many, or not the same each time", seed, len(tests))
		}
		names := map[string]bool{}
		for _, test := range tests {
			if names[test.Name] || !fileName.MatchString(test.Name) || len(test.Puzzles) == 0 {
				t.Errorf("test %q is repeated, badly named or empty", test.Name)
			}
			names[test.Name] = true
			requireValid(t, test.Puzzles...)
		}
	}
}

func TestAnotherSeedChangesEveryTestButTheLeast(t *testing.T) {
	others := suiteOf(t, 1)
	for _, test := range suiteOf(t, 0) {
		isSame := func(other solvers.Test[model.Grid]) bool { return slices.Equal(other.Puzzles, test.Puzzles) }
		if test.Name != "least-size" && slices.ContainsFunc(others, isSame) {
			t.Errorf("%s stays the same", test.Name)
		}
	}
}

func TestRandomTestsKeepTheStatement(t *testing.T) {
	for seed := range 40 {
		grids, err := slink.Kind{}.RandomTest(t.Context(), seededRandom(seed))
		if err != nil || len(grids) == 0 {
			t.Fatalf("seed %d: %d grids, %v", seed, len(grids), err)
		}
		requireValid(t, grids...)
	}
}

func TestSimplerGridsAreValidAndInOrder(t *testing.T) {
	grids := []model.Grid{model.NewGrid(1, 1), model.NewGrid(1, 9), model.NewGrid(4, 4), model.NewGrid(model.MaxSide, model.MaxSide), slinktest.GridOf("33/11"), slinktest.GridOf("333/333/333")}
	for side := judge.ContestMinSide; side <= judge.ContestMaxSide; side += 9 {
		grids = append(grids, slinktest.Generated(t, "contest", side, side, side), slinktest.Generated(t, "contest", 2, side, side))
	}
	for _, grid := range grids {
		simpler := slices.Collect(slink.Kind{}.Simpler(t.Context(), grid))
		requireValid(t, simpler...)
		if !slices.IsSortedFunc(simpler, suite.CompareSimplicity) {
			t.Errorf("%d x %d: the simplest do not come first", grid.Rows(), grid.Cols())
		}
		if len(simpler) > 0 && suite.CompareSimplicity(simpler[len(simpler)-1], grid) >= 0 {
			t.Errorf("%d x %d: %v is no simpler", grid.Rows(), grid.Cols(), simpler[len(simpler)-1])
		}
	}
}

func TestMakingTestsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, suiteErr := slink.Kind{}.Suite(ctx, seededRandom(0))
	_, randomErr := slink.Kind{}.RandomTest(ctx, seededRandom(0))
	if !errors.Is(suiteErr, context.Canceled) || !errors.Is(randomErr, context.Canceled) {
		t.Errorf("got %v and %v", suiteErr, randomErr)
	}
	for grid := range (slink.Kind{}).Simpler(ctx, model.NewGrid(9, 9)) {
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
	const most = judge.ContestMaxSide
	shapes := slices.Concat(shape.Chains(), suite.Islands(most),
		[]shape.Shape{shape.Full(most, most), shape.Comb(most, most), shape.Comb(most, most-1), shape.Spiral(most - 1)})
	for rule := 1; rule <= shape.RuleCount; rule++ {
		shapes = append(shapes, shape.Needing(rule)...)
	}
	for _, one := range shapes {
		requireValid(t, suite.Numbered(one))
	}
}
