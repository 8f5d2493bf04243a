// Package widgets says what a board is. Each puzzle has a package with its
// widget, and one with its painter. A board opens no file and solves nothing:
// it shows a [scene.Scene] and reports gestures to its [Host].
package widgets

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A Board shows and edits one case of a puzzle.
type Board[P comparable] interface {
	fyne.Widget
	fyne.Focusable

	// Present shows a scene. It is the only way that a board's case changes.
	Present(next scene.Scene[P])
	// Modes lists the modes that the user can choose, Enter first.
	Modes() []scene.Mode
	// Tools returns the board's own toolbar controls for editing.
	Tools() []fyne.CanvasObject
}

// A Host hears from a board.
type Host[P comparable] interface {
	// Edit records a gesture's outcome as one step to undo.
	Edit(edited solvers.Case[P])
	// SetMode follows a gesture that belongs to another mode.
	SetMode(mode scene.Mode)
	// Advise says what a click would do.
	Advise(advice words.Message)
	// RefreshCommands hears that a board's commands, or whether it has a selection,
	// have changed with no edit. After Present the host asks by itself.
	RefreshCommands()
}
