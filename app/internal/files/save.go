package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"puzzlebench/solvers/words"
)

// Save replaces a file whole or not at all. It follows symbolic links and
// keeps the file's permissions.
func Save(path string, content []byte) error {
	path = followLinks(path)
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return explain(err)
	case old.IsDir():
		return errFolder
	case !old.Mode().IsRegular():
		return words.Say("it is not an ordinary file")
	case old.Mode().Perm()&0o222 == 0:
		return words.Say("the file is read-only") // renaming over it would not notice
	}
	// Not atomic.WriteFile, whose new files only their owner could read.
	temporary := filepath.Join(filepath.Dir(path), ".puzzlebench-"+rand.Text())
	if err = write(temporary, content, old); err == nil {
		err = atomic.ReplaceFile(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
	}
	return explain(err)
}

func write(path string, content []byte, like fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if like != nil {
		_ = file.Chmod(like.Mode().Perm()) // some file systems have no permissions to keep
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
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
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path)) // it was just read from
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}
