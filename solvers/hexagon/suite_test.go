package hexagon

import (
	"strings"
	"testing"

	"puzzlebench/solvers/internal/kindtest"
)

func TestSuiteAndCandidatesAreSound(t *testing.T) {
	for seed := range 3 {
		kindtest.SuiteIsSound(t, Kind{}, seed)
	}
	for _, test := range kindtest.Suite(t, Kind{}, 0) {
		kindtest.SimplerIsSound(t, Kind{}, test.Puzzles[0], kindtest.Seeded(0))
	}
}

func TestOnlyTheStallingTestsAreSlow(t *testing.T) {
	for _, test := range kindtest.Suite(t, Kind{}, 1) {
		if want := isStalling(test) || test.Name == "all-equal"; test.TooHard.IsZero() == want {
			t.Errorf("%s: too hard is %q", test.Name, test.TooHard)
		}
		for _, set := range test.Puzzles {
			if set.isQuick() == isStalling(test) {
				t.Errorf("%s: quick is %v for %v", test.Name, set.isQuick(), set)
			}
		}
	}
}

func TestSetsHaveTheVerdictThatTheirTestNames(t *testing.T) {
	for _, test := range kindtest.Suite(t, Kind{}, 2) {
		isMixed := map[string]bool{"in-turn": true, "many-sets": true, "all-equal": true}[test.Name]
		wantNone := strings.Contains(strings.ToLower(test.Purpose.String()), "no solution")
		for i, set := range test.Puzzles {
			solution := Solve(set)
			if !isMixed && (solution.Count() == 0) != wantNone {
				t.Errorf("%s: set %d has %d solutions", test.Name, i+1, solution.Count())
			}
			if centre := solution.first[centrePeg].Tile; test.Name == "each-centre" && centre != i {
				t.Errorf("set %d has tile %s in the centre", i+1, Name(centre))
			}
		}
	}
}

func TestADraftHasNoCandidates(t *testing.T) {
	for candidate := range (Kind{}).Simpler(t.Context(), Set{{Unset}}) {
		t.Errorf("got %v", candidate)
	}
}

func BenchmarkSuite(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		kindtest.Suite(b, Kind{}, seed)
	}
}
