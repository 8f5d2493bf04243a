package store

import (
	"maps"
	"path/filepath"
	"slices"
)

const mostRecent = 10

// Preferences are the settings while the window is open. The zero value is ready to use.
type Preferences struct {
	// OnChanged, unless nil, is called after a change that may show in the window.
	OnChanged func()

	settings Settings
	save     func(Edit) // nil until an autosaver looks after them
}

// An Edit changes some settings. It is made again on those that are stored, which
// another window may have changed, so it must set a value and not toggle one.
type Edit func(*Settings)

// Get returns the settings as they are now.
func (p *Preferences) Get() Settings { return p.settings }

// Change edits the settings, and has them saved and shown.
func (p *Preferences) Change(edit Edit) {
	p.changeUnseen(edit)
	if p.OnChanged != nil {
		p.OnChanged()
	}
}

func (p *Preferences) changeUnseen(edit Edit) {
	edit(&p.settings)
	if p.save != nil {
		p.save(edit)
	}
}

// RememberSize keeps the window's size for the next start.
func (p *Preferences) RememberSize(width, height float32) {
	if width != p.settings.Width || height != p.settings.Height {
		p.changeUnseen(func(s *Settings) { s.Width, s.Height = width, height })
	}
}

// RememberFolder has the next file dialog start beside a file.
func (p *Preferences) RememberFolder(path string) {
	p.changeUnseen(func(s *Settings) { s.Folder = filepath.Dir(path) })
}

// RememberProgram keeps the program that was last tested on a kind of puzzle.
func (p *Preferences) RememberProgram(kind string, program Program) {
	p.Change(func(s *Settings) { s.Programs = with(s.Programs, kind, program) })
}

// RememberGame keeps the level and size that a kind of puzzle was last made at.
func (p *Preferences) RememberGame(kind string, game Game) {
	p.changeUnseen(func(s *Settings) { s.Games = with(s.Games, kind, game) })
}

// SwitchAid switches one of a board's aids on or off.
func (p *Preferences) SwitchAid(name string, on bool) {
	p.Change(func(s *Settings) { s.Aids = with(s.Aids, name, on) })
}

// with sets an entry in a copy of a map, since a save under way may be reading the old one.
func with[T any](old map[string]T, key string, value T) map[string]T {
	changed := map[string]T{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

// RememberFile puts an input file first among the recent ones.
func (p *Preferences) RememberFile(path string) {
	p.RememberFolder(path)
	p.Change(func(s *Settings) {
		// A new list, since a save under way may be reading the old one.
		others := slices.DeleteFunc(slices.Clone(s.Recent), func(other string) bool { return other == path })
		recent := slices.Insert(others, 0, path)
		s.Recent = recent[:min(len(recent), mostRecent)]
	})
}
