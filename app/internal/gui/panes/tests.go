package panes

import (
	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/testrun"
	"puzzlebench/widgets/controls"
)

type testList[P comparable] struct {
	root
	run  *testrun.Run[P]
	list *controls.List

	rows           int     // at the last refresh
	offset, height float32 // of the list, when it was last scrolled to its end
}

// NewTestList returns what stands in place of the case list while a run is shown.
func NewTestList[P comparable](run *testrun.Run[P]) View {
	l := &testList[P]{run: run}
	l.list = controls.NewList(run.Len, kit.NewListRow, l.fill, run.Select)
	l.content = l.list
	return l
}

func (l *testList[P]) fill(i int, row *kit.Caption) {
	if i < l.run.Len() { // Fyne may ask for a row that has just gone
		row.SetRow(l.run.Row(i))
	}
}

func (l *testList[P]) Refresh() {
	if !l.run.IsShown() {
		return
	}
	rows := l.run.Len()
	isNewRun := rows < l.rows
	hasGrown := rows > l.rows
	hasScrolledUp := l.list.GetScrollOffset() < l.offset && l.list.Size().Height == l.height
	l.rows = rows
	l.list.Refresh()
	if selected := l.run.Selected(); selected >= 0 {
		l.list.Select(selected)
		return
	}
	l.list.UnselectAll()
	if isNewRun || hasGrown && !hasScrolledUp {
		l.list.ScrollToBottom()
		l.offset, l.height = l.list.GetScrollOffset(), l.list.Size().Height
	}
}
