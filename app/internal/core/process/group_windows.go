package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	statusStopped = 1
	// An exit status is an exception's code if its first hexadecimal digit is C.
	exceptionMask = 0xF0000000
	exceptionBits = 0xC0000000
)

// resumeProcess stands in for ResumeThread, whose handle os/exec does not keep.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// A group is a program and its children: here, a job object. Windows ends them
// when its handle is closed, and so even if we are killed.
type group struct{ job windows.Handle }

func startGroup(command *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job}
	if err := g.start(command); err != nil {
		g.close()
		return nil, err
	}
	return g, nil
}

// start holds the program still until it is in the job, so that no child slips out.
func (g *group) start(command *exec.Cmd) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION // rather than wait in a dialog
	_, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := command.Start(); err != nil {
		return err
	}
	if err := g.adopt(command.Process.Pid); err != nil {
		_ = command.Process.Kill()
		_ = command.Wait() // it tells only of the kill
		return err
	}
	return nil
}

// adopt puts a suspended process in the job, and lets it run.
func (g *group) adopt(pid int) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(g.job, process); err != nil {
		return err
	}
	status, _, _ := resumeProcess.Call(uintptr(process))
	if windows.NTStatus(status) != windows.STATUS_SUCCESS {
		return windows.NTStatus(status)
	}
	return nil
}

func (g *group) end() {
	_ = windows.TerminateJobObject(g.job, statusStopped) // failing that, close ends them
}

func (g *group) close() { _ = windows.CloseHandle(g.job) }

func (g *group) peakMemory(*os.ProcessState) Memory {
	return Memory{Bytes: int64(g.usage().PeakProcessMemoryUsed)}
}

func (g *group) heldMemory() int64 { return int64(g.usage().PeakJobMemoryUsed) }

// usage is zero if the system does not tell.
func (g *group) usage() windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
	var usage windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&usage)), uint32(unsafe.Sizeof(usage)), nil)
	return usage
}

// crashOf gives the code of the exception that ended a program, if one did.
func crashOf(state *os.ProcessState) string {
	status := uint32(state.ExitCode())
	if status&exceptionMask != exceptionBits {
		return ""
	}
	return fmt.Sprintf("0x%X", status)
}

func isNoExecutable(err error) bool { return errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) }

// checkScript has nothing to do: Windows reads no #! line.
func checkScript(_, _ string) error { return nil }
