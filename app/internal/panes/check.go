package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/kit"
	"puzzlebench/app/internal/tasks"
	"puzzlebench/app/internal/ui"
	"puzzlebench/app/internal/workspace/check"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type checkPane[P comparable] struct {
	root
	work         *tasks.Workspace[P]
	take, forget kit.Control
	summary      kit.Note
	text         *controls.TextView
}

// NewCheck returns the pane that shows how another program's output fares.
func NewCheck[P comparable](work *tasks.Workspace[P]) Pane {
	const summaryShare = 0.45
	p := &checkPane[P]{
		work:    work,
		take:    kit.NewRow(layout.NewGridLayoutWithRows(1), work.OutputActions),
		forget:  kit.NewButton(work.Check.ForgetAction),
		summary: kit.NewNote(words.Message{}),
		text:    controls.NewTextView(),
	}
	p.summary.Style.SizeName = base.SizeNameCaptionText
	buttons := container.NewPadded(container.NewBorder(nil, nil, nil, p.forget.Content, p.take.Content))
	p.content = container.NewBorder(buttons, nil, nil, nil, kit.NewShare(summaryShare, container.NewVScroll(p.summary.RichText), p.text))
	return p
}

func (p *checkPane[P]) Focus() fyne.Focusable { return kit.FirstButton(p.take) }

func (p *checkPane[P]) Refresh() {
	p.forget.Refresh()
	tone, summary := p.work.Check.Summary()
	if p.work.IsPlaying() {
		tone, summary = ui.Plain, p.work.Cover()
	}
	p.summary.Set(summary, kit.QuietColor(tone))

	report, _ := p.work.ShownReport() // with none, the listing is empty
	listing, fault := check.Listing(report)
	p.text.SetText(listing, controls.TextMark{Line: fault.Line - 1, Column: fault.Column, Width: fault.Width})
	p.content.Refresh() // the summary's share depends on its height
}
