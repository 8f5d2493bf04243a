// Package tasks adds to a workspace what needs the user's answer or patience:
// saving, exporting, generating and the like. It also arranges the tab's
// actions into menus and a toolbar. It has no Fyne in it.
package tasks

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/filing"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// Shared is what all tabs have in common.
type Shared struct {
	User  *ui.User
	Files *filing.Files
	Fonts paint.Fonts // of exported pictures
	// OpenInputs lists the files that any tab has open.
	OpenInputs func() []guard.OpenInput
	// OpenAction asks for a file, which may be of any puzzle.
	OpenAction func() ui.Action
	// PasteCases takes a text, which may be of any puzzle.
	PasteCases func(text string)
}

// A Workspace is one tab's state, with everything that can be done to it.
type Workspace[P comparable] struct {
	*workspace.Workspace[P]
	*Shared
	Painter paint.Painter[P]
	Board   Board
	// BringToFront makes this the tab that the user sees.
	BringToFront func()

	guard        *guard.Guard[P]
	generateForm *generateForm // nil until it is first used
	bookletForm  bookletForm
}

// New returns a workspace that holds the kind's first example.
func New[P comparable](kind solvers.Kind[P], painter paint.Painter[P], shared *Shared) *Workspace[P] {
	w := &Workspace[P]{
		Workspace:    workspace.New(kind, shared.Files.Preferences, shared.User.Post),
		Shared:       shared,
		Painter:      painter,
		BringToFront: func() {},
	}
	w.guard = &guard.Guard[P]{
		User: shared.User, Files: shared.Files, Kind: kind, Doc: w.Doc, OpenInputs: shared.OpenInputs,
		BringToFront: func() { w.BringToFront() }, Saved: w.Doc.OnChanged,
	}
	return w
}

// requireComplete selects the first unfinished case of a span, if there is one,
// and says what it lacks.
func (w *Workspace[P]) requireComplete(cases document.Span) bool {
	drafter, drafts := w.Kind.(solvers.Drafter[P])
	if !drafts {
		return true
	}
	for i := cases.First; i < cases.End(); i++ {
		if what, blocking := drafter.Lacks(w.Doc.Case(i).Puzzle); blocking {
			w.Doc.Select(i)
			consequence := words.Say("Until it is finished or deleted, the file cannot be saved, answered or checked.")
			w.User.Ask(words.Say("{case} is incomplete", w.Traits().CaseName(i+1)), words.Join(what, consequence), ui.OK(nil))
			return false
		}
	}
	return true
}

// shortfall returns the notice for puzzles that the contest's judge would not take.
func (w *Workspace[P]) shortfall() words.Message {
	drafter, drafts := w.Kind.(solvers.Drafter[P])
	if !drafts {
		return words.Message{}
	}
	for i := range w.Doc.Len() {
		if what, _ := drafter.Lacks(w.Doc.Case(i).Puzzle); !what.IsZero() {
			return what
		}
	}
	return words.Message{}
}
