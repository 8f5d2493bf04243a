package document

import (
	"context"
	"iter"
	"runtime"
	"sync/atomic"
	"time"

	"puzzlebench/app/internal/batch"
	"puzzlebench/solvers"
)

// A Result is what has come of solving a case. It is zero until solving ends.
type Result struct {
	Solution solvers.Solution
	Err      error // why a draft cannot be solved
}

// Done reports whether solving has ended.
func (r Result) Done() bool { return r.Solution != nil || r.Err != nil }

type result[P comparable] struct {
	puzzle P
	known  atomic.Pointer[Result]
}

// get solves the puzzle unless that has been done.
func (r *result[P]) get(ctx context.Context, kind solvers.Kind[P]) (solvers.Solution, error) {
	if r.known.Load() == nil {
		solution, err := kind.Solve(ctx, r.puzzle)
		if err != nil && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		r.known.CompareAndSwap(nil, &Result{solution, err})
	}
	known := r.known.Load()
	return known.Solution, known.Err
}

// Result returns what is known of a case so far.
func (d *Document[P]) Result(i int) Result {
	if known := d.entries[i].result.known.Load(); known != nil {
		return *known
	}
	return Result{}
}

// A run solves the cases that were unsolved when it began.
type run struct {
	cancel    context.CancelFunc
	stopped   bool
	left      atomic.Int64
	reporting atomic.Bool // a report of progress is on its way
}

const reportInterval = 60 * time.Millisecond

// Solve cancels any solving and starts afresh on the unsolved cases. Every
// edit does that by itself.
func (d *Document[P]) Solve() {
	d.run.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	r := &run{cancel: cancel}
	d.run = r

	var others []*result[P]
	for i, e := range d.entries {
		if i != d.selected && e.result.known.Load() == nil {
			others = append(others, e.result)
		}
	}
	r.left.Store(int64(len(others)))
	report := func() {
		d.post(func() {
			if r.reporting.Store(false); d.run == r {
				d.OnProgress()
			}
		})
	}
	solve := func(result *result[P]) (finished bool) {
		if _, _ = result.get(ctx, d.kind); ctx.Err() != nil { // the result keeps both
			return false
		}
		r.left.Add(-1)
		return true
	}
	if selected := d.entries[d.selected].result; selected.known.Load() == nil {
		r.left.Add(1)
		startPromptly(func() bool { return solve(selected) }, report)
	}
	var next atomic.Int64
	for range min(max(runtime.GOMAXPROCS(0)-1, 1), len(others)) { // a core is left for the window
		go func() {
			for i := next.Add(1) - 1; i < int64(len(others)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				if solve(others[i]) && !r.reporting.Swap(true) {
					time.AfterFunc(reportInterval, report)
				}
			}
		}()
	}
}

// startPromptly does work in the background but waits a moment for it, and
// calls late only if it finishes after that. Most answers are then drawn in
// the same frame as the edit, so the board does not flicker.
func startPromptly(work func() (finished bool), late func()) {
	const moment = 4 * time.Millisecond
	inTime, gaveUp := make(chan struct{}), make(chan struct{})
	go func() {
		if !work() {
			return
		}
		select {
		case inTime <- struct{}{}:
		case <-gaveUp:
			late()
		}
	}()
	select {
	case <-inTime:
	case <-time.After(moment):
		close(gaveUp)
	}
}

// Stop stops solving until the next edit or [Document.Solve].
func (d *Document[P]) Stop() {
	d.run.cancel()
	d.run.stopped = true
	d.OnProgress()
}

// IsStopped reports whether solving was stopped with cases left.
func (d *Document[P]) IsStopped() bool { return d.run.stopped && d.Unsolved() > 0 }

// Unsolved returns the number of cases still to be solved.
func (d *Document[P]) Unsolved() int { return int(d.run.left.Load()) }

// Solutions returns a function, for any goroutine, that yields the solutions
// of a run of cases as they are now, solving those that still need it.
func (d *Document[P]) Solutions(first, count int) func(context.Context) iter.Seq2[solvers.Solution, error] {
	results := make([]*result[P], count)
	for i := range results {
		results[i] = d.entries[first+i].result
	}
	return func(ctx context.Context) iter.Seq2[solvers.Solution, error] {
		return batch.Map(ctx, batch.Each(results), func(ctx context.Context, _ int, r *result[P]) (solvers.Solution, error) {
			return r.get(ctx, d.kind)
		}, nil)
	}
}
