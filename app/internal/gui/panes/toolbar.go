package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/tab"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/widgets/controls"
)

type toolbar struct {
	root
	tools      func() tab.Toolbar
	row        *fyne.Container
	controls   []kit.Control
	boardTools *fyne.Container
}

// NewToolbar returns the row of buttons over a tab, with the board's own tools among them.
func NewToolbar(tools func() tab.Toolbar, boardTools []fyne.CanvasObject) View {
	b := &toolbar{tools: tools, row: container.NewHBox(), boardTools: container.NewHBox(boardTools...)}
	b.addGroup(kit.NewRow(layout.NewHBoxLayout(), func() []ui.Action { return tools().File }))
	b.addGroup(kit.NewRow(layout.NewHBoxLayout(), func() []ui.Action { return tools().History }))
	if len(tools().Modes) > 1 {
		b.addGroup(kit.NewSegments(func() []ui.Action { return tools().Modes }))
	}
	if len(boardTools) > 0 {
		b.row.Add(b.boardTools)
	}
	b.add(kit.NewRow(layout.NewHBoxLayout(), func() []ui.Action { return tools().ForMode }))
	b.content = container.NewHScroll(controls.Pad(kit.Gutter, b.row))
	return b
}

func (b *toolbar) add(control kit.Control) {
	b.controls = append(b.controls, control)
	b.row.Add(control.Content)
}

func (b *toolbar) addGroup(control kit.Control) {
	b.add(control)
	b.row.Add(kit.Gap(kit.Gutter, 0))
}

func (b *toolbar) Refresh() {
	before := b.row.MinSize()
	for _, control := range b.controls {
		control.Refresh()
	}
	controls.SetVisible(b.boardTools, b.tools().HasBoardTools)
	if b.row.MinSize() != before {
		b.content.Refresh()
	}
}
