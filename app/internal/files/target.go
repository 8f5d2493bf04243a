package files

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"puzzlebench/solvers/words"
)

// CheckSave tells ahead of long work why [Save] would refuse a path. It leaves the file as it is.
func CheckSave(path string) error {
	path = followLinks(path)
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return Explain(err)
	case old.IsDir():
		return errFolder
	case !old.Mode().IsRegular():
		return words.Say("it is not an ordinary file")
	case old.Mode().Perm()&anyoneWrites == 0:
		return words.Say("the file is read-only")
	}
	if err := tryWriting(path); err != nil {
		return Explain(err)
	}
	folder, _ := filepath.Split(path) // filepath.Dir would take missing/.. for a folder that exists
	probe, err := os.CreateTemp(cmp.Or(folder, "."), temporaryPrefix)
	if err != nil {
		return Explain(err)
	}
	return Explain(cmp.Or(probe.Close(), os.Remove(probe.Name())))
}

// Replaces reports whether writing to a path would destroy what another path holds.
// A device, such as /dev/null, holds nothing.
func Replaces(path, other string) bool {
	info, err := os.Stat(other)
	return err == nil && replaces(path, info)
}

// ReplacesStream is [Replaces] for standard input, which a shell may have opened on a file.
func ReplacesStream(path string, stream io.Reader) bool {
	file, isFile := stream.(fs.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && replaces(path, info)
}

func replaces(path string, file fs.FileInfo) bool {
	leadsToFile := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	}
	return file.Mode().IsRegular() && (leadsToFile(path) || leadsToFile(followLinks(path)))
}
