package store

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"
)

// JSON holds only Unicode, but a file's name may be any bytes. Such a path is
// stored percent-encoded after this mark, with which no real path starts.
const escapeMark = "\x00"

func escapePath(path string) string {
	if utf8.ValidString(path) {
		return path
	}
	return escapeMark + url.PathEscape(path)
}

func unescapePath(stored string) string {
	escaped, isEscaped := strings.CutPrefix(stored, escapeMark)
	if path, err := url.PathUnescape(escaped); isEscaped && err == nil {
		return path
	}
	return stored
}

// withPaths returns a copy in which every path is converted.
func (w Work) withPaths(convert func(string) string) Work {
	w.Tabs = maps.Clone(w.Tabs)
	for kind, tab := range w.Tabs {
		w.Tabs[kind] = tab.withPaths(convert)
	}
	return w
}

func (t Tab) withPaths(convert func(string) string) Tab {
	t.Files = slices.Clone(t.Files)
	for i, file := range t.Files {
		t.Files[i].Path = convert(file.Path)
	}
	if t.Guest != nil {
		t.Guest = new(t.Guest.withPaths(convert))
	}
	return t
}

// withPaths returns a copy in which every path is converted.
func (s Settings) withPaths(convert func(string) string) Settings {
	s.Folder = convert(s.Folder)
	s.Recent = slices.Clone(s.Recent)
	for i, path := range s.Recent {
		s.Recent[i] = convert(path)
	}
	s.Programs = maps.Clone(s.Programs)
	for kind, program := range s.Programs {
		program.Source = convert(program.Source)
		program.Command = convert(program.Command)
		program.Folder = convert(program.Folder)
		s.Programs[kind] = program
	}
	return s
}
