package command

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
)

// gracePeriod is how long work has, after a time-out, to print what it has finished.
const gracePeriod = 100 * time.Millisecond

// A timeout is the value of a --timeout flag. Zero is none.
type timeout time.Duration

func (t *timeout) addTo(command *cobra.Command) {
	command.Flags().DurationVar((*time.Duration)(t), "timeout", 0, "give up after this long in all, such as 1s or 500ms")
}

// run does work within the time, and makes a failure of any error.
func (t timeout) run(work func(context.Context) error) error {
	if t < 0 {
		return errors.New("--timeout cannot be negative")
	}
	if t == 0 {
		return failure(work(context.Background()))
	}
	err := within(time.Duration(t), work)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("timed out after %v", time.Duration(t))
	}
	return failure(err)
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
