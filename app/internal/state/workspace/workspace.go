// Package workspace holds one tab's state, with no Fyne in it: the document,
// the mode, the pane in front, and what has been found out about the selected
// case. From those it derives the board's scene, the cards and the actions.
//
// A gesture calls the workspace, the workspace says that it changed, and the
// views redraw from it.
package workspace

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/check"
	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/app/internal/state/workspace/setting"
	"puzzlebench/app/internal/state/workspace/steps"
	"puzzlebench/app/internal/state/workspace/testrun"
	"puzzlebench/resources/examples"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Listeners hear from a workspace. None of them is nil.
type Listeners struct {
	// OnChanged is called when anything that is shown may have changed.
	OnChanged func()
	// OnProgress is called when only cases other than the selected one have been solved.
	OnProgress func()
	// OnTick is called when only the timer has moved on.
	OnTick func()
	// OnWorkChanged is called after a change that the autosave keeps.
	OnWorkChanged func()
	// OnFocusBoard and OnFocusPane ask for the keyboard to go to the board, or to the pane in front.
	OnFocusBoard, OnFocusPane func()
}

// A Workspace belongs to the window's goroutine.
type Workspace[P comparable] struct {
	Listeners
	Kind        solvers.Kind[P]
	Doc         *document.Document[P]
	Preferences *store.Preferences
	Check       *check.Check[P]
	Run         *testrun.Run[P]
	Setting     *setting.Setting[P]
	Steps       *steps.Steps[P]
	Hint        *play.Hint[P]

	inFront  bool
	modes    []Mode
	aids     []play.Aid
	mode     Mode
	pane     Pane
	layout   solvers.Layout
	findings *findings[P]
	game     game[P]
	typed    typedInput[P]
	pasted   pasted[P]
}

// New returns a workspace that holds the kind's first example.
func New[P comparable](kind solvers.Kind[P], preferences *store.Preferences, post job.Post) *Workspace[P] {
	ignore := func() {}
	w := &Workspace[P]{
		Listeners: Listeners{OnChanged: ignore, OnProgress: ignore, OnTick: ignore, OnWorkChanged: ignore, OnFocusBoard: ignore, OnFocusPane: ignore},
		Kind:      kind, Preferences: preferences, Doc: document.New(kind, post),
		modes: []Mode{Enter}, layout: kind.Traits().Layouts[0],
	}
	checker, _ := kind.(solvers.Checker[P])
	explainer, _ := kind.(solvers.Explainer[P])
	w.Check = check.New(w.Doc, checker, post, w.changed)
	w.Run = testrun.New(w.Doc, kind, post, w.changed)
	w.Setting = setting.New(w.Doc, kind, post, w.workChanged)
	w.Steps = steps.New(w.Doc, explainer, post, w.changed)
	w.Hint = play.NewHint(w.Doc, w.changed)
	w.game.timer = play.NewTimer(post, func() { w.OnTick() }, func() { w.OnWorkChanged() })
	w.game.standings = play.NewStandings(w.Doc, kind, post, func() { w.OnProgress() })
	w.findings = newFindings(w.Doc, kind, post, w.changed)

	w.Doc.Load(document.File[P]{Cases: w.parseExample(w.examples()[0])})
	w.Doc.OnChanged = w.workChanged
	w.Doc.OnSolving = w.changed
	w.Doc.OnProgress = func() { w.OnProgress() }
	return w
}

// changed brings the derived state up to date, and tells the views.
func (w *Workspace[P]) changed() {
	w.followTyping()
	w.followHint()
	w.followGame()
	w.followSteps()
	w.Setting.Follow(w.inFront && w.mode == Paint && !w.Doc.IsStopped())
	w.Run.Follow()
	if w.inFront { // a tab at the back costs nothing
		w.findings.follow()
		w.Check.Follow()
	}
	w.OnChanged()
}

func (w *Workspace[P]) followHint() {
	if w.IsPlaying() {
		w.Hint.Follow()
	} else {
		w.Hint.End()
	}
}

func (w *Workspace[P]) followSteps() {
	if w.inFront && w.pane == StepsPane && !w.IsCovered() && !w.Doc.IsStopped() {
		w.Steps.Follow()
	} else {
		w.Steps.Leave()
	}
}

// workChanged is changed for what the autosave keeps.
func (w *Workspace[P]) workChanged() {
	w.changed()
	w.OnWorkChanged()
}

// PreferencesChanged follows a change of the preferences.
func (w *Workspace[P]) PreferencesChanged() { w.changed() }

// SetInFront says whether the tab is the one that the user sees.
func (w *Workspace[P]) SetInFront(inFront bool) {
	w.inFront = inFront
	w.changed()
	if inFront {
		w.OnFocusBoard()
	}
}

// IsInFront reports whether the tab is the one that the user sees.
func (w *Workspace[P]) IsInFront() bool { return w.inFront }

// Traits describes the kind of puzzle.
func (w *Workspace[P]) Traits() solvers.Traits { return w.Kind.Traits() }

// Load replaces the files, and with them any output that was being checked.
func (w *Workspace[P]) Load(files ...document.File[P]) {
	w.Check.Forget()
	w.Doc.Load(files...)
}

// Source returns where the selected case came from.
func (w *Workspace[P]) Source() document.Source { return w.Doc.Source(w.Doc.Selected()) }

// Sources returns every file that is open.
func (w *Workspace[P]) Sources() (sources []document.Source) {
	for _, file := range w.Doc.Files() {
		sources = append(sources, file.Source)
	}
	return sources
}

// FileSpan returns the cases that share a file with the selected one.
func (w *Workspace[P]) FileSpan() document.Span { return w.Doc.FileSpan(w.Doc.Selected()) }

// File returns a copy of the selected case's file.
func (w *Workspace[P]) File() document.File[P] { return w.Doc.File(w.Doc.Selected()) }

// FileName returns the name of the selected case's file.
func (w *Workspace[P]) FileName() words.Message { return w.fileNameOf(w.Doc.Selected()) }

func (w *Workspace[P]) fileNameOf(i int) words.Message {
	path := w.Doc.Source(i).Path
	if path == "" {
		return words.Say("Untitled")
	}
	return words.Text(ui.FileName(path))
}

// FileLabel is the file's name, and says if it has unsaved changes.
func (w *Workspace[P]) FileLabel() words.Message { return w.fileLabelOf(w.Doc.Selected()) }

func (w *Workspace[P]) fileLabelOf(i int) words.Message {
	if w.Doc.IsModified(i) {
		return words.Say("{file} (not saved)", w.fileNameOf(i))
	}
	return w.fileNameOf(i)
}

func (w *Workspace[P]) examples() []examples.Example { return examples.Of(w.Traits().Name) }

func (w *Workspace[P]) parseExample(example examples.Example) []solvers.Case[P] {
	cases, err := solvers.Parse(w.Kind, example.Input)
	if err != nil {
		panic(err) // the text is built in, and tested
	}
	return cases
}

// Close stops watching an output. It ends a program under test and its
// children, and waits until they are gone.
func (w *Workspace[P]) Close() {
	w.Check.Close()
	w.Run.Close()
}
