// Package guard stands before everything that replaces a file on the disk, or a
// tab's files. It holds one rule:
//
//   - Before anything is replaced, the user hears once of all that would be lost.
//   - A file that was read only in part is never overwritten without asking.
//   - An answer is written beside an input only if it answers what that input holds.
//
// Changes that Undo takes back need no guard.
package guard

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Guard looks after one tab.
type Guard[P comparable] struct {
	User    *ui.User
	Dialogs *Dialogs
	Kind    solvers.Kind[P]
	Doc     *document.Document[P]
	// OpenInputs lists the files that any tab has open.
	OpenInputs func() []OpenInput
	// BringToFront shows the tab that a question is about.
	BringToFront func()
	// IsKept reports whether a case's moves would outlive it.
	IsKept func(solvers.Case[P]) bool
	// Saved hears that inputs have been saved.
	Saved func()
}

// An OpenInput is a file that a tab has open.
type OpenInput struct {
	Path string
	Tab  words.Message
}
