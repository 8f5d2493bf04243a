package play

import (
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// Folding puts the side panes away during a game.
type Folding[P comparable] struct {
	tab        *feature.Tab[P]
	unfolded   bool
	keepsPanes bool // until this game ends, since it began under a gesture
}

// IsFolded reports whether the side panes have made way for the board.
func (f *Folding[P]) IsFolded() bool { return f.tab.IsPlaying() && !f.unfolded && !f.keepsPanes }

// SidePanesAction unfolds the side panes in Play, or folds them away again.
func (f *Folding[P]) SidePanesAction() ui.Action {
	toggle := func() {
		f.unfolded = f.IsFolded()
		f.keepsPanes = false
		f.tab.Changed()
		f.tab.FocusBoard()
	}
	return ui.Action{
		Label: words.Say("Side panes"), Icon: ui.IconList, IconOnly: true, Keys: ui.Bare("F9"),
		Checked: !f.IsFolded(), Disabled: !f.tab.IsPlaying(), Run: toggle,
	}
}

// Unfold brings the side panes back, if they are folded away.
func (f *Folding[P]) Unfold() {
	if f.IsFolded() {
		f.unfolded = true
		f.tab.Changed()
	}
}

// KeepPanes leaves the side panes open for a game that is about to begin.
func (f *Folding[P]) KeepPanes() { f.keepsPanes = true }
