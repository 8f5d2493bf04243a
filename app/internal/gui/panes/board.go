package panes

import (
	"puzzlebench/widgets"
	"puzzlebench/widgets/scene"
)

type board[P comparable] struct {
	root
	widget widgets.Board[P]
	scene  func() scene.Scene[P]
}

// NewBoard returns the view that shows a scene on a puzzle's board.
func NewBoard[P comparable](widget widgets.Board[P], shown func() scene.Scene[P]) View {
	return &board[P]{root: root{content: widget}, widget: widget, scene: shown}
}

func (b *board[P]) Refresh() { b.widget.Present(b.scene()) }
