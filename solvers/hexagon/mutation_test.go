package hexagon

import (
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

// slips lists those that one or two sets can show.
func slips() []string {
	slips := []string{
		"first set only", "last set twice", "000000 ends the file", "used is not reset", "solved is not reset",
		"prints every solution", "first turn that fits", "last tile is not taken back",
		"A is the centre", "G is never the centre", "tiles used twice", "centre used twice", "last peg takes any tile",
		"equal tiles are one", "skips the first order", "centre has a 1 on top", "five turns", "counterclockwise",
		"takes 121212 for 111111", "flips tiles", "first place of a digit",
		"0 is no digit yet", "0 never matches", "9 never matches", "three bits a digit",
		"prints numbers", "prints tiles unturned", "finds the letter by the digits", "letters for pegs",
	}
	for peg := 1; peg < Pegs; peg++ {
		slips = append(slips, skipsContact[centrePeg][peg], skipsContact[peg][peg%Sides+1])
	}
	return slips
}

func trialOf(slip string, limit int) kindtest.Contestant[Set] {
	return kindtest.Contestant[Set]{Kind: Kind{}, Program: contestant{slip: slip, limit: limit}.solve}
}

func isStalling(test solvers.Test[Set]) bool { return strings.HasPrefix(test.Name, "stall-") }

func TestSuiteCatchesEverySlipAndShrinksIt(t *testing.T) {
	const limit = 2 * quickPlacements
	suites := kindtest.Suites(t, Kind{}, 10)
	for seed, suite := range suites {
		suites[seed] = slices.DeleteFunc(suite, func(test solvers.Test[Set]) bool { return !test.TooHard.IsZero() })
		if test, found := trialOf("", limit).FirstFailure(t, suites[seed]); found {
			t.Fatalf("seed %d: a right program fails %s", seed, test.Name)
		}
		if _, found := trialOf("room for 100 sets", limit).FirstFailure(t, suites[seed]); !found {
			t.Errorf("seed %d: no file is long", seed)
		}
	}
	for _, slip := range slips() {
		t.Run(slip, func(t *testing.T) { catchAndShrink(t, trialOf(slip, limit), suites) })
	}
}

func TestStallingTestsStopOnlyPlainBacktracking(t *testing.T) {
	for _, test := range kindtest.Suite(t, Kind{}, 0) {
		if !isStalling(test) {
			continue
		}
		if !trialOf("plain backtracking", stallingPlacements).Fails(t, test.Puzzles...) {
			t.Errorf("plain backtracking passes %s", test.Name)
		}
		if trialOf("", stallingPlacements).Fails(t, test.Puzzles...) {
			t.Errorf("a right program fails %s", test.Name)
		}
	}
}

func catchAndShrink(t *testing.T, program kindtest.Contestant[Set], suites [][]solvers.Test[Set]) {
	t.Helper()
	const (
		shrunkSeeds = 1
		mostSets    = 2
		mostDigits  = 5
		mostTries   = 1000
	)
	for seed, suite := range suites {
		test, found := program.FirstFailure(t, suite)
		if !found {
			t.Fatalf("seed %d: not caught", seed)
		}
		if seed >= shrunkSeeds {
			continue
		}
		shrunk, tries := program.Shrink(t, test.Puzzles)
		t.Logf("seed %d: %s shrinks in %d tries to %v", seed, test.Name, tries, shrunk)
		hasManyDigits := func(set Set) bool { return len(set.usedDigits()) > mostDigits }
		if len(shrunk) > mostSets || slices.ContainsFunc(shrunk, hasManyDigits) || tries > mostTries {
			t.Errorf("seed %d: want at most %d sets of %d different digits, in %d tries", seed, mostSets, mostDigits, mostTries)
		}
	}
}
