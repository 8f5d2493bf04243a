package files_test

import (
	"io/fs"
	"os"
	"testing"

	"golang.org/x/sys/windows"

	"puzzlebench/app/internal/core/files"
)

func TestAFileThatAnotherProgramHoldsIsLocked(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("held", []byte("old"), 0o600))
	const shareNothing = 0
	holder, err := windows.CreateFile(windows.StringToUTF16Ptr("held"), windows.GENERIC_READ, shareNothing, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)

	_, err = files.Open("held")
	expectRefusal(t, err, "has locked")
	expectRefusal(t, files.Save("held", []byte("new")), "has locked")

	must(t, windows.CloseHandle(holder))
	expectOnly(t, "held", "old")
}

func TestTheRefusalsOfADiskAreExplained(t *testing.T) {
	for number, says := range map[error]string{
		windows.ERROR_DISK_FULL:           "the disk is full",
		windows.ERROR_HANDLE_DISK_FULL:    "the disk is full",
		windows.ERROR_DISK_QUOTA_EXCEEDED: "the disk is full",
		windows.ERROR_WRITE_PROTECT:       "the disk is read-only",
		windows.ERROR_DRIVE_LOCKED:        "has locked",
	} {
		expectRefusal(t, files.Explain(&fs.PathError{Op: "write", Path: "a.in", Err: number}), says)
	}
}
