// Package store keeps the user's work and settings between runs, in the
// format that docs/stored-data.md describes.
package store

import (
	"maps"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

// The versions of the files. A change that an older release would misread
// needs a new number, and a migration from each earlier one.
const (
	firstVersion    = 1
	workVersion     = 3
	settingsVersion = 1
	gamesVersion    = 1
)

// Work is the state of all tabs.
type Work struct {
	Version int            `json:"version"`
	Front   string         `json:"front"`
	Tabs    map[string]Tab `json:"tabs"` // by kind
}

// A Tab is a list of open files.
type Tab struct {
	Files    []File         `json:"files"`
	Cases    map[int]Case   `json:"cases,omitempty"` // from 0, through all files; only those with something to keep
	Selected int            `json:"selected,omitempty"`
	Mode     string         `json:"mode,omitempty"`
	Layout   solvers.Layout `json:"layout,omitempty"`
	Symmetry string         `json:"symmetry,omitempty"` // that a setter keeps
	// Guest is what is being played in front of the files. It has only files, cases, a selection and a mode.
	Guest *Tab `json:"guest,omitempty"`
}

// A Case is what is kept of a case besides its puzzle.
type Case struct {
	Marks   solvers.Marks   `json:"marks,omitempty"`
	Trials  []solvers.Marks `json:"trials,omitempty"`  // the positions at which nested trials began
	Seconds int             `json:"seconds,omitempty"` // on the Play timer
	Hints   int             `json:"hints,omitempty"`
	Played  int64           `json:"played,omitempty"` // that of the kept game with these marks
	Covered bool            `json:"covered,omitempty"`

	Solution solvers.Marks `json:"solution,omitempty"` // that a setter drew
	Locked   solvers.Marks `json:"locked,omitempty"`   // the clues that a setter keeps
}

// A File is one that is open.
type File struct {
	Path     string      `json:"path,omitempty"`
	Stamp    files.Stamp `json:"stamp,omitzero"`
	Foreign  string      `json:"foreign,omitempty"`
	Guesses  []string    `json:"guesses,omitempty"`
	Input    string      `json:"input"` // its cases as they are now, in the judge's format
	Modified bool        `json:"modified,omitempty"`
}

// IsZero reports whether there is nothing to keep.
func (c Case) IsZero() bool { return c.Seconds == 0 && c.Hints == 0 && !c.Covered && !c.isPrecious() }

func (c Case) isPrecious() bool {
	return c.Marks != "" || len(c.Trials) > 0 || c.Solution != "" || c.Locked != ""
}

// isPrecious reports whether the work holds anything that is in no other file.
func (w Work) isPrecious() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(w.Tabs)), Tab.isPrecious)
}

func (t Tab) isPrecious() bool {
	return slices.ContainsFunc(t.Files, func(file File) bool { return file.Modified }) ||
		slices.ContainsFunc(slices.Collect(maps.Values(t.Cases)), Case.isPrecious) ||
		t.Guest != nil && t.Guest.isPrecious()
}

// Settings are the user's choices.
type Settings struct {
	Version int    `json:"version"`
	Theme   string `json:"theme,omitempty"`
	// HideAnswer covers the answer in Enter too.
	HideAnswer bool     `json:"hideAnswer,omitempty"`
	HideTimer  bool     `json:"hideTimer,omitempty"`
	Unaided    bool     `json:"unaided,omitempty"`
	Width      float32  `json:"width,omitempty"`
	Height     float32  `json:"height,omitempty"`
	Folder     string   `json:"folder,omitempty"`
	Recent     []string `json:"recent,omitempty"`
	// Aids says whether each aid that the user has switched is on, by its name.
	Aids map[string]bool `json:"aids,omitempty"`
	// Games are the sorts of puzzle last made for playing, by the name of their kind.
	Games map[string]Game `json:"games,omitempty"`
	// Programs are those last tested, by the name of their puzzle.
	Programs map[string]Program `json:"programs,omitempty"`
}

// A Game is the level, size and symmetry of a new puzzle.
type Game struct {
	Level    string `json:"level"`
	Rows     int    `json:"rows,omitempty"`
	Cols     int    `json:"cols,omitempty"`
	Symmetry string `json:"symmetry,omitempty"`
}

// A Program is one of the user's own, with how it is to be tested.
type Program struct {
	Source     string  `json:"source,omitempty"` // a file to build, in place of running the command
	Command    string  `json:"command"`
	Folder     string  `json:"folder"`
	Seconds    float64 `json:"seconds"` // the time limit of a test
	OnOpenFile bool    `json:"onOpenFile,omitempty"`
}
