package document

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/crash"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/solvers"
)

// A Result is what has come of solving a case. It is zero until solving ends.
type Result struct {
	Solution solvers.Solution
	Err      error // why a draft cannot be solved, or a crash
}

// Done reports whether solving has ended.
func (r Result) Done() bool { return r.Solution != nil || r.Err != nil }

// Found returns the number of solutions that can be shown.
func (r Result) Found() int {
	if r.Solution == nil {
		return 0
	}
	return r.Solution.Outcome().Found
}

// A result is the place where any goroutine may leave one puzzle's Result.
type result[P comparable] struct {
	puzzle P
	known  atomic.Pointer[Result]
}

// solve solves the puzzle unless that has been done. It fails only if ctx ends.
func (r *result[P]) solve(ctx context.Context, kind solvers.Kind[P]) (Result, error) {
	if r.known.Load() == nil {
		solution, err := crash.Catch(func() (solvers.Solution, error) { return kind.Solve(ctx, r.puzzle) })
		if err != nil && ctx.Err() != nil {
			return Result{}, ctx.Err()
		}
		r.known.CompareAndSwap(nil, &Result{Solution: solution, Err: err})
	}
	return *r.known.Load(), nil
}

// Result returns what is known of a case so far.
func (s *Solving[P]) Result(i int) Result {
	if known := s.doc.entries[i].result.known.Load(); known != nil {
		return *known
	}
	return Result{}
}

// Solving is the work of solving a document's cases in the background, the selected one first.
type Solving[P comparable] struct {
	doc              *Document[P]
	selected, others *job.Job
	othersLeft       int
	stopped          bool
}

// sameFrame is how long an edit waits for its answer. Most answers are then
// drawn in the same frame as the edit, so the board does not flicker.
const sameFrame = 4 * time.Millisecond

// start cancels any solving, and starts afresh on the unsolved cases.
func (s *Solving[P]) start() {
	s.stopped = false
	s.others.Cancel()
	s.solveSelected()
	s.solveOthers()
}

// solveSelectedFirst follows a change of selection. Among the others, the
// case would wait its turn, and OnSolving would not hear of it.
func (s *Solving[P]) solveSelectedFirst() {
	if !s.Result(s.doc.selected).Done() && !s.IsStopped() {
		s.start()
	}
}

func (s *Solving[P]) solveSelected() {
	running := s.selected
	running.Cancel()
	if s.Result(s.doc.selected).Done() {
		return
	}
	selected := s.doc.entries[s.doc.selected].result
	work := func(ctx context.Context) (Result, error) { return selected.solve(ctx, s.doc.kind) }
	job.Start(running, work, func(Result, error) { s.doc.OnSolving() }) // the entry keeps both
	if running.EndsWithin(sameFrame) {
		running.Cancel() // the caller is about to announce a change anyway
	}
}

func (s *Solving[P]) solveOthers() {
	var unsolved []*result[P]
	for i, e := range s.doc.entries {
		if i != s.doc.selected && e.result.known.Load() == nil {
			unsolved = append(unsolved, e.result)
		}
	}
	s.othersLeft = len(unsolved)
	if len(unsolved) == 0 {
		return
	}
	solve := func(ctx context.Context, _ int, r *result[P]) (Result, error) { return r.solve(ctx, s.doc.kind) }
	work := func(ctx context.Context, report func(left int)) (left int, _ error) {
		left = len(unsolved)
		for _, err := range batch.Map(ctx, batch.Each(unsolved), solve, nil) {
			if err != nil {
				return left, err
			}
			left--
			report(left)
		}
		return left, nil
	}
	progress := func(left int) {
		s.othersLeft = left
		s.doc.OnProgress()
	}
	// The only error is a cancellation, which is never delivered.
	job.StartReporting(s.others, work, progress, func(left int, _ error) { progress(left) })
}

// Stop stops solving until the next edit or [Solving.Resume].
func (s *Solving[P]) Stop() {
	s.selected.Cancel()
	s.others.Cancel()
	s.stopped = true
	s.doc.OnSolving()
}

// Resume goes on solving after [Solving.Stop].
func (s *Solving[P]) Resume() {
	s.start()
	s.doc.OnSolving()
}

// IsStopped reports whether the user has stopped solving, and with it all other work on the cases.
func (s *Solving[P]) IsStopped() bool { return s.stopped }

// OthersUnsolved returns the number of cases still to be solved, apart from the one that goes first.
func (s *Solving[P]) OthersUnsolved() int { return s.othersLeft }

// Unsolved returns the number of cases still to be solved.
func (s *Solving[P]) Unsolved() int {
	if s.Result(s.doc.selected).Done() {
		return s.othersLeft
	}
	return s.othersLeft + 1
}

// Solutions returns a function, for any goroutine, that yields the solutions
// of some cases as they are now, solving those that still need it.
func (s *Solving[P]) Solutions(indexes ...int) func(context.Context) iter.Seq2[solvers.Solution, error] {
	var results []*result[P]
	for _, i := range indexes {
		results = append(results, s.doc.entries[i].result)
	}
	solution := func(ctx context.Context, _ int, r *result[P]) (solvers.Solution, error) {
		solved, err := r.solve(ctx, s.doc.kind)
		if err != nil {
			return nil, err
		}
		return solved.Solution, solved.Err
	}
	return func(ctx context.Context) iter.Seq2[solvers.Solution, error] {
		return batch.Map(ctx, batch.Each(results), solution, nil)
	}
}
