package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"puzzlebench/app/internal/core/crash"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers/words"
)

const ownerOnly fs.FileMode = 0o700

// A Store is one running copy's place in the user's storage. Each copy locks a
// numbered slot for its work, so two cannot write over each other's.
type Store struct {
	// Settings are as they were found, or zero.
	Settings Settings
	// Troubles tells of files that could not be used.
	Troubles []words.Message
	// MoreWork says that another slot has unsaved work, and no copy running.
	MoreWork bool

	folder        string
	games         gameSet // as they were found
	slot          slot
	leaveSettings bool // their file could not be read, so it must not be replaced
}

// Open takes the free slot to restore: one with unsaved work if there is any,
// and of those the latest. It returns what read made of that slot's work, or
// zero if it has none. Work that read refuses is set aside.
//
// Even after an error there is a store. Each save then tries to take a new slot.
func Open[T any](folder string, read func(Work) (T, error)) (_ *Store, found T, _ error) {
	s := &Store{folder: folder}
	if err := s.makeFolder(); err != nil {
		return s, found, err
	}
	byPath := map[string]T{}
	free, alone, err := s.lockFreeSlots(func(path string, work Work) error {
		made, err := crash.Catch(func() (T, error) { return read(work) })
		if err == nil {
			byPath[path] = made
		}
		return err
	})
	if err != nil {
		return s, found, files.Explain(err)
	}
	if alone {
		files.RemoveLeftovers(folder)
	}
	slices.SortStableFunc(free, byNeed)
	s.slot = free[0]
	for _, other := range free[1:] {
		s.MoreWork = s.MoreWork || other.precious
		other.release()
	}
	settings, replaceable := load(s, s.settingsPath(), decodeSettings)
	s.Settings = settings
	s.leaveSettings = !replaceable
	s.games, _ = load(s, s.gamesPath(), decodeGames) // each save reads them again, and fails if it cannot
	return s, byPath[s.slot.path], nil
}

func (s *Store) makeFolder() error {
	if s.folder == "" {
		return words.Say("the system names no folder for a program's settings")
	}
	return files.Explain(os.MkdirAll(s.folder, ownerOnly))
}

const settingsName = "settings.json"

func (s *Store) settingsPath() string { return filepath.Join(s.folder, settingsName) }

// StoredTheme returns the chosen theme, which is needed before a store can be
// opened. It is empty if the settings cannot be read, which [Open] tells of.
func StoredTheme(folder string) string {
	var settings Settings
	text, err := os.ReadFile(filepath.Join(folder, settingsName))
	if folder == "" || err != nil || json.Unmarshal(text, &settings) != nil {
		return ""
	}
	return settings.Theme
}

// load reads a file of the store, and reports whether a save may replace it.
// One that is damaged is moved out of the way. One that cannot be read may
// well be sound, and stays as it is.
func load[T Work | Settings | gameSet](s *Store, path string, decode func([]byte) (T, error)) (_ T, replaceable bool) {
	var none T
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return none, true
	}
	if err != nil {
		s.leaveAlone(path, err)
		return none, false
	}
	value, err := decode(text)
	if err == nil {
		return value, true
	}
	if err := s.setAside(path, errors.Is(err, errNewer)); err != nil {
		s.leaveAlone(path, err)
		return none, false
	}
	return none, true
}

func (s *Store) setAside(path string, isNewer bool) error {
	aside := path + time.Now().Format(".20060102-150405.000000.kept")
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	trouble := words.Say("{file} is damaged. It has been set aside as {aside}.", filepath.Base(path), aside)
	if isNewer {
		trouble = words.Say("{file} is from a newer version of Puzzlebench. It has been set aside as {aside}.", filepath.Base(path), aside)
	}
	s.Troubles = append(s.Troubles, trouble)
	return nil
}

// leaveAlone tells the user of a file that this run does without.
func (s *Store) leaveAlone(path string, cause error) {
	s.Troubles = append(s.Troubles,
		words.Say("{file} cannot be used: {cause}. It is left as it is, and nothing will be saved to it.", path, words.Of(files.Explain(cause))))
}

// SaveWork replaces the work in this copy's slot.
func (s *Store) SaveWork(work Work) error {
	if err := s.keepSlot(); err != nil {
		return err
	}
	work.Version = workVersion
	return save(s.slot.path, work.withPaths(escapePath))
}

// SaveSettings makes this copy's edits to the settings that are stored now, so
// that those of other copies stay. If none are stored, it stores own. It does
// nothing if their file could not be read, of which Troubles has told.
func (s *Store) SaveSettings(own Settings, edits []Edit) error {
	if s.leaveSettings {
		return nil
	}
	unlock, _ := s.lock("settings.lock") // saving without the lock is better than not saving
	defer unlock()

	text, err := os.ReadFile(s.settingsPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return files.Explain(err)
	}
	settings, err := decodeSettings(text)
	if errors.Is(err, errNewer) {
		return nil // a newer copy is running, and they are its own now
	}
	if err != nil {
		settings = own
	}
	for _, edit := range edits {
		edit(&settings)
	}
	settings.Version = settingsVersion
	return save(s.settingsPath(), settings.withPaths(escapePath))
}

// lock keeps other copies from saving at the same moment.
func (s *Store) lock(name string) (unlock func(), locked bool) {
	const patience, pause = time.Second, 5 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(s.folder, name))
	locked, _ = lock.TryLockContext(ctx, pause)
	return func() { _ = lock.Unlock() }, locked
}

func save[T Work | Settings | gamesFile](path string, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return files.SaveOwn(path, append(text, '\n'))
}

// Close frees the slot. The system does the same for a copy that is killed.
func (s *Store) Close() error {
	if s.slot.lock == nil {
		return nil
	}
	return s.slot.lock.Unlock()
}
