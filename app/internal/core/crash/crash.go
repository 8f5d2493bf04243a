// Package crash keeps a bug in background work from ending the program.
package crash

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"puzzlebench/solvers/words"
)

// An Error is a panic that was caught.
type Error struct{ cause string }

// Message says that the fault is the program's.
func (e Error) Message() words.Message {
	return words.Say("Puzzlebench has run into a bug of its own: {cause}", e.cause)
}

func (e Error) Error() string { return e.Message().String() }

// Catch returns what work returns. If work panics, it returns an [Error], and
// prints the stack on standard error for a bug report.
func Catch[T any](work func() (T, error)) (value T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(os.Stderr, "puzzlebench: panic: %v\n%s", cause, debug.Stack())
			err = Error{cause: fmt.Sprint(cause)}
		}
	}()
	return work()
}

// Is reports whether an error is a panic that was caught.
func Is(err error) bool {
	_, found := errors.AsType[Error](err)
	return found
}
