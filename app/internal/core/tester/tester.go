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

// A Stage is a part of carrying out a plan.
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

// An Outcome is how a whole plan went.
type Outcome[P comparable] struct {
	Passed, Failed int
	Skipped        int       // tests left out after a time-out or endless output
	Fault          *Fault[P] // the first one, shrunk; nil if all is right
}

// Run carries out a plan, and calls notify on the same goroutine as it goes.
// It fails if the program cannot start or ctx ends.
func Run[P comparable](ctx context.Context, kind solvers.Kind[P], plan Plan[P], notify func(Event)) (Outcome[P], error) {
	plan.TimeLimit = cmp.Or(plan.TimeLimit, DefaultTimeLimit)
	r := runner[P]{kind: kind, plan: plan, notify: notify}
	err := r.runTests(ctx)
	if err == nil && r.outcome.Fault == nil && plan.Stress > 0 {
		err = r.stress(ctx)
	}
	if err == nil && r.outcome.Fault != nil {
		err = r.shrinkFault(ctx)
	}
	return r.outcome, err
}

// A runner carries out a plan.
type runner[P comparable] struct {
	kind    solvers.Kind[P]
	plan    Plan[P]
	notify  func(Event)
	outcome Outcome[P]
	slowest time.Duration // of the tests that passed
}

func (r *runner[P]) runTests(ctx context.Context) error {
	tests, err := r.tests(ctx)
	if err != nil {
		return err
	}
	r.notify(Event{Stage: Testing, Total: len(tests)})
	for i, test := range tests {
		result, err := r.runTest(ctx, test)
		if err != nil {
			return err
		}
		r.notify(Event{Stage: Testing, Done: i + 1, Total: len(tests), Result: &result})
		// Each further test could cost the whole time limit again.
		if result.Verdict == TimedOut || result.Verdict == Flooded {
			r.outcome.Skipped = len(tests) - (i + 1)
			break
		}
	}
	return nil
}

// tests returns the given tests, or else the suite.
func (r *runner[P]) tests(ctx context.Context) ([]Test[P], error) {
	if len(r.plan.Tests) > 0 {
		return r.plan.Tests, nil
	}
	r.notify(Event{Stage: Preparing})
	suite, err := batch.Suite(ctx, r.kind, r.plan.Seed)
	tests := make([]Test[P], len(suite))
	for i, test := range suite {
		tests[i] = Test[P]{Name: test.Name, Purpose: test.Purpose, Cases: test.Cases()}
	}
	return tests, err
}

// stress runs random tests until one fails or the time is up.
func (r *runner[P]) stress(ctx context.Context) error {
	r.notify(Event{Stage: Stressing})
	end := time.Now().Add(r.plan.Stress)
	for number := 1; r.outcome.Fault == nil && time.Now().Before(end); number++ {
		puzzles, err := r.kind.RandomTest(ctx, rand.New(rand.NewPCG(r.plan.Seed, uint64(number))))
		if err != nil {
			return err
		}
		result, err := r.runTest(ctx, Test[P]{Name: fmt.Sprintf("random-%d", number), Cases: solvers.Test[P]{Puzzles: puzzles}.Cases()})
		if err != nil {
			return err
		}
		r.notify(Event{Stage: Stressing, Done: number, Result: &result})
	}
	return nil
}

// runTest judges one test, and counts it in the outcome.
func (r *runner[P]) runTest(ctx context.Context, test Test[P]) (Result, error) {
	attempt, err := r.attempt(ctx, test.Cases, test.Input, r.plan.TimeLimit)
	if err != nil {
		return Result{}, err
	}
	result := Result{Name: test.Name, Purpose: test.Purpose, Verdict: attempt.Verdict, Time: attempt.Run.Time, Memory: attempt.Run.Memory}
	if result.Verdict == Passed {
		r.outcome.Passed++
		r.slowest = max(r.slowest, result.Time)
		return result, nil
	}
	r.outcome.Failed++
	if r.outcome.Fault == nil {
		r.outcome.Fault = &Fault[P]{Test: result, Attempt: attempt}
	}
	return result, nil
}
