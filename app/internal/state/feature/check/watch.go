package check

import (
	"context"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers/words"
)

// quietTime is how long a file must be left alone before it counts as written.
const quietTime = 200 * time.Millisecond

var errFolderGone = words.NewError("its folder has been moved or deleted")

// An Output is a program's output, with the file that it came from.
type Output struct {
	batch.Output
	Path  string      // empty if it was pasted
	Stamp files.Stamp // of the file, just before it was read
}

func readOutput(in files.Input) (Output, error) {
	output := Output{Path: in.Path, Stamp: files.StampOf(in.Path)}
	file, err := in.Open()
	if err != nil {
		return output, err
	}
	defer file.Close()
	output.Output, err = batch.ReadOutput(file)
	return output, err
}

// A rereading is an output file as it is after a change. It may be unreadable until the next.
type rereading struct {
	Output
	err error
}

// reread waits until an output's file has been written again, and reads it.
func reread(ctx context.Context, last Output) (rereading, error) {
	if err := awaitRewrite(ctx, last.Path, last.Stamp); err != nil {
		return rereading{}, err
	}
	next, err := readOutput(files.At(last.Path))
	return rereading{Output: next, err: err}, nil
}

// awaitRewrite returns once a file has changed and then been left alone. It
// watches the folder, since an editor may put a new file in place of the old.
func awaitRewrite(ctx context.Context, path string, known files.Stamp) error {
	if target, err := filepath.EvalSymlinks(path); err == nil { // a missing file is awaited under its own name
		path = target
	}
	path = filepath.Clean(path)
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	folder := filepath.Dir(path)
	if err := watcher.Add(folder); err != nil {
		return err
	}
	var quiet <-chan time.Time
	if files.StampOf(path) != known { // it changed before the watching began
		quiet = time.After(quietTime)
	}
	for {
		select {
		case event := <-watcher.Events:
			name := filepath.Clean(event.Name)
			if name == folder && event.Has(fsnotify.Remove|fsnotify.Rename) {
				return errFolderGone
			}
			if name == path && event.Op != fsnotify.Chmod {
				quiet = time.After(quietTime)
			}
		case <-quiet:
			return nil
		case err := <-watcher.Errors:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
