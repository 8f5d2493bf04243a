package desk

import (
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/filing"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A tab is a [tasks.Workspace] with its puzzle's type hidden.
type tab interface {
	Traits() solvers.Traits
	Menus() tasks.Menus
	SetInFront(inFront bool)
	SetAway(away bool)
	PreferencesChanged()
	Sources() []document.Source
	FileLabel() words.Message
	HasWorkToLose() bool
	WhenDiscardable(then func())

	Snapshot() func() store.Tab
	PrepareRestore(stored store.Tab) (restore func(), err error)

	ChecksOutputs() bool
	ExpectsOutput(in filing.Input, then func(expected bool))
	TakeOutput(in filing.Input)
	Close()

	newList() fileList
	// reviewPicture reports false if the tab's kind is not read from pictures.
	reviewPicture(path string, then func()) bool

	// recognizes and read may be called from any goroutine.
	recognizes(line solvers.Line) bool
	read(lines *solvers.Lines) (reading, error)
}

// A reading is cases that have been read for a tab, and not yet given to it.
type reading struct {
	tab      tab
	count    int
	foreign  string
	warnings []*solvers.LineError
	more     *solvers.LineError    // where cases go on after the end mark, or nil
	open     func(document.Source) // in place of the tab's cases
	paste    func()
}

type typedTab[P comparable] struct{ *tasks.Workspace[P] }

func (t typedTab[P]) recognizes(line solvers.Line) bool { return t.Kind.Recognizes(line) }

// formatOf names the format that was read, unless it is the judge's, which Save may write over.
func formatOf(lines *solvers.Lines) string {
	if lines.Foreign == "" && lines.Loose {
		return "plain"
	}
	return lines.Foreign
}

func (t typedTab[P]) read(lines *solvers.Lines) (reading, error) {
	cases, err := solvers.ReadAll(t.Kind, lines)
	if err != nil {
		return reading{}, err
	}
	// A puzzle from a player's site is likely to be meant for playing, and an
	// answer once seen cannot be covered again.
	prepare := func() {
		t.BringToFront()
		if lines.Foreign != "" {
			t.SetMode(workspace.Play)
		}
	}
	return reading{
		tab: t, count: len(cases), foreign: formatOf(lines), warnings: lines.Warnings, more: lines.MoreCases,
		open: func(source document.Source) {
			prepare()
			// A judge stops at the end mark, so after reading on the disk does not hold these cases.
			t.Load(document.File[P]{Source: source, Cases: cases, Modified: slices.Contains(source.Guesses, solvers.ReadOn)})
		},
		paste: func() {
			prepare()
			t.Paste(cases)
		},
	}, nil
}
