package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type caseList[P comparable] struct {
	root
	work     *tasks.Workspace[P]
	list     *controls.List
	solving  *fyne.Container // the progress and its button
	progress *widget.ProgressBar
	stop     kit.Control
	button   kit.Control // under the list
	shown    document.CaseID
}

// NewCaseList returns the list of a file's cases, each with how it came out.
func NewCaseList[P comparable](work *tasks.Workspace[P]) View {
	l := &caseList[P]{work: work, progress: widget.NewProgressBar(), stop: kit.NewButton(work.SolvingAction)}
	l.list = controls.NewList(work.Doc.Len, kit.NewListRow, l.fill, work.Doc.Select)
	l.progress.TextFormatter = func() string { return translate.Say("{count} left", work.Doc.Unsolved()) }
	l.solving = container.NewBorder(nil, nil, nil, l.stop.Content, l.progress)
	l.solving.Hide()

	l.content = container.NewBorder(nil, container.NewVBox(l.solving, l.buildButtons()), nil, nil, l.list)
	return l
}

func (l *caseList[P]) buildButtons() fyne.CanvasObject {
	if l.work.Traits().Single {
		l.button = kit.NewButton(l.work.CloseFileAction)
		return l.button.Content
	}
	l.button = kit.NewButton(l.work.AddCaseAction)
	more := kit.NewButton(func() ui.Action {
		return ui.Action{Label: words.Say("More"), Icon: ui.IconMore, IconOnly: true, Items: l.work.CaseActions()}
	})
	return container.NewBorder(nil, nil, nil, more.Content, l.button.Content)
}

func (l *caseList[P]) fill(i int, row *kit.Caption) {
	if i < l.work.Doc.Len() { // Fyne may ask for a row that has just gone
		row.SetRow(l.work.CaseRow(i))
	}
}

func (l *caseList[P]) Refresh() {
	doc := l.work.Doc
	l.button.Refresh()
	l.list.Refresh()
	l.list.Select(doc.Selected())
	if id := doc.Version().ID; id != l.shown {
		l.shown = id
		l.list.ScrollTo(doc.Selected()) // another file may have the same row selected
	}
	left := doc.OthersUnsolved() // the selected case's own progress is on the verdict card
	controls.SetVisible(l.solving, left > 0)
	if left > 0 {
		l.progress.SetValue(1 - float64(left)/float64(doc.Len()))
		l.stop.Refresh()
	}
}
