// Package tester tests a user's program: it runs the tests, judges each output
// by the rules, and shrinks the first input that shows a fault.
package tester

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// DefaultTimeLimit is how long a program has for one test, unless the plan says.
const DefaultTimeLimit = 5 * time.Second

// A Plan says what to run, and on what.
type Plan[P comparable] struct {
	Program   process.Program
	Tests     []Test[P]     // none for the kind's suite
	Seed      uint64        // of the suite and the random tests
	Stress    time.Duration // how long to go on with random tests
	TimeLimit time.Duration // zero for the default
}

// A Test is one input for the program.
type Test[P comparable] struct {
	Name    string
	Purpose words.Message // what it tries; zero for a user's file
	Cases   []solvers.Case[P]
	Input   []byte // the file as it was given; nil to write the cases in the judge's format
}

// A Stage is a part of a trial.
type Stage int

// The stages, in their order.
const (
	Preparing Stage = iota // making the suite
	Testing                // on the suite or the given tests
	Stressing              // on random tests
	Shrinking
)

// An Event tells of progress. Each stage opens with one whose Done is 0.
type Event struct {
	Stage  Stage
	Done   int     // runs of the program in this stage
	Total  int     // how many there are to do; 0 if that is not known
	Result *Result // of the test that has just ended, if any
}

// A Result is how a program fared on one test.
type Result struct {
	Name    string
	Purpose words.Message
	Verdict Verdict
	Time    time.Duration
	Memory  process.Memory
}

// An Outcome is how a whole trial went.
type Outcome[P comparable] struct {
	Passed, Failed int
	Skipped        int       // tests left out after a time-out or endless output
	Fault          *Fault[P] // the first one, shrunk; nil if all is right
}

// Run carries out a plan, and calls notify on the same goroutine as it goes.
// It fails if the program cannot start or ctx ends.
func Run[P comparable](ctx context.Context, kind solvers.Kind[P], plan Plan[P], notify func(Event)) (Outcome[P], error) {
	plan.TimeLimit = cmp.Or(plan.TimeLimit, DefaultTimeLimit)
	t := trial[P]{kind: kind, plan: plan, notify: notify}
	err := t.runTests(ctx)
	if err == nil && t.outcome.Fault == nil && plan.Stress > 0 {
		err = t.stress(ctx)
	}
	if err == nil && t.outcome.Fault != nil {
		err = t.shrinkFault(ctx)
	}
	return t.outcome, err
}

// A trial is a plan being carried out.
type trial[P comparable] struct {
	kind    solvers.Kind[P]
	plan    Plan[P]
	notify  func(Event)
	outcome Outcome[P]
	slowest time.Duration // of the tests that passed
}

func (t *trial[P]) runTests(ctx context.Context) error {
	tests, err := t.tests(ctx)
	if err != nil {
		return err
	}
	t.notify(Event{Stage: Testing, Total: len(tests)})
	for i, test := range tests {
		result, err := t.runTest(ctx, test)
		if err != nil {
			return err
		}
		t.notify(Event{Stage: Testing, Done: i + 1, Total: len(tests), Result: &result})
		// Each further test could cost the whole time limit again.
		if result.Verdict == TimedOut || result.Verdict == Flooded {
			t.outcome.Skipped = len(tests) - (i + 1)
			break
		}
	}
	return nil
}

// tests returns the given tests, or else the suite.
func (t *trial[P]) tests(ctx context.Context) ([]Test[P], error) {
	if len(t.plan.Tests) > 0 {
		return t.plan.Tests, nil
	}
	t.notify(Event{Stage: Preparing})
	suite, err := batch.Suite(ctx, t.kind, t.plan.Seed)
	tests := make([]Test[P], len(suite))
	for i, test := range suite {
		tests[i] = Test[P]{Name: test.Name, Purpose: test.Purpose, Cases: test.Cases()}
	}
	return tests, err
}

// stress runs random tests until one fails or the time is up.
func (t *trial[P]) stress(ctx context.Context) error {
	t.notify(Event{Stage: Stressing})
	end := time.Now().Add(t.plan.Stress)
	for number := 1; t.outcome.Fault == nil && time.Now().Before(end); number++ {
		puzzles, err := t.kind.RandomTest(ctx, rand.New(rand.NewPCG(t.plan.Seed, uint64(number))))
		if err != nil {
			return err
		}
		result, err := t.runTest(ctx, Test[P]{Name: fmt.Sprintf("random-%d", number), Cases: solvers.Test[P]{Puzzles: puzzles}.Cases()})
		if err != nil {
			return err
		}
		t.notify(Event{Stage: Stressing, Done: number, Result: &result})
	}
	return nil
}

// runTest judges one test, and counts it in the outcome.
func (t *trial[P]) runTest(ctx context.Context, test Test[P]) (Result, error) {
	attempt, err := t.attempt(ctx, test.Cases, test.Input, t.plan.TimeLimit)
	if err != nil {
		return Result{}, err
	}
	result := Result{Name: test.Name, Purpose: test.Purpose, Verdict: attempt.Verdict, Time: attempt.Run.Time, Memory: attempt.Run.Memory}
	if result.Verdict == Passed {
		t.outcome.Passed++
		t.slowest = max(t.slowest, result.Time)
		return result, nil
	}
	t.outcome.Failed++
	if t.outcome.Fault == nil {
		t.outcome.Fault = &Fault[P]{Test: result, Attempt: attempt}
	}
	return result, nil
}
