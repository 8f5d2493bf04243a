// Package session keeps the user's work and settings between runs, in the
// format that docs/formats.md describes.
package session

import (
	"puzzlebench/app/internal/document"
	"puzzlebench/solvers"
)

// version is that of both files. A change that an older release would misread
// needs a new number, and a migration from each earlier one.
const version = 1

// Work is the state of all tabs.
type Work struct {
	Version int            `json:"version"`
	Front   string         `json:"front"`
	Tabs    map[string]Tab `json:"tabs"` // by kind
}

// A Tab is one open file.
type Tab struct {
	Input    string                `json:"input"`           // all cases, in the judge's format
	Marks    map[int]solvers.Marks `json:"marks,omitempty"` // by case, from 0
	Source   document.Source       `json:"source,omitzero"`
	Modified bool                  `json:"modified,omitempty"`
	Selected int                   `json:"selected,omitempty"`
	Playing  bool                  `json:"playing,omitempty"`
	Layout   solvers.Layout        `json:"layout,omitempty"`
}

// isPrecious reports whether the work holds anything that is in no other file.
func (w Work) isPrecious() bool {
	for _, tab := range w.Tabs {
		if tab.Modified || len(tab.Marks) > 0 {
			return true
		}
	}
	return false
}

// Settings are the user's choices.
type Settings struct {
	Version int    `json:"version"`
	Theme   string `json:"theme,omitempty"`
	// HideAnswer covers the answer in Enter too.
	HideAnswer bool     `json:"hideAnswer,omitempty"`
	Unaided    bool     `json:"unaided,omitempty"`
	Width      float32  `json:"width,omitempty"`
	Height     float32  `json:"height,omitempty"`
	Folder     string   `json:"folder,omitempty"`
	Recent     []string `json:"recent,omitempty"`
}
