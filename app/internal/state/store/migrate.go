package store

import (
	"encoding/json"

	"puzzlebench/solvers"
)

// oldWork is an autosave of version 1 or 2. There a tab is either one file, or
// a list in which every case has a file.
type oldWork struct {
	Front string
	Tabs  map[string]oldTab
}

type oldTab struct {
	Input    string
	Source   File
	Modified bool
	Selected int
	Playing  bool
	Layout   solvers.Layout
	Marks    map[int]solvers.Marks // version 1 only
	Cases    map[int]oldCase       // version 2 only
}

type oldCase struct {
	Case
	File File
}

// migrate reads an autosave of an earlier version.
func migrate(text []byte) (Work, error) {
	var old oldWork
	if err := json.Unmarshal(text, &old); err != nil {
		return Work{}, err
	}
	work := Work{Front: old.Front, Tabs: map[string]Tab{}}
	for kind, tab := range old.Tabs {
		work.Tabs[kind] = tab.migrated()
	}
	return work, nil
}

func (old oldTab) migrated() Tab {
	tab := Tab{Files: old.files(), Cases: map[int]Case{}, Selected: old.Selected, Layout: old.Layout}
	if old.Playing {
		tab.Mode = "play"
	}
	for i, marks := range old.Marks {
		tab.Cases[i] = Case{Marks: marks}
	}
	for i, record := range old.Cases {
		tab.Cases[i] = record.Case
	}
	return tab
}

func (old oldTab) files() []File {
	if old.Cases[0].File.Path == "" {
		file := old.Source
		file.Input = old.Input
		file.Modified = old.Modified
		return []File{file}
	}
	list := make([]File, len(old.Cases))
	for i := range list {
		list[i] = old.Cases[i].File
	}
	return list
}
