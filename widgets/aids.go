package widgets

import "puzzlebench/solvers/words"

// Aids is a set of things that a board does for a player.
type Aids uint

// The aids.
const (
	FadeEdges       Aids = 1 << iota // edges have a guide until they plainly cannot be lines
	FollowLines                      // a line follows its only way on
	ColourStretches                  // each stretch of line has its own colour
	ShowEnds                         // pointing at a stretch shows its ends
	MarkSides                        // cells can be marked inside or outside
)

// Has reports whether an aid is in the set.
func (a Aids) Has(aid Aids) bool { return a&aid != 0 }

// An AidOffer is an aid that the user can switch.
type AidOffer struct {
	Aid       Aids
	Name      string // in the settings
	Label     words.Message
	OnAtFirst bool
}

// An Aider is a [Board] that has aids.
type Aider interface {
	Aids() []AidOffer
}
