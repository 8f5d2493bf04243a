//go:build unix

package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// A group is a program and its children: here, a process group.
type group struct{ id int }

func startGroup(command *exec.Cmd) (*group, error) {
	command.SysProcAttr = groupAttributes()
	if err := startWithLargeStack(command); err != nil {
		return nil, err
	}
	return &group{id: command.Process.Pid}, nil
}

func (g *group) end() {
	_ = syscall.Kill(-g.id, syscall.SIGKILL) // fails if all have ended already
}

func (*group) close() {}

func (*group) peakMemory(state *os.ProcessState) Memory {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return Memory{}
	}
	return memoryOf(usage)
}

// crashOf names the signal that ended a program, if one did.
func crashOf(state *os.ProcessState) string {
	status, ok := state.Sys().(syscall.WaitStatus)
	if !ok || !status.Signaled() {
		return ""
	}
	if name := unix.SignalName(status.Signal()); name != "" {
		return fmt.Sprintf("%s, %v", name, status.Signal())
	}
	return status.Signal().String()
}

func isNoExecutable(err error) bool {
	return errors.Is(err, syscall.ENOEXEC) || errors.Is(err, syscall.EACCES)
}

// startWithLargeStack raises our own limit on the stack while a child inherits it.
// The caller's lock keeps two starts apart. A limit that cannot be raised stays as it is.
func startWithLargeStack(command *exec.Cmd) error {
	var usual unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &usual) == nil && unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: usual.Max, Max: usual.Max}) == nil {
		defer unix.Setrlimit(unix.RLIMIT_STACK, &usual) //nolint:errcheck // lowering a limit cannot fail
	}
	return command.Start()
}
