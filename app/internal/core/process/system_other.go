//go:build unix && !linux

package process

import (
	"runtime"
	"syscall"
)

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// memoryOf trusts only macOS, which counts in bytes.
func memoryOf(usage *syscall.Rusage) Memory {
	if runtime.GOOS != "darwin" {
		return Memory{}
	}
	return Memory{Bytes: int64(usage.Maxrss)}
}

// heldMemory is not known here while a program runs.
func (*group) heldMemory() int64 { return 0 }
