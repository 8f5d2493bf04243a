package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
)

type caseList[P comparable] struct {
	t        *tab[P]
	content  fyne.CanvasObject
	list     *controls.List
	progress *widget.ProgressBar
	solving  *fyne.Container // the progress and its button
	stop     *controls.Button
}

func newCaseList[P comparable](t *tab[P]) *caseList[P] {
	l := &caseList[P]{t: t, progress: widget.NewProgressBar()}
	l.list = controls.NewList(t.doc.Len, newListRow, l.fill, t.doc.Select)
	l.progress.TextFormatter = func() string { return translate.Say("{count} left", t.doc.Unsolved()) }
	l.stop = controls.NewButton("", base.MediaStopIcon(), t.toggleSolving)
	l.solving = container.NewBorder(nil, nil, nil, l.stop, l.progress)
	l.solving.Hide()

	more := controls.NewButton("", base.MoreHorizontalIcon(), nil)
	more.OnTapped = func() { t.w.dropDown(more, t.caseActions()[1:]) }
	buttons := container.NewBorder(nil, nil, nil, more, controls.NewButton(translate.Say("Add case"), nil, t.addCase))
	l.content = atLeast(160, 0, controls.Pad(gutter, container.NewBorder(nil, container.NewVBox(l.solving, buttons), nil, nil, l.list)))
	return l
}

func (l *caseList[P]) fill(i int, row *caption) {
	if i >= l.t.doc.Len() {
		return // Fyne may ask for a row that has just gone
	}
	brief := translate.Say("Not solved yet")
	switch result := l.t.doc.Result(i); {
	case result.Solution != nil:
		brief = translate.Message(result.Solution.Describe().Brief)
	case result.Err != nil:
		brief = translate.Say("Incomplete")
	}
	color := theme.Muted
	if report, ok := l.t.check.reportOn(i); ok {
		tone, grade := describeGrade(report)
		brief, color = translate.Message(grade), tone.text
	}
	row.set(translate.Message(l.t.traits().CaseName(i+1)), brief, base.ColorNameForeground, color)
}

func (l *caseList[P]) refresh() {
	doc := l.t.doc
	l.list.Refresh()
	l.list.Select(doc.Selected())
	// The selected case's own progress is on the verdict card.
	others := doc.Unsolved()
	if !doc.Result(doc.Selected()).Done() {
		others--
	}
	if controls.SetVisible(l.solving, others > 0); others > 0 {
		l.progress.SetValue(1 - float64(others)/float64(doc.Len()))
		l.stop.SetIcon(l.t.solvingIcon())
	}
}

func (t *tab[P]) toggleSolving() {
	if t.doc.IsStopped() {
		t.doc.Solve()
	} else {
		t.doc.Stop()
	}
	t.refresh()
}

func (t *tab[P]) solvingIcon() fyne.Resource {
	if t.doc.IsStopped() {
		return base.MediaPlayIcon()
	}
	return base.MediaStopIcon()
}
