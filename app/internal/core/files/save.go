package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"puzzlebench/solvers/words"
)

// temporaryPrefix starts the name of a file that is being written.
const temporaryPrefix = ".puzzlebench-"

// Permissions.
const (
	anyoneReads  fs.FileMode = 0o444
	anyoneWrites fs.FileMode = 0o222
	ownerOnly    fs.FileMode = 0o600
)

// Save replaces a file whole or not at all, if the user may write to it. It
// follows symbolic links, and keeps the file's permissions and, as far as the
// system allows, its owner and group.
func Save(path string, content []byte) error {
	switch err := tryWriting(path); {
	case errors.Is(err, fs.ErrPermission):
		return words.Say("the file is read-only, or belongs to another user")
	case isAny(err, locked):
		return errLocked // Windows would refuse the rename with a mere "access is denied"
	}
	return SaveOwn(path, content)
}

// tryWriting asks the system whether this user may write to a file. A rename
// would not, since it needs only the right to change the folder.
func tryWriting(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil // opening a pipe would wait
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// SaveOwn is [Save] for a file in the program's own folder. It also replaces
// one that a run under another account, such as with sudo, has left there.
func SaveOwn(path string, content []byte) error {
	path, old, err := targetOf(path)
	if err != nil {
		return err
	}
	return Explain(replace(path, content, old))
}

// targetOf returns the file that saving to a path would replace, with nil for
// its details if it is new. It fails if that is nothing to replace.
func targetOf(path string) (target string, old fs.FileInfo, err error) {
	target = followLinks(path)
	old, err = os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return target, nil, nil
	case err != nil:
		return "", nil, Explain(err)
	case old.IsDir():
		return "", nil, errFolder
	case !old.Mode().IsRegular():
		return "", nil, words.Say("it is not an ordinary file")
	case old.Mode().Perm()&anyoneWrites == 0:
		return "", nil, words.Say("the file is read-only") // even for an administrator
	}
	return target, old, nil
}

// replace is not atomic.WriteFile, whose new files only their owner could read.
func replace(path string, content []byte, old fs.FileInfo) error {
	folder, _ := filepath.Split(path) // as it is spelled, since it may lead through a link and back
	temporary := folder + temporaryPrefix + rand.Text()
	err := write(temporary, content, old)
	if err == nil {
		err = atomic.ReplaceFile(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
		return err
	}
	return syncFolder(cmp.Or(folder, "."))
}

// write makes a new file with the access rights of like, the file that it will
// replace. Like is nil if there is none.
func write(path string, content []byte, like fs.FileInfo) error {
	mode := anyoneReads | anyoneWrites // less the umask
	if like != nil {
		mode = ownerOnly // until it is in the right group
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if like != nil {
		copyAccess(file, like)
	}
	_, err = file.Write(content)
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// RemoveLeftovers removes the temporary files of saves that were killed. No
// save into the folder may be under way. What cannot be removed does no harm.
func RemoveLeftovers(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), temporaryPrefix) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// followLinks differs from filepath.EvalSymlinks in that the last target need not exist.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// Not filepath.Join, which would take missing/../x for x.
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
	return path
}
