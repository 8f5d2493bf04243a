package kindtest

import (
	"slices"
	"testing"

	"puzzlebench/solvers"
)

// A Program is a contestant's solution. It is not ok if it ran out of time.
type Program func(input string) (output string, ok bool)

// A Contestant is one program under test.
type Contestant[P comparable] struct {
	Kind    solvers.Kind[P]
	Program Program
}

// Fails reports whether the program crashes, runs out of time or answers wrongly on a file.
func (r Contestant[P]) Fails(t *testing.T, puzzles ...P) bool {
	t.Helper()
	output, ok := r.run(Input(r.Kind, puzzles...))
	return !ok || Check(t, r.Kind, puzzles, output).Grade != solvers.Right
}

func (r Contestant[P]) run(input string) (output string, ok bool) {
	defer func() {
		if crash := recover(); crash != nil {
			ok = false
		}
	}()
	return r.Program(input)
}

// FirstFailure returns the first test of a suite that the program fails.
func (r Contestant[P]) FirstFailure(t *testing.T, suite []solvers.Test[P]) (test solvers.Test[P], found bool) {
	t.Helper()
	for _, test := range suite {
		if r.Fails(t, test.Puzzles...) {
			return test, true
		}
	}
	return test, false
}

// Shrink drops the puzzles that a failure can do without, and takes the first
// candidate that still fails for as long as there is one. It counts the candidates tried.
func (r Contestant[P]) Shrink(t *testing.T, puzzles []P) (shrunk []P, tries int) {
	t.Helper()
	for i := len(puzzles) - 1; i >= 0 && len(puzzles) > 1; i-- {
		if fewer := slices.Concat(puzzles[:i], puzzles[i+1:]); r.Fails(t, fewer...) {
			puzzles = fewer
		}
	}
	for i := 0; i < len(puzzles); {
		before := puzzles[i]
		for candidate := range r.Kind.Simpler(t.Context(), before) {
			tries++
			simpler := slices.Clone(puzzles)
			simpler[i] = candidate
			if r.Fails(t, simpler...) {
				puzzles = simpler
				break
			}
		}
		if puzzles[i] == before {
			i++
		}
	}
	return puzzles, tries
}

// Suites builds the suites of so many seeds, or of a fifth as many with -short.
func Suites[P comparable](t *testing.T, tester solvers.Tester[P], seeds int) (suites [][]solvers.Test[P]) {
	t.Helper()
	const shortening = 5
	if testing.Short() {
		seeds /= shortening
	}
	for seed := range seeds {
		suites = append(suites, Suite(t, tester, seed))
	}
	return suites
}
