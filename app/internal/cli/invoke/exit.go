package invoke

import (
	"errors"
	"fmt"
)

// Exit statuses. The check command has testlib's instead.
const (
	StatusFailed = 1
	StatusUsage  = 2
)

// An Exit ends the program with a status. Any other error is one of usage.
type Exit struct {
	Status int
	Cause  error // nil if there is nothing more to print
}

func (e Exit) Error() string { return fmt.Sprint(e.Cause) }

func (e Exit) Unwrap() error { return e.Cause }

type misuse struct{ error }

// Misuse marks a fault of the arguments that only the input reveals, so that [Failure] passes it on.
func Misuse(err error) error { return misuse{err} }

// Failure marks an error as the input's fault rather than the arguments'.
func Failure(err error) error {
	if _, misused := errors.AsType[misuse](err); err == nil || misused {
		return err
	}
	return Exit{StatusFailed, err}
}
