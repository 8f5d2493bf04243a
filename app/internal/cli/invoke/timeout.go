package invoke

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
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
func (t Timeout) Run(work func(context.Context) error) error {
	if t < 0 {
		return errors.New("--timeout cannot be negative")
	}
	if t == 0 {
		return Failure(work(context.Background()))
	}
	err := within(time.Duration(t), work)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("timed out after %v", time.Duration(t))
	}
	return Failure(err)
}

// within returns on time even if work cannot be interrupted, as when it opens a
// named pipe, writes to a full one or encodes a picture. Such work ends with
// the process.
func within(limit time.Duration, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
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
