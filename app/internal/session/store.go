package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers/words"
)

// A Store is one running copy's place in the user's storage. Each copy locks a
// numbered slot for its work, so two cannot write over each other's.
type Store struct {
	// Settings are as they were found, or zero.
	Settings Settings
	// Troubles tells of files that had to be set aside.
	Troubles []words.Message
	// MoreWork says that another slot has unsaved work, and no copy running.
	MoreWork bool

	folder string
	slot   slot
}

type slot struct {
	path string
	lock *flock.Flock
	work Work
}

// Open takes the free slot that most needs to come back: one with unsaved work,
// and of those the latest. It returns what read made of that slot's work, or
// zero if it has none. Work that read refuses is set aside.
func Open[T any](folder string, read func(Work) (T, error)) (_ *Store, found T, _ error) {
	if folder == "" {
		return nil, found, words.Say("the system names no folder for a program's settings")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, found, err
	}
	s := &Store{folder: folder}
	free, err := s.lockFreeSlots()
	if err != nil {
		return nil, found, err
	}
	byPath := map[string]T{}
	for i, candidate := range free {
		free[i].work, err = load(s, candidate.path, func(work Work) error {
			made, err := read(work)
			if err == nil {
				byPath[candidate.path] = made
			}
			return err
		})
		if err != nil {
			return nil, found, err
		}
	}
	rank := func(candidate slot) int {
		if candidate.work.isPrecious() {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(free, func(a, b slot) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(files.StampOf(b.path).Modified, files.StampOf(a.path).Modified))
	})
	s.slot = slot{path: free[0].path, lock: free[0].lock}
	for _, other := range free[1:] {
		s.MoreWork = s.MoreWork || other.work.isPrecious()
		err = errors.Join(err, other.lock.Unlock())
	}
	if err == nil {
		s.Settings, err = load(s, s.settingsPath(), func(Settings) error { return nil })
	}
	return s, byPath[s.slot.path], err
}

// lockFreeSlots returns every slot that has been used and is free, or else a new one.
func (s *Store) lockFreeSlots() (free []slot, err error) {
	for number := 1; ; number++ {
		name := filepath.Join(s.folder, fmt.Sprintf("autosave-%d", number))
		isNew := files.StampOf(name+".lock") == files.Stamp{} && files.StampOf(name+".json") == files.Stamp{}
		if isNew && len(free) > 0 {
			return free, nil
		}
		lock := flock.New(name + ".lock")
		if locked, err := lock.TryLock(); err != nil {
			return nil, err
		} else if locked {
			free = append(free, slot{path: name + ".json", lock: lock})
		}
	}
}

func (s *Store) settingsPath() string { return filepath.Join(s.folder, "settings.json") }

// load reads a file of the store. One that cannot be used is moved out of the
// way of the next save, and only failing to do that is an error.
func load[T Work | Settings](s *Store, path string, sound func(T) error) (value T, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return value, nil
	}
	var head struct{ Version int }
	if err == nil && json.Unmarshal(text, &head) == nil && head.Version == version && json.Unmarshal(text, &value) == nil && sound(value) == nil {
		return value, nil
	}
	aside := path + time.Now().Format(".20060102-150405.000000.kept")
	trouble := words.Say("{file} is damaged. It has been set aside as {aside}.", filepath.Base(path), aside)
	if head.Version > version {
		trouble = words.Say("{file} is from a newer version of Puzzlebench. It has been set aside as {aside}.", filepath.Base(path), aside)
	}
	s.Troubles = append(s.Troubles, trouble)
	var none T
	return none, os.Rename(path, aside)
}

// SaveWork replaces the work in this copy's slot.
func (s *Store) SaveWork(work Work) error {
	work.Version = version
	return save(s.slot.path, work)
}

// SaveSettings replaces the settings, which all copies share.
func (s *Store) SaveSettings(settings Settings) error {
	settings.Version = version
	return save(s.settingsPath(), settings)
}

func save[T Work | Settings](path string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return files.Save(path, append(text, '\n'))
}

// Close frees the slot. The system does the same for a copy that is killed.
func (s *Store) Close() error { return s.slot.lock.Unlock() }
