//go:build unix

package files

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// The system's numbers for the refusals that [Explain] knows.
var (
	readOnlyDisk = []error{syscall.EROFS}
	fullDisk     = []error{syscall.ENOSPC, syscall.EDQUOT}
	locked       = []error{syscall.ETXTBSY}
)

// copyAccess gives a file the owner, group and permissions of another, as far
// as it may: only root can give a file away, only a member can give it to a
// group, and some file systems keep none of this.
func copyAccess(file *os.File, like fs.FileInfo) {
	const unchanged = -1
	if ids, ok := like.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(unchanged, int(ids.Gid))
		_ = file.Chown(int(ids.Uid), unchanged)
	}
	_ = file.Chmod(like.Mode().Perm())
}

// syncFolder makes a rename outlast a power cut, where the system can.
func syncFolder(path string) error {
	folder, err := os.Open(path)
	if errors.Is(err, fs.ErrPermission) {
		return nil // a drop box can be written to but not opened
	}
	if err != nil {
		return err
	}
	defer folder.Close()
	err = folder.Sync()
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil // as on some network file systems
	}
	return err
}
