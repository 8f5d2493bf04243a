// Package files opens and saves the user's files, and says in words why it could not.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Open opens a file for reading, unless it is over the limit.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Explain(err)
	}
	if err := CheckSize(file); err != nil {
		_ = file.Close() // nothing was written
		return nil, err
	}
	return file, nil
}

// CheckSize refuses at once a file that reading would refuse only at its end.
func CheckSize(r io.Reader) error {
	file, ok := r.(fs.File)
	if !ok {
		return nil
	}
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil // a pipe may not know; reading enforces the limit too
	case info.IsDir():
		return errFolder
	case info.Size() > solvers.MaxFileSize:
		return solvers.ErrTooLarge
	}
	return nil
}

// ReadAll reads a file that is within the limit.
func ReadAll(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, solvers.MaxFileSize+1))
	if len(content) > solvers.MaxFileSize {
		return nil, solvers.ErrTooLarge
	}
	return content, Explain(err)
}

// Load reads the file at a path, unless it is over the limit.
func Load(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file)
}

// A Stamp tells whether a file has changed. That of a missing file is zero.
type Stamp struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified"` // in nanoseconds since 1970
}

// StampOf returns a file's stamp as it is now.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

// Exists reports whether a path is taken, if only by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Same reports whether two paths lead to one existing file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

var (
	errFolder = words.NewError("it is a folder, not a file")
	errLocked = words.NewError("another program has locked the file or its disk")
)

// ExplainTemporary is [Explain] for a failure to write in the system's temporary folder.
func ExplainTemporary(err error) error {
	return words.Say("cannot write to the temporary folder {folder}: {cause}", os.TempDir(), words.Of(Explain(err)))
}

// Explain puts the system's common refusals into words that can be translated.
func Explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return words.Say("the file or its folder does not exist")
	case errors.Is(err, fs.ErrPermission):
		return words.Say("permission is denied; the file or its folder may be read-only")
	case isAny(err, readOnlyDisk):
		return words.Say("the disk is read-only")
	case isAny(err, fullDisk):
		return words.Say("the disk is full")
	case isAny(err, locked):
		return errLocked
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err // the caller names the file
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func isAny(err error, targets []error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}
