package files

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"puzzlebench/solvers/words"
)

const anyoneRuns fs.FileMode = 0o111

// An Entry is one file of a new folder.
type Entry struct {
	Path       string // within the folder, with forward slashes
	Content    []byte
	Executable bool
}

// RequireEmpty fails unless a path leads to an empty folder, or to nothing.
func RequireEmpty(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return Explain(err)
	case !info.IsDir():
		return words.Say("it is a file, not a folder")
	}
	folder, err := os.Open(path)
	if err != nil {
		return Explain(err)
	}
	defer folder.Close()
	_, err = folder.Readdirnames(1)
	if errors.Is(err, io.EOF) {
		return nil
	}
	if err != nil {
		return Explain(err)
	}
	return words.Say("the folder is not empty")
}

// SaveFolder fills an empty or new folder. After a failure it removes all that it has made.
func SaveFolder(path string, entries []Entry) error {
	if err := RequireEmpty(path); err != nil {
		return err
	}
	var made madePaths
	for _, entry := range entries {
		if err := made.addFile(filepath.Join(path, filepath.FromSlash(entry.Path)), entry); err != nil {
			made.remove()
			return Explain(err)
		}
	}
	return nil
}

// madePaths are new files and folders, each after the folder that it is in.
type madePaths []string

func (m *madePaths) addFile(path string, entry Entry) error {
	if err := m.addFolder(filepath.Dir(path)); err != nil {
		return err
	}
	mode := anyoneReads | anyoneWrites // less the umask
	if entry.Executable {
		mode |= anyoneRuns
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	*m = append(*m, path)
	_, err = file.Write(entry.Content)
	return cmp.Or(err, file.Close())
}

// addFolder differs from os.MkdirAll in that it notes what it makes.
func (m *madePaths) addFolder(path string) error {
	parent := filepath.Dir(path)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || parent == path {
		return err
	}
	if err := m.addFolder(parent); err != nil {
		return err
	}
	if err := os.Mkdir(path, fs.ModePerm); err != nil {
		return err
	}
	*m = append(*m, path)
	return nil
}

func (m *madePaths) remove() {
	for _, path := range slices.Backward(*m) {
		_ = os.Remove(path) // the first failure is the one to tell
	}
}
