// Package process runs a user's program, within limits on time, output and
// memory, and ends it together with its children. It is no sandbox: the program can do all
// that the user can.
package process

import (
	"context"
	"os/exec"
	"runtime"
	"time"
)

// A Program is what to start. No shell ever sees it.
type Program struct {
	Args []string // the executable, then its arguments
	Dir  string   // its working folder; empty for ours
	Env  []string // NAME=value, added to our environment
	// MergeErrors sends the error stream to the output, whose start is kept and not its end.
	MergeErrors bool
}

// Limits say when a program is stopped.
type Limits struct {
	Time   time.Duration // by the clock
	Output int           // bytes of standard output
	Memory int64         // bytes in use, with its children; zero for no limit. Linux and Windows only.
}

// An Ending is how a run came to its end.
type Ending int

// The endings.
const (
	Exited      Ending = iota // by itself, with any status
	Crashed                   // by a signal or an exception
	TimedOut                  // stopped at the limit on time
	Flooded                   // stopped at the limit on output
	OutOfMemory               // stopped at the limit on memory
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

	command, err := program.command()
	if err != nil {
		return Result{}, program.cannotStart(err)
	}
	streams, err := connect(command, input, limits.Output)
	if err != nil {
		return Result{}, program.cannotStart(err)
	}
	if program.MergeErrors {
		command.Stderr = command.Stdout
	}
	group, err := running.start(command)
	if err != nil {
		streams.finish()
		return Result{}, program.cannotStart(err)
	}
	defer running.release(group)

	result, err := watch(ctx, command, group, streams.flooded, limits)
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
func watch(ctx context.Context, command *exec.Cmd, group *group, flooded <-chan struct{}, limits Limits) (Result, error) {
	started := time.Now()
	var waitErr error
	exited := make(chan struct{})
	go func() {
		waitErr = command.Wait()
		close(exited)
	}()
	var result Result
	weighing, stopWeighing := context.WithCancel(ctx)
	var held int64
	weighed := make(chan struct{})
	go func() {
		held = group.weigh(weighing, limits.Memory)
		close(weighed)
	}()
	select {
	case <-exited:
	case <-flooded:
	case <-ctx.Done():
	case <-weighed:
	case <-time.After(limits.Time):
		result.Ending = TimedOut
	}
	result.Time = time.Since(started)
	stopWeighing()
	<-weighed
	if limits.Memory > 0 && held > limits.Memory {
		result.Ending = OutOfMemory
	}
	group.end()
	_ = command.Process.Kill() // in case it has left its group; it is usually gone
	<-exited

	state := command.ProcessState
	if state == nil {
		return result, waitErr
	}
	result.Memory = group.peakMemory(state)
	if result.Memory.AtMost && held > 0 { // in the window, that bound is hundreds of MiB
		result.Memory = Memory{Bytes: held, Sampled: true}
	}
	switch signal := crashOf(state); {
	case result.Ending == OutOfMemory:
		result.Memory = Memory{Bytes: held} // the peak leaves out children that we ended
	case result.Ending == TimedOut: // the signal was ours
	case signal != "":
		result.Ending = Crashed
		result.Signal = signal
	default:
		result.Status = state.ExitCode()
	}
	return result, ctx.Err()
}
