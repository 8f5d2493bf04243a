package process

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
)

const (
	kibibyte = 1 << 10
	// countingSlack allows for the kernel's counts of memory being approximate.
	countingSlack = 2 * mebibyte
)

// groupAttributes has the kernel end the program even if we are killed.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// memoryOf allows for Linux starting a child's peak at its parent's: only a
// figure above our own peak is the program's.
func memoryOf(usage *syscall.Rusage) Memory {
	peak := int64(usage.Maxrss) * kibibyte //nolint:unconvert // it is narrower on 32-bit systems
	own, err := ownPeak()
	return Memory{Bytes: peak, AtMost: err != nil || peak <= own+countingSlack}
}

// ownPeak does not ask getrusage, whose figure may in turn be our parent's.
func ownPeak() (int64, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, err
	}
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	_, err = fmt.Sscan(figure, &kibibytes)
	return kibibytes * kibibyte, err
}

// heldMemory adds up the resident memory of the group's processes. One that
// cannot be read has ended.
func (g *group) heldMemory() int64 {
	entries, _ := os.ReadDir("/proc")
	var pages int64
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if id, err := syscall.Getpgid(pid); err != nil || id != g.id {
			continue
		}
		figures, _ := os.ReadFile("/proc/" + entry.Name() + "/statm")
		var reserved, resident int64
		_, _ = fmt.Sscan(string(figures), &reserved, &resident)
		pages += resident
	}
	return pages * int64(os.Getpagesize())
}
