// Package tab joins the features of one tab. It arranges their actions into
// menus, decides what the board shows, and stores them for the autosave.
package tab

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/feature/answer"
	"puzzlebench/app/internal/state/feature/check"
	"puzzlebench/app/internal/state/feature/clues"
	"puzzlebench/app/internal/state/feature/edit"
	"puzzlebench/app/internal/state/feature/export"
	"puzzlebench/app/internal/state/feature/generate"
	"puzzlebench/app/internal/state/feature/play"
	"puzzlebench/app/internal/state/feature/save"
	"puzzlebench/app/internal/state/feature/solution"
	"puzzlebench/app/internal/state/feature/steps"
	"puzzlebench/app/internal/state/feature/testrun"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

// Shared is what all tabs have in common.
type Shared struct {
	User        *ui.User
	Preferences *store.Preferences
	Games       *store.Games
	Dialogs     *guard.Dialogs
	Fonts       paint.Fonts // of exported pictures
	// OpenInputs lists the files that any tab has open.
	OpenInputs func() []guard.OpenInput
	// OpenAction asks for a file, which may be of any puzzle.
	OpenAction func() ui.Action
	// PasteText takes a text, which may be of any puzzle.
	PasteText func(text string)
}

// Listeners hear from a tab. None of them is nil.
type Listeners struct {
	// OnChanged is called when anything that is shown may have changed.
	OnChanged func()
	// OnProgress is called when only cases other than the selected one have been solved or graded.
	OnProgress func()
	// OnTick is called when only the timer has moved on.
	OnTick func()
	// OnMenusChanged is called when only the board's commands have changed.
	OnMenusChanged func()
	// OnAdvice hears what a click on the board would do.
	OnAdvice func(words.Message)
	// OnFocusBoard and OnFocusPane ask for the keyboard to go to the board, or to the pane in front.
	OnFocusBoard, OnFocusPane func()
}

// A Tab belongs to the window's goroutine.
type Tab[P comparable] struct {
	Listeners
	// State is what the features share: the document, the mode and the pane in front.
	State *feature.Tab[P]
	// BringToFront makes this the tab that the user sees.
	BringToFront func()
	// OnWorkChanged hears of each change that the autosave keeps.
	OnWorkChanged func()

	Solution  *solution.Solution[P]
	Answer    *answer.Answer[P]
	Editor    *edit.Editor[P]
	Saver     *save.Saver[P]
	Exporter  *export.Exporter[P]
	Generator *generate.Generator[P]
	Game      *play.Game[P]
	Check     *check.Check[P]
	Run       *testrun.Run[P]
	Steps     *steps.Steps[P]
	Clues     *clues.Clues[P]

	shared   Shared
	painter  paint.Painter[P]
	commands scene.Commander // the board's, or nil
}

// New returns a tab that holds the kind's first example.
func New[P comparable](kind solvers.Kind[P], painter paint.Painter[P], shared Shared, bringToFront func()) *Tab[P] {
	ignore := func() {}
	t := &Tab[P]{shared: shared, painter: painter, BringToFront: bringToFront, OnWorkChanged: ignore, Listeners: Listeners{
		OnChanged: ignore, OnProgress: ignore, OnTick: ignore, OnMenusChanged: ignore,
		OnAdvice: func(words.Message) {}, OnFocusBoard: ignore, OnFocusPane: ignore,
	}}
	doc := document.New(kind, shared.User.Post)
	t.State = &feature.Tab[P]{
		Kind: kind, Doc: doc, User: shared.User, Preferences: shared.Preferences, Games: shared.Games, Dialogs: shared.Dialogs,
		Guard: &guard.Guard[P]{
			User: shared.User, Dialogs: shared.Dialogs, Kind: kind, Doc: doc,
			OpenInputs: shared.OpenInputs, BringToFront: bringToFront, Saved: t.workChanged,
			IsKept: func(c solvers.Case[P]) bool { return t.Game.IsKept(c) },
		},
		Changed:     t.changed,
		WorkChanged: t.workChanged,
		FocusBoard:  func() { t.OnFocusBoard() },
		FocusPane:   func() { t.OnFocusPane() },
	}
	t.addFeatures()
	doc.OnChanged = t.workChanged
	doc.OnSolving = t.changed
	doc.OnProgress = func() { t.OnProgress() }
	return t
}

// addFeatures gives each feature the state, and as a function whatever it needs of another.
func (t *Tab[P]) addFeatures() {
	t.Solution = solution.New(t.State, func() bool { return t.Game.IsGrading() || t.Clues.IsSurveying() })
	t.Answer = answer.New(t.State)
	t.Editor = edit.New(t.State, t.shared.PasteText)
	t.Saver = save.New(t.State)
	t.Exporter = export.New(t.State, t.painter, t.shared.Fonts, t.Solution.Index)
	t.Generator = generate.New(t.State, t.Saver.WhenDiscardable, func(cases []solvers.Case[P]) { t.Game.Visit(cases) })
	t.Steps = steps.New(t.State, t.caseOnBoard)
	t.Clues = clues.New(t.State, t.Solution.Index)
	t.Game = play.New(t.State, play.Hooks{
		Ticked:    func() { t.OnTick() },
		Graded:    func() { t.OnProgress() },
		Keep:      func() { t.OnWorkChanged() },
		NewPuzzle: t.Generator.NewPuzzleAction().Run,

		WhenGuestMayGo: t.Saver.WhenShownIsDiscardable,
	})
	// The Check pane shows an output or a run, whichever came last.
	t.Check = check.New(t.State, func() { t.Run.Forget() })
	t.Run = testrun.New(t.State, t.Check.Forget)
}

// changed has the features follow, and then tells the views.
func (t *Tab[P]) changed() {
	t.Editor.Follow()
	t.Game.Follow()
	t.Run.Follow() // before Steps, which explains its failing case
	t.Steps.Follow()
	t.Clues.Follow()
	t.Solution.Follow()
	t.Answer.Follow()
	t.Check.Follow()
	t.OnChanged()
}

func (t *Tab[P]) workChanged() {
	t.changed()
	t.OnWorkChanged()
}

// Close stops watching an output. It ends a program under test and its
// children, and waits until they are gone.
func (t *Tab[P]) Close() {
	t.Check.Close()
	t.Run.Close()
}
