// Package tester tests a user's program: it builds it, runs the tests, judges each
// output by the rules, and shrinks the first input that shows a fault.
package tester

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"puzzlebench/app/internal/core/source"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Run carries out a plan, and calls notify on the same goroutine as it goes. It fails
// if the program cannot be built (see [source.CompileError]) or started, or if ctx ends.
func Run[P comparable](ctx context.Context, kind solvers.Kind[P], plan Plan[P], notify func(Event[P])) (Outcome[P], error) {
	r := runner[P]{kind: kind, plan: plan, notify: notify, easiestFailed: math.MaxInt, remarked: map[string]bool{}}
	err := r.run(ctx)
	for _, built := range []*source.Built{r.built, r.checked} {
		if built != nil {
			err = errors.Join(err, built.Close())
		}
	}
	return r.outcome, err
}

// A runner carries out a plan.
type runner[P comparable] struct {
	kind           solvers.Kind[P]
	plan           Plan[P]
	notify         func(Event[P])
	built, checked *source.Built // nil until built
	outcome        Outcome[P]

	passed        []passedTest[P] // those that a checked build is to repeat
	slowest       time.Duration   // of the tests that passed
	easiestFailed int             // subtask
	remarked      map[string]bool // by topic
	hasPrinted    bool            // anything, on any test
}

type passedTest[P comparable] struct {
	test Test[P]
	time time.Duration
}

func (r *runner[P]) run(ctx context.Context) error {
	for _, stage := range []func(context.Context) error{r.build, r.runTests, r.stress, r.recheck} {
		if err := stage(ctx); err != nil {
			return err
		}
		if r.outcome.Fault != nil {
			break
		}
	}
	if len(r.plan.Tests) == 0 {
		r.outcome.Score = scoreOf(r.kind, r.easiestFailed)
	}
	if r.outcome.Fault == nil {
		return nil
	}
	return r.shrinkFault(ctx)
}

func (r *runner[P]) build(ctx context.Context) (err error) {
	if r.plan.Source == "" {
		return nil
	}
	r.notify(Event[P]{Stage: Building})
	r.built, err = source.Build(ctx, r.plan.Source)
	if err == nil {
		r.plan.Program = r.built.Program
	}
	return err
}

func (r *runner[P]) runTests(ctx context.Context) error {
	r.notify(Event[P]{Stage: Preparing})
	tests, err := r.plan.listTests(ctx, r.kind)
	if err != nil {
		return err
	}
	r.notify(Event[P]{Stage: Testing, Total: len(tests)})
	// After a run that had to be stopped, each further one could cost as much again.
	// Only the tests of an easier subtask are still run, since the score depends on them.
	skipFrom := math.MaxInt
	for i, test := range tests {
		subtask := subtaskOf(r.kind, test)
		if subtask >= skipFrom {
			r.outcome.Skipped++
			continue
		}
		result, err := r.runTest(ctx, test)
		if err != nil {
			return err
		}
		r.notify(Event[P]{Stage: Testing, Done: i + 1, Total: len(tests), Result: &result})
		switch {
		case result.Verdict == Passed && test.TooHard.IsZero():
			r.passed = append(r.passed, passedTest[P]{test, result.Run.Time})
		case result.Verdict == TimedOut || result.Verdict == Flooded || result.Verdict == OutOfMemory:
			skipFrom = subtask
		}
	}
	return nil
}

// stress runs random tests until one fails or the time is up.
func (r *runner[P]) stress(ctx context.Context) error {
	if r.plan.Stress == 0 {
		return nil
	}
	r.notify(Event[P]{Stage: Stressing})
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
		r.notify(Event[P]{Stage: Stressing, Done: number, Result: &result})
	}
	return nil
}

// runTest judges one test, and counts it in the outcome.
func (r *runner[P]) runTest(ctx context.Context, test Test[P]) (Result[P], error) {
	attempt, err := r.attempt(ctx, test, r.plan.timeLimitFor(test))
	result := Result[P]{test, attempt}
	if err == nil {
		r.count(result)
	}
	return result, err
}

func (r *runner[P]) count(result Result[P]) {
	r.hasPrinted = r.hasPrinted || len(result.Run.Output) > 0
	for _, remark := range result.Remarks {
		if !r.remarked[remark.topic] {
			r.remarked[remark.topic] = true
			r.outcome.Remarks = append(r.outcome.Remarks, words.Say("In {test}: {remark}", result.Test.Name, remark.Text))
		}
	}
	if result.Verdict == Passed {
		r.outcome.Passed++
		if result.Test.TooHard.IsZero() {
			r.slowest = max(r.slowest, result.Run.Time)
		}
		return
	}
	r.outcome.Failed++
	r.easiestFailed = min(r.easiestFailed, subtaskOf(r.kind, result.Test))
	if r.outcome.Fault == nil || result.isPlainerThan(r.outcome.Fault.Attempt) {
		r.outcome.Fault = &Fault[P]{Result: result}
	}
}
