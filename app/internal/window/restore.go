package window

import (
	"math"
	"slices"
	"strings"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/session"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
)

// snapshot returns a function, for any goroutine, that gives the tab as it is now.
func (t *tab[P]) snapshot() func() session.Tab {
	cases := t.doc.Cases()
	stored := session.Tab{
		Source: t.source(), Modified: t.doc.IsModified(), Selected: t.doc.Selected(), Playing: t.isPlaying(), Layout: t.answer.layout,
	}
	return func() session.Tab {
		stored.Input, stored.Marks = string(solvers.InputFile(t.kind, cases)), map[int]solvers.Marks{}
		for i, c := range cases {
			if c.Marks != "" {
				stored.Marks[i] = c.Marks
			}
		}
		return stored
	}
}

// prepareRestore reads a stored tab, and returns what puts it in place.
func (t *tab[P]) prepareRestore(stored session.Tab) (func(), error) {
	lines := solvers.NewLinesUpTo(strings.NewReader(stored.Input), math.MaxInt64-1) // pasting can pass a file's limit
	lines.Drafts = true
	cases, err := solvers.ReadAll(t.kind, lines)
	for i := range cases {
		cases[i].Marks = stored.Marks[i]
	}
	return func() {
		t.load(cases, stored.Source, stored.Modified)
		t.doc.Select(stored.Selected)
		if slices.Contains(t.traits().Layouts, stored.Layout) {
			t.answer.layout = stored.Layout
		}
		if stored.Playing && slices.Contains(t.board.Modes(), widgets.Play) {
			t.SetMode(widgets.Play)
		}
		if t.hasChangedOnDisk() {
			t.w.status.notify(doubt, words.Say("{file} has changed on disk. Open it again to see that.", t.fileName()))
		}
	}, err
}

func (t *tab[P]) hasChangedOnDisk() bool {
	onDisk := files.StampOf(t.source().Path)
	return onDisk != t.source().Stamp && onDisk != files.Stamp{}
}
