package tester

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// DefaultTimeLimit is how long a program has for one test, unless the plan says.
const DefaultTimeLimit = 5 * time.Second

// hardTimeLimit is the default for a test that is too hard, whose time-out is only a remark and not worth a wait.
const hardTimeLimit = time.Second

// A Plan says what to run, and on what.
type Plan[P comparable] struct {
	Source    string          // a source file to build
	Program   process.Program // to run, if there is no source
	Tests     []Test[P]       // none for the kind's suite
	First     *Test[P]        // to run before them; see [Fault.Again]
	Seed      uint64          // of the suite and the random tests
	Stress    time.Duration   // how long to go on with random tests
	TimeLimit time.Duration   // zero for the default
	Layout    solvers.Layout  // the only one allowed, or batch.AnyLayout
	Strict    bool            // remarks are faults
}

// A Test is one input for the program.
type Test[P comparable] struct {
	Name    string
	Purpose words.Message // what it tries; zero for a user's file
	Cases   []solvers.Case[P]
	Input   []byte        // the file as it was given; nil to write the cases in the judge's format
	TooHard words.Message // see [solvers.Test]

	breach words.Message // why it is tried, if it breaks the statement
}

func (p Plan[P]) timeLimit() time.Duration { return cmp.Or(p.TimeLimit, DefaultTimeLimit) }

func (p Plan[P]) timeLimitFor(test Test[P]) time.Duration {
	if test.TooHard.IsZero() {
		return p.timeLimit()
	}
	return cmp.Or(p.TimeLimit, hardTimeLimit)
}

// listTests returns the plan's tests in their order.
func (p Plan[P]) listTests(ctx context.Context, kind solvers.Kind[P]) (tests []Test[P], err error) {
	tests = p.Tests
	if len(tests) == 0 {
		tests, err = suiteOf(ctx, kind, p.Seed)
	}
	if p.First != nil {
		tests = append([]Test[P]{*p.First}, tests...)
	}
	return tests, err
}

// suiteOf returns a kind's suite, and after it the input with which the contest breaks its own statement.
func suiteOf[P comparable](ctx context.Context, kind solvers.Kind[P], seed uint64) (tests []Test[P], err error) {
	suite, err := batch.Suite(ctx, kind, seed)
	for _, test := range suite {
		tests = append(tests, Test[P]{Name: test.Name, Purpose: test.Purpose, Cases: test.Cases(), TooHard: test.TooHard})
	}
	contest := kind.Traits().Contest
	if err != nil || contest.Breach == "" {
		return tests, err
	}
	cases, err := solvers.ReadAll(kind, solvers.NewLines(strings.NewReader(contest.Breach)))
	name := fmt.Sprintf("%02d-as-at-the-judge", len(tests)+1)
	return append(tests, Test[P]{Name: name, Purpose: contest.WhyBreach, Cases: cases, breach: contest.WhyBreach}), err
}
