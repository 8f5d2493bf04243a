// Package scene is what a board shows and offers. It has no Fyne in it, so that
// the state of a tab and its board can speak of the same things.
package scene

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Mode is what gestures on a board do.
type Mode int

// The modes.
const (
	Enter Mode = iota // they edit the puzzle
	Play              // they edit the player's marks, and the answer is covered
	Paint             // they draw a solution, and the puzzle follows
)

// Title returns the mode's name.
func (m Mode) Title() words.Message {
	return map[Mode]words.Message{Enter: words.Say("Enter"), Play: words.Say("Play"), Paint: words.Say("Paint")}[m]
}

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
	// Symmetry is the one that showing and hiding numbers keeps, in Paint.
	Symmetry solvers.Symmetry
	// ReadOnly says that the case cannot be edited, so nothing should invite that.
	ReadOnly bool
	// Visit changes when the case is another one, not an edit of the last.
	Visit int
}
