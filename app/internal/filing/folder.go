package filing

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers/words"
)

// MostFiles is how many files can be looked through at once.
const MostFiles = 2000

// A Found is a file that the user named, or one in a folder that they named.
type Found struct {
	Path     string
	InFolder bool
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Find returns the files that some paths stand for, each once and in natural order.
func Find(paths []string) ([]Found, error) {
	found := map[string]Found{}
	for _, path := range paths {
		if !IsFolder(path) {
			found[path] = Found{Path: path}
		} else if err := findInFolder(path, found); err != nil {
			return nil, err
		}
		if len(found) > MostFiles {
			return nil, tooManyFiles()
		}
	}
	keys := map[string]string{}
	for path := range found {
		keys[path] = naturalKey(path)
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Found) int {
		return cmp.Or(cmp.Compare(keys[a.Path], keys[b.Path]), cmp.Compare(a.Path, b.Path))
	}), nil
}

func tooManyFiles() error { return words.Say("there are more than {most} files", MostFiles) }

// findInFolder leaves out hidden files, backups, and whatever is not a plain file.
func findInFolder(path string, found map[string]Found) error {
	folder, err := os.Open(path)
	if err != nil {
		return files.Explain(err)
	}
	defer folder.Close()
	names, err := folder.Readdirnames(MostFiles + 1)
	if err != nil && !errors.Is(err, io.EOF) {
		return files.Explain(err)
	}
	if len(names) > MostFiles {
		return tooManyFiles()
	}
	for _, name := range names {
		file := filepath.Join(path, name)
		info, err := os.Stat(file)
		isSpecial := err == nil && !info.Mode().IsRegular() // reading will tell of an error
		if !isSpecial && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") {
			found[file] = Found{Path: file, InFolder: true}
		}
	}
	return nil
}
