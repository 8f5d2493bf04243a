package session

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"

	"puzzlebench/app/internal/files"
)

// A slot is one autosave file, and the lock that its writer holds.
type slot struct {
	path     string
	lock     *flock.Flock
	precious bool
}

func (s *Store) slotNumber(number int) slot {
	name := filepath.Join(s.folder, fmt.Sprintf("autosave-%d", number))
	return slot{path: name + ".json", lock: flock.New(name + ".lock")}
}

// lockFreeSlots returns every slot that has been used and is free and usable,
// or else a new one. Alone says that no other copy was found running.
func (s *Store) lockFreeSlots(sound func(path string, work Work) error) (free []slot, alone bool, _ error) {
	alone = true
	for number := 1; ; number++ {
		candidate := s.slotNumber(number)
		isNew := !files.Exists(candidate.path) && !files.Exists(candidate.lock.Path())
		if isNew && len(free) > 0 {
			return free, alone, nil
		}
		locked, err := candidate.lock.TryLock()
		switch {
		case err != nil && isNew:
			return nil, false, err // a later slot would fare no better
		case err != nil:
			if files.Exists(candidate.path) {
				s.leaveAlone(candidate.path, err)
			}
		case !locked:
			alone = false
		default:
			free = s.appendIfUsable(free, candidate, sound)
		}
	}
}

// appendIfUsable reads a locked slot, and lets it go if a save would destroy what it holds.
func (s *Store) appendIfUsable(free []slot, candidate slot, sound func(path string, work Work) error) []slot {
	if !files.Exists(candidate.path) {
		return append(free, candidate)
	}
	work, replaceable := load(s, candidate.path, func(work Work) error { return sound(candidate.path, work) })
	if !replaceable {
		candidate.release()
		return free
	}
	candidate.precious = work.isPrecious()
	return append(free, candidate)
}

// release frees a slot that was only looked at.
func (s slot) release() {
	_ = s.lock.Unlock() // at worst it stays taken until this copy ends
}

// byNeed puts unsaved work first, and then the latest.
func byNeed(a, b slot) int {
	switch {
	case a.precious == b.precious:
		return cmp.Compare(files.StampOf(b.path).Modified, files.StampOf(a.path).Modified)
	case a.precious:
		return -1
	default:
		return 1
	}
}
