package tester

import (
	"context"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/source"
	"puzzlebench/solvers/words"
)

// checkedSlowdown is the most times slower that a checked build is taken to be.
const checkedSlowdown = 30

// recheck runs the tests again in a checked build, if the source has one, up to the
// first fault. That build is then the program, so that the fault can be shrunk.
func (r *runner[P]) recheck(ctx context.Context) (err error) {
	if !source.HasCheckedBuild(r.plan.Source) {
		return nil
	}
	r.notify(Event[P]{Stage: Rechecking, Total: len(r.passed)})
	r.checked, err = source.BuildChecked(ctx, r.plan.Source)
	if r.checked == nil {
		return err
	}
	r.plan.Program = r.checked.Program
	for i, plain := range r.passed {
		attempt, err := r.attempt(ctx, plain.test, r.plan.timeLimit())
		if err != nil {
			return err
		}
		event := Event[P]{Stage: Rechecking, Done: i + 1, Total: len(r.passed)}
		isOnlySlow := attempt.Verdict == TimedOut && checkedSlowdown*plain.time > r.plan.timeLimit()
		if attempt.Verdict == Passed || attempt.Verdict == OutOfMemory || isOnlySlow {
			r.notify(event)
			continue
		}
		event.Result = &Result[P]{plain.test, attempt}
		r.outcome.Passed--
		r.count(*event.Result)
		r.notify(event)
		return nil
	}
	r.outcome.Rechecked = true
	return nil
}

// findingIn returns what a checked build has found in a run, if anything.
func (r *runner[P]) findingIn(run process.Result) words.Message {
	if r.checked == nil {
		return words.Message{}
	}
	return r.checked.Finding(run)
}
