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
	if err := command.Start(); err != nil {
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
