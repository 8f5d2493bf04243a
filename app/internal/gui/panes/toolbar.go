package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/widgets/controls"
)

type toolbar[P comparable] struct {
	root
	work       *tasks.Workspace[P]
	row        *fyne.Container
	controls   []kit.Control
	boardTools *fyne.Container
	shownMode  workspace.Mode
}

// NewToolbar returns the row of buttons over a tab. The board's own tools show in Enter.
func NewToolbar[P comparable](work *tasks.Workspace[P], boardTools []fyne.CanvasObject) View {
	b := &toolbar[P]{work: work, row: container.NewHBox(), boardTools: container.NewHBox(boardTools...)}
	b.addGroup(kit.NewRow(layout.NewHBoxLayout(), work.FileTools))
	b.addGroup(kit.NewRow(layout.NewHBoxLayout(), work.HistoryActions))
	if len(work.Modes()) > 1 {
		b.addGroup(kit.NewSegments(work.ModeActions))
	}
	if len(boardTools) > 0 {
		b.row.Add(b.boardTools)
	}
	b.add(kit.NewRow(layout.NewHBoxLayout(), work.ModeTools))
	b.content = container.NewHScroll(controls.Pad(kit.Gutter, b.row))
	return b
}

func (b *toolbar[P]) add(control kit.Control) {
	b.controls = append(b.controls, control)
	b.row.Add(control.Content)
}

func (b *toolbar[P]) addGroup(control kit.Control) {
	b.add(control)
	b.row.Add(kit.Gap(kit.Gutter, 0))
}

func (b *toolbar[P]) Refresh() {
	for _, control := range b.controls {
		control.Refresh()
	}
	controls.SetVisible(b.boardTools, b.work.Mode() == workspace.Enter && !b.work.HasVisitor())
	if b.shownMode != b.work.Mode() {
		b.shownMode = b.work.Mode()
		b.content.Refresh()
	}
}
