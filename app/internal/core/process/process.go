// Package process runs a user's program, within limits on time and output, and
// ends it together with its children. It is no sandbox: the program can do all
// that the user can.
package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers/words"
)

// A Program is what to start. No shell ever sees it.
type Program struct {
	Args []string // the executable, then its arguments
	Dir  string   // its working folder; empty for ours
}

// Limits say when a program is stopped.
type Limits struct {
	Time   time.Duration // by the clock
	Output int           // bytes of standard output
}

// An Ending is how a run came to its end.
type Ending int

// The endings.
const (
	Exited   Ending = iota // by itself, with any status
	Crashed                // by a signal or an exception
	TimedOut               // stopped at the limit on time
	Flooded                // stopped at the limit on output
)

// A Result is what one run of a program did.
type Result struct {
	Ending Ending
	Status int    // if it exited
	Signal string // the signal or exception, if it crashed
	Output []byte // up to the limit
	Errors []byte // the end of the error stream
	Time   time.Duration
	Memory Memory
}

// Run gives a program its input, and waits until it and its children are gone.
// It fails only if the program cannot start or ctx ends.
func Run(ctx context.Context, program Program, input []byte, limits Limits) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if len(program.Args) == 0 || program.Args[0] == "" {
		return Result{}, errNoProgram
	}
	// Linux ends the program when the thread that started it ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	command := program.command()
	streams, err := connect(command, input, limits.Output)
	if err != nil {
		return Result{}, program.cannotStart(err)
	}
	group, err := running.start(command)
	if err != nil {
		streams.finish()
		return Result{}, program.cannotStart(err)
	}
	defer running.release(group)

	result, err := watch(ctx, command, group, streams.flooded, limits.Time)
	result.Output, result.Errors = streams.finish()
	if len(result.Output) > limits.Output {
		result.Ending = Flooded
		result.Signal = "" // it was ours
		result.Status = 0  // and so was this, on Windows
		result.Output = result.Output[:limits.Output]
	}
	return result, err
}

// watch waits for a started program to end or to pass a limit, and ends its group.
func watch(ctx context.Context, command *exec.Cmd, group *group, flooded <-chan struct{}, limit time.Duration) (Result, error) {
	started := time.Now()
	var waitErr error
	exited := make(chan struct{})
	go func() {
		waitErr = command.Wait()
		close(exited)
	}()
	timedOut := false
	select {
	case <-exited:
	case <-flooded:
	case <-ctx.Done():
	case <-time.After(limit):
		timedOut = true
	}
	result := Result{Time: time.Since(started)}
	group.end()
	_ = command.Process.Kill() // in case it has left its group; it is usually gone
	<-exited

	state := command.ProcessState
	if state == nil {
		return result, waitErr
	}
	result.Memory = group.peakMemory(state)
	switch signal := crashOf(state); {
	case timedOut:
		result.Ending = TimedOut
	case signal != "":
		result.Ending = Crashed
		result.Signal = signal
	default:
		result.Status = state.ExitCode()
	}
	return result, ctx.Err()
}

func (p Program) command() *exec.Cmd {
	command := exec.Command(p.Args[0], p.Args[1:]...)
	command.Dir = p.Dir
	if errors.Is(command.Err, exec.ErrDot) {
		command.Err = nil // the user named it, and their system looks in this folder
	}
	return command
}

func (p Program) cannotStart(err error) error {
	name := p.Args[0]
	cause := words.Of(files.Explain(err))
	if errors.Is(err, exec.ErrNotFound) {
		cause = words.Say("there is no such program")
		if _, err := os.Stat(filepath.Join(p.Dir, name)); err == nil {
			cause = words.Say("there is no such program; for the file in this folder, write {path}", "."+string(filepath.Separator)+name)
		}
	} else if isNoExecutable(err) {
		cause = words.Say("it is not an executable; compile it, or put its interpreter before it")
	}
	return words.Say("cannot start {program}: {cause}", name, cause)
}
