package desk

import (
	"slices"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature/scan"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/tab"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// An anyTab is a [tab.Tab] with its puzzle's type hidden.
type anyTab interface {
	Menus() tab.Menus
	Snapshot() func() store.Tab
	PrepareRestore(stored store.Tab) (restore func(), err error)
	Close()

	traits() solvers.Traits
	sources() []document.Source
	fileLabel() words.Message
	bringToFront()
	setInFront(inFront bool)
	setAway(away bool)
	catchUp()
	redraw()
	hasWorkToLose() bool
	whenDiscardable(then func())
	expectsOutput(in files.Input, then func(expected bool))
	checkOutput(in files.Input)
	runSource(path string)
	offerSource(path string)
	newList() fileList
	// reviewPicture reports false if the tab's kind is not read from pictures.
	reviewPicture(source scan.Source, then func()) bool

	// These may be called from any goroutine.
	answerShare(output batch.Output) float64
	recognizes(line solvers.Line) bool
	read(lines *solvers.Lines) (reading, error)
}

// A reading is cases that have been read for a tab, and not yet given to it.
type reading struct {
	tab      anyTab
	count    int
	foreign  string
	warnings []*solvers.LineError
	more     *solvers.LineError    // where cases go on after the end mark, or nil
	open     func(document.Source) // in place of the tab's cases
	paste    func()
}

type typedTab[P comparable] struct{ *tab.Tab[P] }

func (t typedTab[P]) traits() solvers.Traits      { return t.State.Traits() }
func (t typedTab[P]) fileLabel() words.Message    { return t.State.FileLabel(t.State.Doc.Selected()) }
func (t typedTab[P]) bringToFront()               { t.BringToFront() }
func (t typedTab[P]) setInFront(inFront bool)     { t.State.SetInFront(inFront) }
func (t typedTab[P]) setAway(away bool)           { t.Game.SetAway(away) }
func (t typedTab[P]) catchUp()                    { t.Game.CatchUp() }
func (t typedTab[P]) redraw()                     { t.State.Changed() }
func (t typedTab[P]) hasWorkToLose() bool         { return t.Saver.HasWorkToLose() }
func (t typedTab[P]) whenDiscardable(then func()) { t.Saver.WhenDiscardable(then) }
func (t typedTab[P]) checkOutput(in files.Input)  { t.Check.Take(in) }
func (t typedTab[P]) runSource(path string)       { t.Run.Take(path) }
func (t typedTab[P]) offerSource(path string)     { t.Run.Offer(path) }

func (t typedTab[P]) expectsOutput(in files.Input, then func(expected bool)) {
	t.Check.Expects(in, then)
}

func (t typedTab[P]) sources() (sources []document.Source) {
	open := t.State.Doc.Files()
	if t.State.Doc.HasGuest() {
		open = append(open, t.State.Doc.Own().Files()...)
	}
	for _, file := range open {
		sources = append(sources, file.Source)
	}
	return sources
}

func (t typedTab[P]) answerShare(output batch.Output) float64 {
	return batch.AnswerShare(t.State.Kind, output)
}

func (t typedTab[P]) recognizes(line solvers.Line) bool { return t.State.Kind.Recognizes(line) }

// formatOf names the format that was read, unless it is the judge's, which Save may write over.
func formatOf(lines *solvers.Lines) string {
	if lines.Foreign == "" && lines.Loose {
		return "plain"
	}
	return lines.Foreign
}

func (t typedTab[P]) read(lines *solvers.Lines) (reading, error) {
	cases, err := solvers.ReadAll(t.State.Kind, lines)
	if err != nil {
		return reading{}, err
	}
	// A puzzle from a player's site is likely to be meant for playing, and an
	// answer once seen cannot be covered again.
	isToPlay := lines.Foreign != ""
	return reading{
		tab: t, count: len(cases), foreign: formatOf(lines), warnings: lines.Warnings, more: lines.MoreCases,
		open: func(source document.Source) {
			t.BringToFront()
			t.State.Games.Refresh()
			// A judge stops at the end mark, so after reading on the disk does not hold these cases.
			t.State.Doc.Load(document.File[P]{Source: source, Cases: cases, Modified: slices.Contains(source.Guesses, solvers.ReadOn)})
			if isToPlay {
				t.State.SetMode(scene.Play)
				t.State.CoverCases(t.State.Doc.WholeSpan())
				t.Game.PreferKept()
			}
		},
		paste: func() {
			t.BringToFront()
			if isToPlay {
				t.Game.Bring(cases)
			} else {
				t.Game.AtOwnFile(func() { t.Editor.TakePasted(cases) })
			}
		},
	}, nil
}
