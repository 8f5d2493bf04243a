package kindtest

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
)

// A Spoiling is a change to a right output, and what the checker should say of it.
type Spoiling struct {
	Old, New string // the first Old is replaced
	Grade    solvers.Grade
	Says     string
}

// Check judges an output, with its spaces already trimmed, and returns its first fault.
func Check[P comparable](t *testing.T, checker solvers.Checker[P], puzzles []P, output string) solvers.Finding {
	t.Helper()
	var lines []solvers.Line
	for text := range strings.Lines(output) {
		lines = append(lines, solvers.Line{Number: len(lines) + 1, Text: strings.TrimRight(text, " \n")})
	}
	answers, layout := checker.Split(lines, len(puzzles))
	for i, puzzle := range puzzles {
		if len(answers) != len(puzzles) || len(answers[i]) == 0 {
			return solvers.Finding{Grade: solvers.Wrong}
		}
		finding, err := checker.Check(t.Context(), i+1, puzzle, answers[i], layout)
		if err != nil {
			t.Fatal(err)
		}
		if finding.Grade != solvers.Right {
			return finding
		}
	}
	return solvers.Finding{}
}

// Spoil tests a checker on a right output, and on each spoiling of it.
func Spoil[P comparable](t *testing.T, checker solvers.Checker[P], puzzles []P, right string, spoilings []Spoiling) {
	t.Helper()
	if got, err := checker.Check(t.Context(), 1, puzzles[0], nil, solvers.Judge); err != nil || got.Grade != solvers.Wrong {
		t.Errorf("no answer: grade %d, %v; want it wrong", got.Grade, err)
	}
	for _, s := range append(spoilings, Spoiling{}) {
		if !strings.Contains(right, s.Old) {
			t.Fatalf("the output has no %q to spoil", s.Old)
		}
		got := Check(t, checker, puzzles, strings.Replace(right, s.Old, s.New, 1))
		if got.Grade != s.Grade || !strings.Contains(got.Text.String(), s.Says) || (got.At.Line == 0) != (s.Grade == solvers.Right) {
			t.Errorf("%q to %q: grade %d at %v, %q; want grade %d, %q", s.Old, s.New, got.Grade, got.At, got.Text, s.Grade, s.Says)
		}
	}
}

// FuzzCheck tests that, of a puzzle with one right output, no other is accepted.
func FuzzCheck[P comparable](f *testing.F, checker solvers.Checker[P], puzzles []P, isRight func(output string) bool, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, output string) {
		if Check(t, checker, puzzles, output).Grade == solvers.Right && !isRight(output) {
			t.Errorf("accepted %q", output)
		}
	})
}

// Generate makes a puzzle from a seed.
func Generate[P comparable](t testing.TB, generator solvers.Generator[P], order solvers.Order, seed int) P {
	t.Helper()
	puzzle, err := generator.Generate(t.Context(), order, Seeded(seed))
	if err != nil {
		t.Fatalf("%v, seed %d: %v", order, seed, err)
	}
	return puzzle
}
