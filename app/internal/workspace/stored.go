package workspace

import (
	"math"
	"slices"
	"strings"

	"puzzlebench/app/internal/session"
	"puzzlebench/solvers"
)

// Snapshot returns a function, for any goroutine, that gives the tab as it is now.
func (w *Workspace[P]) Snapshot() func() session.Tab {
	cases := w.Doc.Cases()
	stored := session.Tab{
		Source: w.Source(), Modified: w.Doc.IsModified(), Selected: w.Doc.Selected(),
		Playing: w.IsPlaying(), Layout: w.layout,
	}
	return func() session.Tab {
		stored.Input = string(solvers.InputFile(w.Kind, cases))
		stored.Marks = map[int]solvers.Marks{}
		for i, c := range cases {
			if c.Marks != "" {
				stored.Marks[i] = c.Marks
			}
		}
		return stored
	}
}

// PrepareRestore reads a stored tab, and returns what puts it in place.
func (w *Workspace[P]) PrepareRestore(stored session.Tab) (restore func(), err error) {
	const noLimit = math.MaxInt64 - 1 // pasting can take a tab past the limit of a file
	lines := solvers.NewLinesUpTo(strings.NewReader(stored.Input), noLimit)
	lines.Drafts = true
	cases, err := solvers.ReadAll(w.Kind, lines)
	if err != nil {
		return nil, err
	}
	for i := range cases {
		cases[i].Marks = stored.Marks[i]
	}
	return func() {
		if slices.Contains(w.Traits().Layouts, stored.Layout) {
			w.layout = stored.Layout
		}
		if stored.Playing {
			w.SetMode(Play)
		}
		w.Load(cases, stored.Source, stored.Modified)
		w.Doc.Select(stored.Selected)
	}, nil
}
