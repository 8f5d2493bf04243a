package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/tab"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
)

type caseList struct {
	root
	cases   func() tab.CaseList
	list    *controls.List
	visit   int
	buttons []kit.Control

	solving  *fyne.Container // the progress and its button
	progress *widget.ProgressBar
}

// NewCaseList returns the list of a file's cases, each with how it came out.
func NewCaseList(cases func() tab.CaseList) View {
	l := &caseList{cases: cases, progress: widget.NewProgressBar()}
	l.list = controls.NewList(func() int { return cases().Len }, kit.NewListRow, l.fill, cases().Select)
	l.progress.TextFormatter = func() string { return translate.Say("{count} left", cases().Unsolved) }
	stop := kit.NewButton(func() ui.Action { return cases().Stop })
	l.solving = container.NewBorder(nil, nil, nil, stop.Content, l.progress)
	l.solving.Hide()

	button := kit.NewButton(func() ui.Action { return cases().Button })
	more := kit.NewButton(func() ui.Action { return cases().More })
	controls.SetVisible(more.Content, len(cases().More.Items) > 0)
	l.buttons = []kit.Control{stop, button}
	under := container.NewVBox(l.solving, container.NewBorder(nil, nil, nil, more.Content, button.Content))
	l.content = container.NewBorder(nil, under, nil, nil, l.list)
	return l
}

func (l *caseList) fill(i int, row *kit.Caption) {
	if cases := l.cases(); i < cases.Len { // Fyne may ask for a row that has just gone
		row.SetRow(cases.Row(i))
	}
}

func (l *caseList) Refresh() {
	cases := l.cases()
	l.list.Refresh()
	l.list.Select(cases.Selected)
	if cases.Visit != l.visit {
		l.visit = cases.Visit
		l.list.ScrollTo(cases.Selected) // another file may have the same row selected
	}
	for _, button := range l.buttons {
		button.Refresh()
	}
	controls.SetVisible(l.solving, cases.Unsolved > 0)
	if cases.Unsolved > 0 {
		l.progress.SetValue(1 - float64(cases.Unsolved)/float64(cases.Len))
	}
}
