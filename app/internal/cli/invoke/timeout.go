package invoke

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/core/batch"
)

// gracePeriod is how long work has, after a time-out, to print what it has finished.
const gracePeriod = 100 * time.Millisecond

// A Timeout is the value of a --timeout flag. Zero is none.
type Timeout time.Duration

// AddTo gives a command the flag.
func (t *Timeout) AddTo(command *cobra.Command) {
	command.Flags().DurationVar((*time.Duration)(t), "timeout", 0, "give up after this long in all, such as 1s or 500ms")
}

// Run does work within the time, and makes a [Failure] of any error.
func (t Timeout) Run(call Call, work func(context.Context) error) error {
	return Failure(t.Within(call, work))
}

// Within does work within the time. A time-out is a [context.DeadlineExceeded]
// that names its case, and is also the cause of the work's context.
func (t Timeout) Within(call Call, work func(context.Context) error) error {
	if t < 0 {
		return Misuse(errors.New("--timeout cannot be negative"))
	}
	if t == 0 {
		return work(call.Context())
	}
	timeOut := timeOutError{time.Duration(t), batch.ProgressOf(call.Context())}
	ctx, cancel := context.WithTimeoutCause(call.Context(), timeOut.limit, timeOut)
	defer cancel()
	err := untilDone(ctx, work)
	if errors.Is(err, context.DeadlineExceeded) {
		return timeOut
	}
	return err
}

type timeOutError struct {
	limit    time.Duration
	progress *batch.Progress
}

func (e timeOutError) Error() string {
	if atCase := e.progress.Case(); atCase != "" {
		return fmt.Sprintf("timed out after %v, at %s", e.limit, atCase)
	}
	return fmt.Sprintf("timed out after %v", e.limit)
}

func (timeOutError) Unwrap() error { return context.DeadlineExceeded }

// untilDone returns on time even if work cannot be interrupted, as when it opens a
// named pipe, writes to a full one or encodes a picture. Such work ends with
// the process.
func untilDone(ctx context.Context, work func(context.Context) error) error {
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(gracePeriod):
		return ctx.Err()
	}
}
