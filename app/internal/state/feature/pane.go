package feature

import (
	"cmp"

	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A Pane is one of the views under the verdict.
type Pane struct {
	Title words.Message
	// TakesBoard says that it shows things of its own on the board.
	TakesBoard bool
}

// The panes.
var (
	AnswerPane = Pane{Title: words.Say("Answer")}
	InputPane  = Pane{Title: words.Say("Input")}
	CheckPane  = Pane{Title: words.Say("Check"), TakesBoard: true}
	StepsPane  = Pane{Title: words.Say("Steps"), TakesBoard: true}
)

// Pane returns the pane in front.
func (t *Tab[P]) Pane() Pane { return cmp.Or(t.pane, AnswerPane) }

// IsWatching reports whether the user is looking at a pane of this tab.
func (t *Tab[P]) IsWatching(pane Pane) bool { return t.inFront && t.Pane() == pane }

// ShowPane brings a pane to the front.
func (t *Tab[P]) ShowPane(pane Pane) {
	if pane == t.Pane() {
		return
	}
	t.pane = pane
	if pane.TakesBoard && t.mode == scene.Paint {
		t.SetMode(scene.Enter)
	}
	t.Changed()
}

// ReclaimBoard puts away a pane that shows its own things on the board.
func (t *Tab[P]) ReclaimBoard() {
	if t.pane.TakesBoard {
		t.pane = AnswerPane
	}
}
