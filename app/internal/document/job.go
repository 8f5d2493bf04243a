package document

import (
	"context"
	"time"
)

// A Job is background work of which only the latest start matters. The zero
// Job is idle.
type Job struct {
	cancel context.CancelFunc
}

// Cancel makes sure that nothing more is heard of the work.
func (j *Job) Cancel() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// IsRunning reports whether work has started and not yet been heard from.
func (j *Job) IsRunning() bool { return j.cancel != nil }

// Start cancels the job's earlier work and starts this. Unless it is cancelled
// in turn, its outcome or its error is posted to then.
func Start[T any](j *Job, post Post, work func(context.Context) (T, error), then func(T, error)) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	go func() {
		outcome, err := work(ctx)
		post(func() {
			if ctx.Err() != nil {
				return
			}
			j.Cancel()
			then(outcome, err)
		})
	}()
}

// After is [Start] for a wait.
func After(j *Job, post Post, wait time.Duration, then func()) {
	Start(j, post, func(ctx context.Context) (struct{}, error) {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
		return struct{}{}, nil
	}, func(struct{}, error) { then() })
}
