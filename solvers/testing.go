package solvers

import (
	"context"
	"iter"
	"math/rand/v2"
	"time"

	"puzzlebench/solvers/words"
)

// A Tester is the part of a [Kind] that puts another program to the test. Every puzzle
// that it gives keeps the statement's limits and promises.
type Tester[P comparable] interface {
	// Suite returns tests that aim at the slips which contestants make, the
	// smallest first. They depend only on random.
	Suite(ctx context.Context, random *rand.Rand) ([]Test[P], error)
	// RandomTest returns the puzzles of one more input file.
	RandomTest(ctx context.Context, random *rand.Rand) ([]P, error)
	// Simpler yields puzzles to try in place of one that breaks a program, the
	// simplest first. Each is strictly simpler, so that shrinking comes to an
	// end. It stops early if ctx ends.
	Simpler(ctx context.Context, puzzle P) iter.Seq[P]
	// AppendTest is like [Kind.AppendInput]. Where the statement leaves the order of
	// the lines open, it looks random, and depends only on the puzzle.
	AppendTest(text []byte, puzzle P) []byte
}

// A Test is one input file of a suite.
type Test[P comparable] struct {
	Name    string        // lower-case words with hyphens, fit for a file's name
	Purpose words.Message // a sentence that says what it tries
	Puzzles []P
	// TooHard, unless it is zero, marks a test that takes far more time than any of the
	// contest's. It is a sentence that says what would make a program fast enough.
	TooHard words.Message
}

// Cases returns the test's puzzles with no marks on them.
func (t Test[P]) Cases() []Case[P] {
	cases := make([]Case[P], len(t.Puzzles))
	for i, puzzle := range t.Puzzles {
		cases[i].Puzzle = puzzle
	}
	return cases
}

// TestFile is [InputFile] for a test, which must not reward a program for
// relying on the order that we happen to write lines in.
func TestFile[P comparable](kind Kind[P], cases []Case[P]) []byte {
	return fileOf(cases, kind.AppendTest, kind.Traits().EndMark)
}

// A Subtasker is a kind whose statement gives points for easier inputs.
type Subtasker[P comparable] interface {
	// Subtasks lists them, the easiest first. Each takes the puzzles of those before it too.
	Subtasks() []Subtask
	// SubtaskOf returns the index of the easiest subtask that takes a puzzle.
	SubtaskOf(puzzle P) int
}

// A Subtask is a promise about the inputs, and the points that it is worth out of 100.
type Subtask struct {
	Level
	Points int
}

// A Contest is what a program meets at the puzzle's real judge. What is not known is zero.
type Contest struct {
	Time   time.Duration // for a test, by the statement
	Memory int64         // in bytes
	// Breach is an input file that breaks the statement as the official one does, and WhyBreach says so.
	Breach    string
	WhyBreach words.Message
}
