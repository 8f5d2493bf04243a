package panes

import (
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/tasks"
)

type visitor[P comparable] struct {
	root
	work    *tasks.Workspace[P]
	card    *kit.Card
	buttons []kit.Control
}

// NewVisitor returns what stands in place of the case list while the board shows a case that broke a program.
func NewVisitor[P comparable](work *tasks.Workspace[P]) View {
	v := &visitor[P]{
		work:    work,
		card:    kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameCaptionText)),
		buttons: []kit.Control{kit.NewButton(work.CopyVisitorAction), kit.NewButton(work.KeepVisitorAction), kit.NewButton(work.LeaveVisitorAction)},
	}
	column := container.NewVBox(v.card.Content)
	for _, button := range v.buttons {
		column.Add(button.Content)
	}
	v.content = column
	return v
}

func (v *visitor[P]) Refresh() {
	failure, shown := v.work.Visitor()
	if !shown {
		return
	}
	v.card.Set(failure.Origin)
	for _, button := range v.buttons {
		button.Refresh()
	}
}
