package files

import (
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// The system's numbers for the refusals that [Explain] knows.
var (
	readOnlyDisk = []error{windows.ERROR_WRITE_PROTECT}
	fullDisk     = []error{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED}
	locked       = []error{
		windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION, windows.ERROR_USER_MAPPED_FILE, windows.ERROR_DRIVE_LOCKED,
	}
)

// copyAccess has nothing to do on Windows, where a file inherits its folder's rights.
func copyAccess(*os.File, fs.FileInfo) {}

// syncFolder has nothing to do on Windows, where the rename itself is written through.
func syncFolder(string) error { return nil }
