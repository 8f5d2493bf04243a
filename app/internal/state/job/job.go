// Package job runs the window's background work. The latest start wins, and
// outcomes and errors come back on the window's goroutine.
package job

import (
	"context"
	"sync/atomic"
	"time"

	"puzzlebench/app/internal/core/crash"
)

// Post runs a function on the window's goroutine, soon.
type Post func(func())

// A Job runs one piece of work at a time. It belongs to the window's goroutine.
type Job struct {
	post Post
	run  *run // nil while the job is idle
}

type run struct {
	cancel  context.CancelFunc
	ended   chan struct{}
	deliver func()
}

// New returns an idle job.
func New(post Post) *Job { return &Job{post: post} }

// Start cancels the job's earlier work and starts this. Unless it is cancelled
// in turn, then hears of its outcome or its error, which may be a panic.
func Start[T any](j *Job, work func(context.Context) (T, error), then func(T, error)) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	var outcome T
	var err error
	started := &run{cancel: cancel, ended: make(chan struct{})}
	started.deliver = func() {
		if j.run == started {
			j.Cancel()
			then(outcome, err)
		}
	}
	j.run = started
	go func() {
		outcome, err = crash.Catch(func() (T, error) { return work(ctx) })
		close(started.ended)
		if ctx.Err() == nil {
			j.post(started.deliver)
		}
	}()
}

// reportInterval keeps reports of progress to as many as can be seen.
const reportInterval = 60 * time.Millisecond

// StartReporting is [Start] for work that reports its progress, as often as it
// likes and from any goroutine. Progress hears the latest report now and then.
func StartReporting[Report, T any](j *Job, work func(context.Context, func(Report)) (T, error), progress func(Report), then func(T, error)) {
	var started *run
	var waiting atomic.Pointer[Report]
	passOn := func() {
		latest := waiting.Swap(nil)
		if j.run == started {
			progress(*latest)
		}
	}
	report := func(latest Report) {
		earlier := waiting.Swap(&latest)
		if earlier == nil {
			time.AfterFunc(reportInterval, func() { j.post(passOn) })
		}
	}
	Start(j, func(ctx context.Context) (T, error) { return work(ctx, report) }, then)
	started = j.run
}

// After is [Start] for a wait.
func (j *Job) After(delay time.Duration, then func()) {
	wait := func(ctx context.Context) (struct{}, error) {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return struct{}{}, nil
	}
	Start(j, wait, func(struct{}, error) { then() })
}

// Cancel makes sure that nothing more is heard of the work.
func (j *Job) Cancel() {
	if j.run != nil {
		j.run.cancel()
		j.run = nil
	}
}

// IsRunning reports whether work has started and not yet been heard from.
func (j *Job) IsRunning() bool { return j.run != nil }

// EndsWithin waits a little for the work, and reports whether it has ended.
func (j *Job) EndsWithin(limit time.Duration) bool {
	if j.run == nil {
		return true
	}
	select {
	case <-j.run.ended:
		return true
	case <-time.After(limit):
		return false
	}
}

// Wait returns once the work has ended.
func (j *Job) Wait() {
	if j.run != nil {
		<-j.run.ended
	}
}

// Finish waits for the work, and delivers its outcome at once.
func (j *Job) Finish() {
	if j.run != nil {
		j.Wait()
		j.run.deliver()
	}
}
