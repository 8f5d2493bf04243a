// Package feature holds what every feature of a tab is given. Each feature is a
// package under it, with its state, its actions and its dialogs.
//
// A gesture calls a feature, the feature calls [Tab.Changed], and the views
// redraw. No feature imports another: package tab joins them.
package feature

import (
	"puzzlebench/app/internal/core/crash"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A Tab is what the features of one tab share. It belongs to the window's goroutine.
type Tab[P comparable] struct {
	Kind        solvers.Kind[P]
	Doc         *document.Document[P]
	User        *ui.User
	Preferences *store.Preferences
	Games       *store.Games
	Guard       *guard.Guard[P]
	Dialogs     *guard.Dialogs

	// Changed has every feature follow, and the views redraw.
	Changed func()
	// WorkChanged is Changed for what the autosave keeps.
	WorkChanged func()
	// FocusBoard and FocusPane send the keyboard to the board, or to the pane in front.
	FocusBoard, FocusPane func()
	// ShowLesson opens Help at the lesson with a name.
	ShowLesson func(name string)

	inFront  bool
	modes    []scene.Mode
	mode     scene.Mode
	pane     Pane
	revealed document.Version[P] // whose solution the user has asked to see, though it is being entered

	// GameKey reuses these, since it runs for every case of a long file.
	kindName string
	keyText  []byte
}

// Traits describes the kind of puzzle.
func (t *Tab[P]) Traits() solvers.Traits { return t.Kind.Traits() }

// IsInFront reports whether the tab is the one that the user sees.
func (t *Tab[P]) IsInFront() bool { return t.inFront }

// SetInFront says whether the tab is the one that the user sees.
func (t *Tab[P]) SetInFront(inFront bool) {
	t.inFront = inFront
	t.Changed()
	if inFront {
		t.FocusBoard()
	}
}

// Result returns what solving has found out about the selected case so far.
func (t *Tab[P]) Result() document.Result { return t.Doc.Solving.Result(t.Doc.Selected()) }

// CaseTitle names a case: by its number or, if it has a file to itself, by that.
func (t *Tab[P]) CaseTitle(i int) words.Message {
	if t.Traits().Single && t.Doc.Source(i).Path != "" {
		return t.FileLabel(i)
	}
	return words.Say("Case {number}", i+1)
}

// CaseRow says in a few words how solving a case came out.
func (t *Tab[P]) CaseRow(i int) ui.Card {
	row := ui.Card{Title: t.CaseTitle(i), Detail: words.Say("Not solved yet")}
	switch result := t.Doc.Solving.Result(i); {
	case t.IsBeingEntered(i):
		row.Detail = words.Say("Being entered")
	case result.Solution != nil:
		row.Detail = result.Solution.Describe().Brief
	case crash.Is(result.Err):
		row.Tone = ui.Bad
		row.Detail = words.Say("Could not be solved")
	case result.Err != nil:
		row.Detail = words.Say("Incomplete")
	}
	return row
}
