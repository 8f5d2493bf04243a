package files

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/words"
)

// MostFiles is how many files can be looked through at once. Outputs do not
// count, so that saving a folder's answers cannot take it past the limit.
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
	s := search{found: map[string]Found{}}
	for _, path := range paths {
		var err error
		if IsFolder(path) {
			err = s.addFolder(path)
		} else {
			err = s.add(Found{Path: path})
		}
		if err != nil {
			return nil, err
		}
	}
	keys := map[string]string{}
	for path := range s.found {
		keys[path] = naturalKey(path)
	}
	return slices.SortedFunc(maps.Values(s.found), func(a, b Found) int {
		return cmp.Or(cmp.Compare(keys[a.Path], keys[b.Path]), cmp.Compare(a.Path, b.Path))
	}), nil
}

type search struct {
	found   map[string]Found
	counted int // towards the limit
}

func (s *search) add(file Found) error {
	if _, known := s.found[file.Path]; !known && RoleOf(file.Path) != OutputRole {
		s.counted++
	}
	if s.counted > MostFiles {
		return words.Say("there are more than {most} files", MostFiles)
	}
	s.found[file.Path] = file
	return nil
}

// addFolder leaves out hidden files, backups, and whatever is not a plain file.
func (s *search) addFolder(path string) error {
	entries, err := os.ReadDir(path)
	if err != nil {
		return Explain(err)
	}
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		info, err := os.Stat(file)
		isSpecial := err == nil && !info.Mode().IsRegular() // reading will tell of an error
		if isSpecial || strings.HasPrefix(entry.Name(), ".") || isBackup(entry.Name()) {
			continue
		}
		if err := s.add(Found{Path: file, InFolder: true}); err != nil {
			return err
		}
	}
	return nil
}
