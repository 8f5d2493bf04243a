package source

import (
	"context"
	"os"
	"time"
)

const (
	lookEvery = 20 * time.Millisecond
	// quietLooks is how long a file must stay the same before its save is over.
	quietLooks = 4
)

// A Watcher notices the saves of a file. It looks at the path and not at one
// file, so it follows editors that save by renaming, and works on network drives.
type Watcher struct {
	path      string
	last      os.FileInfo
	looksLeft int // until a change counts as a save; zero if there is none
}

// NewWatcher takes the first look, so no later save is missed, even one before [Watcher.Watch].
func NewWatcher(path string) (*Watcher, error) {
	last, err := os.Stat(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return &Watcher{path: path, last: last}, nil
}

// Watch calls saved once after each save, until ctx ends, and then returns ctx's error.
func (w *Watcher) Watch(ctx context.Context, saved func()) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(lookEvery):
		}
		if w.isSaveOver() {
			saved()
		}
	}
}

// isSaveOver looks at the file, and reports whether a save has just ended.
func (w *Watcher) isSaveOver() bool {
	now, err := os.Stat(w.path)
	switch {
	case err != nil || now.Size() == 0: // an editor is in the middle of a save
	case !os.SameFile(now, w.last) || now.Size() != w.last.Size() || !now.ModTime().Equal(w.last.ModTime()):
		w.last, w.looksLeft = now, quietLooks
	case w.looksLeft > 0:
		w.looksLeft--
		return w.looksLeft == 0
	}
	return false
}
