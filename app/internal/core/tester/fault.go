package tester

import (
	"context"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers/words"
)

const (
	// faultBudget is the time for the run that fails, the shrinking and the confirming together.
	faultBudget = 22 * time.Second
	// leastShrinking is the time that shrinking has even under a long time limit.
	leastShrinking = 4 * time.Second
	// slowdown is how many times longer than usual a run may take while shrinking.
	slowdown = 3
	// shortestLimit is the least time for a run while a time-out is shrunk, when many runs hang.
	shortestLimit = 300 * time.Millisecond
	// safeLimit is the least for other faults, so that a busy machine loses no step.
	safeLimit = time.Second
)

// A Fault is the smallest input found that breaks the program, and how it does.
type Fault[P comparable] struct {
	Result[P] // its Test is the one that first showed the fault
	// Notes say what else is known of the cause.
	Notes    []words.Message
	Answer   []byte // a right output
	Shrunk   bool   // the input is smaller than that test's
	CutShort bool   // time ran out, so a still smaller input may fail too
}

// Again returns the failing input as a test, for the next run to try first.
func (f *Fault[P]) Again() *Test[P] {
	return &Test[P]{Name: "last-fault", Cases: f.Cases, Input: f.Input, breach: f.breach()}
}

// shrinkFault puts a smaller input in the outcome's fault, and adds a right answer.
func (r *runner[P]) shrinkFault(ctx context.Context) (err error) {
	r.notify(Event[P]{Stage: Shrinking})
	fault := r.outcome.Fault
	s := &shrinker[P]{runner: r, best: fault.Attempt}
	if fault.Verdict == TimedOut {
		err = r.shrinkTimeOut(ctx, s)
	} else {
		err = s.shrink(ctx, r.shortLimit(fault.Run.Time, safeLimit), max(faultBudget-r.plan.timeLimit(), leastShrinking))
	}
	if err != nil {
		return err
	}
	fault.Attempt = s.best
	fault.Shrunk = s.shrunk
	fault.CutShort = s.cutShort
	fault.Notes, err = r.notesOn(ctx, fault)
	if err != nil {
		return err
	}
	fault.Answer, err = batch.RightOutput(ctx, r.kind, fault.Cases)
	return err
}

// shrinkTimeOut saves time with a short limit, and confirms what it finds under
// the whole limit. If the program was only slow on that, it starts again.
func (r *runner[P]) shrinkTimeOut(ctx context.Context, s *shrinker[P]) error {
	original := s.best
	limit := r.plan.timeLimit()
	end := time.Now().Add(faultBudget - limit)
	short := r.shortLimit(r.slowest, shortestLimit)
	err := s.shrink(ctx, short, max(time.Until(end)-limit, leastShrinking))
	if err != nil || !s.shrunk || short == limit {
		return err
	}
	s.best, err = r.attempt(ctx, Test[P]{Cases: s.best.Cases}, limit)
	if err != nil || s.best.Verdict == TimedOut {
		return err
	}
	s.best = original
	s.shrunk = false
	return s.shrink(ctx, limit, time.Until(end))
}

func (r *runner[P]) shortLimit(usual, least time.Duration) time.Duration {
	return min(max(slowdown*usual, least), r.plan.timeLimit())
}
