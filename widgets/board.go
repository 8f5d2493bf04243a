// Package widgets says what a board is. Each puzzle has a package with its
// widget, and one with its painter. A board opens no file and solves nothing:
// it shows a [Scene] and reports gestures to its [Host].
package widgets

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Board shows and edits one case of a puzzle.
type Board[P comparable] interface {
	fyne.Widget
	fyne.Focusable

	// Present shows a scene. It is the only way that a board's case changes.
	Present(scene Scene[P])
	// Modes lists the modes that the user can choose, Enter first.
	Modes() []Mode
	// Tools returns the board's own toolbar controls for editing.
	Tools() []fyne.CanvasObject
}

// A Mode is what gestures on a board do.
type Mode int

// The modes.
const (
	Enter Mode = iota // they edit the puzzle
	Play              // they edit the player's marks, and the answer is covered
	Paint             // they draw a solution, and the puzzle follows
)

// A Scene is all that a board shows.
type Scene[P comparable] struct {
	Case solvers.Case[P]
	Mode Mode
	// Figure is drawn on the puzzle. In Play the case's own marks stand in
	// for the figure's.
	Figure solvers.Figure
	// Unaided switches off the marks on what a player has met or broken.
	Unaided bool
	// Aids are those of an [Aider] that are switched on.
	Aids Aids
	// ReadOnly says that the case cannot be edited, so nothing should invite that.
	ReadOnly bool
	// Visit changes when the case is another one, not an edit of the last.
	Visit int
}

// A Host hears from a board.
type Host[P comparable] interface {
	// Edit records a gesture's outcome as one step to undo.
	Edit(edited solvers.Case[P])
	// SetMode follows a gesture that belongs to another mode.
	SetMode(mode Mode)
	// Advise says what a click would do.
	Advise(advice words.Message)
	// RefreshCommands hears that a board's commands, or whether it has a selection,
	// have changed with no edit. After Present the host asks by itself.
	RefreshCommands()
}
