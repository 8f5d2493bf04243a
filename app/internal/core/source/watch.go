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

// Watch calls saved once after each save of a file, until ctx ends, and then
// returns ctx's error. It looks at the path and not at one file, so it follows
// editors that save by renaming, and works on network drives.
func Watch(ctx context.Context, path string, saved func()) error {
	last, err := os.Stat(path)
	if err != nil {
		return cannotRead(path, err)
	}
	change := saving{last: last}
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(lookEvery):
		}
		if change.isOver(path) {
			saved()
		}
	}
}

// saving follows a file from one look to the next.
type saving struct {
	last      os.FileInfo
	looksLeft int // until a change counts as a save; zero if there is none
}

// isOver looks at the file, and reports whether a save has just ended.
func (s *saving) isOver(path string) bool {
	now, err := os.Stat(path)
	switch {
	case err != nil || now.Size() == 0: // an editor is in the middle of a save
	case !os.SameFile(now, s.last) || now.Size() != s.last.Size() || !now.ModTime().Equal(s.last.ModTime()):
		s.last, s.looksLeft = now, quietLooks
	case s.looksLeft > 0:
		s.looksLeft--
		return s.looksLeft == 0
	}
	return false
}
