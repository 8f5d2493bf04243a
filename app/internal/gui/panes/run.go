package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/testrun"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A runView is the Check pane while it shows a program under test.
type runView[P comparable] struct {
	root
	run                          *testrun.Run[P]
	buttons, forget, showFailing kit.Control
	pages                        *controls.Select
	captionBox                   *container.Scroll
	progress                     *widget.ProgressBar
	caption                      kit.Note
	tests                        *controls.List
	text                         *controls.TextView
}

func newRunView[P comparable](run *testrun.Run[P]) *runView[P] {
	const captionShare = 0.45
	v := &runView[P]{
		run:         run,
		buttons:     kit.NewRow(layout.NewGridLayoutWithRows(1), run.Buttons),
		forget:      kit.NewButton(run.ForgetAction),
		showFailing: kit.NewButton(run.ShowFailingAction),
		pages:       newPageList(run),
		progress:    widget.NewProgressBar(),
		caption:     kit.NewNote(words.Message{}),
		text:        controls.NewTextView(),
	}
	v.tests = controls.NewList(run.Len, kit.NewListRow, v.fill, run.Select)
	v.caption.Style.SizeName = base.SizeNameCaptionText
	v.progress.TextFormatter = func() string { return "" } // the verdict card has the numbers
	v.captionBox = container.NewVScroll(v.caption.RichText)

	top := container.NewVBox(container.NewBorder(nil, nil, nil, v.forget.Content, v.buttons.Content), v.progress, v.showFailing.Content, v.pages)
	page := kit.NewShare(captionShare, v.captionBox, container.NewStack(v.tests, v.text))
	v.content = container.NewBorder(container.NewPadded(top), nil, nil, nil, page)
	return v
}

func newPageList[P comparable](run *testrun.Run[P]) *controls.Select {
	var titles []string
	for page := range testrun.PageCount {
		titles = append(titles, translate.Message(page.Title()))
	}
	list := controls.NewSelect(titles)
	list.OnChanged = func(string) { run.ShowPage(testrun.Page(list.SelectedIndex())) }
	return list
}

func (v *runView[P]) fill(i int, row *kit.Caption) {
	if i < v.run.Len() { // Fyne may ask for a row that has just gone
		row.SetRow(v.run.Row(i))
	}
}

func (v *runView[P]) Focus() fyne.Focusable { return kit.FirstButton(v.buttons) }

func (v *runView[P]) Refresh() {
	run := v.run
	v.buttons.Refresh()
	v.showFailing.Refresh()
	controls.SetVisible(v.showFailing.Content, !v.run.ShowFailingAction().Disabled)
	v.pages.SetSelectedIndex(int(run.Page()))
	controls.SetVisible(v.pages, run.HasFailed())
	controls.SetVisible(v.progress, run.IsRunning())
	v.progress.SetValue(run.Share())
	v.caption.Set(run.Caption(), theme.Muted)
	controls.SetVisible(v.captionBox, !run.Caption().IsZero())

	text, fault := run.Text()
	controls.SetVisible(v.tests, run.Page() == testrun.TestsPage)
	controls.SetVisible(v.text, text != "")
	v.content.Refresh() // the caption's share depends on its height
	v.tests.Select(run.Selected())
	v.text.SetText(text, markOf(fault))
}
