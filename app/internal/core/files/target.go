package files

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// CheckSave tells ahead of long work why [Save] would refuse a path. It leaves the file as it is.
func CheckSave(path string) error {
	path, _, err := targetOf(path)
	if err != nil {
		return err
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
	info, err := os.Stat(path)
	return err == nil && file.Mode().IsRegular() && os.SameFile(info, file)
}
