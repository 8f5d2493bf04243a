package scene

import "puzzlebench/solvers/words"

// Aids is a set of things that a board does for a player. Each is a bit, of the board's own choice.
type Aids uint

// Has reports whether an aid is in the set.
func (a Aids) Has(aid Aids) bool { return a&aid != 0 }

// An AidOffer is an aid that the user can switch.
type AidOffer struct {
	Aid       Aids
	Name      string // in the settings
	Label     words.Message
	OnAtFirst bool
}

// An Aider is a board that has aids.
type Aider interface {
	Aids() []AidOffer
}
