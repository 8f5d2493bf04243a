package files

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/words"
)

const anyoneRuns fs.FileMode = 0o111

var errNotEmpty = words.NewError("the folder is not empty")

// An Entry is one file of a new folder.
type Entry struct {
	Path       string // within the folder, with forward slashes
	Content    []byte
	Executable bool
}

// RequireEmpty fails unless a path leads to an empty folder, or to a place for a new one.
func RequireEmpty(path string) error {
	_, err := emptyPlace(path)
	return Explain(err)
}

// SaveFolder fills an empty or new folder. No file gets its name until all are
// written. After a failure, or when ctx ends, it removes all that it has made.
func SaveFolder(ctx context.Context, path string, entries []Entry) error {
	path, err := emptyPlace(path)
	if err != nil {
		return Explain(err)
	}
	if Exists(path) {
		return Explain(fillFolder(ctx, path, entries))
	}
	return Explain(makeFolder(ctx, path, entries))
}

// emptyPlace resolves a path, and fails if something is there but an empty folder.
func emptyPlace(path string) (string, error) {
	path, err := resolve(path)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return path, nil
	case err != nil:
		return "", err
	case !info.IsDir():
		return "", words.Say("it is a file, not a folder")
	}
	return path, requireAtMost(path, 0)
}

// resolve returns a path to the same place that filepath.Join cannot lead astray, as it
// would link/.. and missing/.. . Unlike in filepath.EvalSymlinks, the last names may be new.
func resolve(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	path = strings.TrimRightFunc(path, func(char rune) bool { return char == '/' || char == filepath.Separator })
	parent, name := filepath.Split(path)
	if isBrokenLink := Exists(path); isBrokenLink || name == "" || name == ".." {
		return "", err
	}
	parent, err = resolve(cmp.Or(parent, "."))
	return filepath.Join(parent, name), err
}

// requireAtMost fails if a folder holds more than so many names.
func requireAtMost(path string, most int) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	names, err := folder.Readdirnames(most + 1)
	switch {
	case len(names) > most:
		return errNotEmpty
	case errors.Is(err, io.EOF):
		return nil
	}
	return err
}

// makeFolder writes a new folder beside its place, and renames it.
func makeFolder(ctx context.Context, path string, entries []Entry) error {
	parent := filepath.Dir(path)
	var newParents []string // the innermost first
	for folder := parent; !Exists(folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		newParents = append(newParents, folder)
	}
	draft := filepath.Join(parent, temporaryPrefix+rand.Text())
	err := writeEntries(ctx, draft, entries)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.RemoveAll(draft) // the first failure is the one to tell
		for _, folder := range newParents {
			_ = os.Remove(folder)
		}
	}
	return err
}

// fillFolder writes into a hidden folder inside an empty one, and moves the files up. The
// empty one is not replaced: it has its own rights, and may be a mount point or in use.
func fillFolder(ctx context.Context, path string, entries []Entry) error {
	draft := filepath.Join(path, temporaryPrefix+rand.Text())
	defer os.RemoveAll(draft)
	if err := writeEntries(ctx, draft, entries); err != nil {
		return err
	}
	if err := requireAtMost(path, 1); err != nil { // a rename would replace a file that has come meanwhile
		return err
	}
	return moveAll(draft, path)
}

// moveAll moves all that is in a folder to another, or nothing.
func moveAll(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	// Folders go first, so that a package has no settings file until it is whole.
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return cmp.Compare(b.Type()&fs.ModeDir, a.Type()&fs.ModeDir) })
	for i, entry := range entries {
		if err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			for _, moved := range entries[:i] {
				_ = os.RemoveAll(filepath.Join(to, moved.Name())) // the first failure is the one to tell
			}
			return err
		}
	}
	return nil
}

func writeEntries(ctx context.Context, folder string, entries []Entry) error {
	if err := os.MkdirAll(folder, fs.ModePerm); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := cmp.Or(entry.writeInto(folder), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (e Entry) writeInto(folder string) error {
	path := filepath.Join(folder, filepath.FromSlash(e.Path))
	if err := os.MkdirAll(filepath.Dir(path), fs.ModePerm); err != nil {
		return err
	}
	mode := anyoneReads | anyoneWrites // less the umask
	if e.Executable {
		mode |= anyoneRuns
	}
	return os.WriteFile(path, e.Content, mode)
}
