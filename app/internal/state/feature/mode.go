package feature

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/widgets/scene"
)

// OfferModes says which modes the board has, Enter first.
func (t *Tab[P]) OfferModes(modes ...scene.Mode) { t.modes = modes }

// Modes lists the modes that the user can choose.
func (t *Tab[P]) Modes() []scene.Mode { return t.modes }

// Mode returns the mode that the board is in.
func (t *Tab[P]) Mode() scene.Mode { return t.mode }

// SetMode changes the mode, if the board has that one.
func (t *Tab[P]) SetMode(mode scene.Mode) {
	if mode == t.mode || !slices.Contains(t.modes, mode) {
		return
	}
	t.mode = mode
	if mode == scene.Paint {
		t.ReclaimBoard()
	}
	t.WorkChanged()
}

// ChooseMode is SetMode for a user who will next work on the board.
func (t *Tab[P]) ChooseMode(mode scene.Mode) {
	t.SetMode(mode)
	t.FocusBoard()
}

// IsPlayable reports whether the kind can be solved by hand.
func (t *Tab[P]) IsPlayable() bool {
	_, playable := t.Kind.(solvers.Player[P])
	return playable
}

// IsPlaying reports whether the user is solving by hand.
func (t *Tab[P]) IsPlaying() bool { return t.mode == scene.Play }
