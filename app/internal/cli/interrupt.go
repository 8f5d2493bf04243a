package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"puzzlebench/app/internal/cli/invoke"
)

// statusInterrupted is what shells give for Ctrl+C.
const statusInterrupted = 130

var errInterrupted = invoke.Exit{Status: statusInterrupted, Cause: errors.New("interrupted")}

// untilInterrupted returns a context that a signal to quit ends, for a command that must clean up first.
func untilInterrupted() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
