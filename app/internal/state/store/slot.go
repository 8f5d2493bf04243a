package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"puzzlebench/app/internal/core/files"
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
		isNew := candidate.isNew()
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
	work, replaceable := load(s, candidate.path, func(text []byte) (Work, error) {
		work, err := decodeWork(text)
		if err != nil {
			return work, err
		}
		return work, sound(candidate.path, work)
	})
	if !replaceable {
		candidate.release()
		return free
	}
	candidate.precious = work.isPrecious()
	return append(free, candidate)
}

// keepSlot takes a new slot if this copy has none, or if its lock has gone with the folder.
func (s *Store) keepSlot() error {
	if s.slot.isHeld() {
		return nil
	}
	if err := s.makeFolder(); err != nil {
		return err
	}
	for number := 1; ; number++ {
		candidate := s.slotNumber(number)
		if !candidate.isNew() {
			continue
		}
		locked, err := candidate.lock.TryLock()
		if err != nil {
			return files.Explain(err)
		}
		if locked {
			_ = s.Close() // the old lock guards nothing now
			s.slot = candidate
			return nil
		}
	}
}

func (s slot) isNew() bool { return !files.Exists(s.path) && !files.Exists(s.lock.Path()) }

// isHeld reports whether the file that this copy has locked is still the one that others would lock.
func (s slot) isHeld() bool {
	if s.lock == nil {
		return false
	}
	held, heldErr := s.lock.Stat()
	onDisk, onDiskErr := os.Stat(s.lock.Path())
	return heldErr == nil && onDiskErr == nil && os.SameFile(held, onDisk)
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
