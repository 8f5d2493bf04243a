package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/check"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A checkPane shows a program under test or, when there is none, an output.
type checkPane[P comparable] struct {
	root
	work        *tasks.Workspace[P]
	output, run Pane
}

// NewCheck returns the pane that shows how another program, or its output, fares.
func NewCheck[P comparable](work *tasks.Workspace[P]) Pane {
	p := &checkPane[P]{work: work, output: newOutputView(work), run: newRunView(work)}
	p.run.Content().Hide()
	p.content = container.NewStack(p.output.Content(), p.run.Content())
	return p
}

func (p *checkPane[P]) front() Pane {
	if p.work.ShowsRun() {
		return p.run
	}
	return p.output
}

func (p *checkPane[P]) Focus() fyne.Focusable { return p.front().Focus() }

func (p *checkPane[P]) Refresh() {
	front := p.front()
	if !front.Content().Visible() {
		controls.SetVisible(p.output.Content(), front == p.output)
		controls.SetVisible(p.run.Content(), front == p.run)
		p.content.Refresh()
	}
	front.Refresh()
}

type outputView[P comparable] struct {
	root
	work         *tasks.Workspace[P]
	take, forget kit.Control
	summary      kit.Note
	text         *controls.TextView
}

func newOutputView[P comparable](work *tasks.Workspace[P]) *outputView[P] {
	const summaryShare = 0.45
	p := &outputView[P]{
		work:    work,
		take:    kit.NewRow(layout.NewGridLayoutWithRows(1), work.OutputActions),
		forget:  kit.NewButton(work.Check.ForgetAction),
		summary: kit.NewNote(words.Message{}),
		text:    controls.NewTextView(),
	}
	p.summary.Style.SizeName = base.SizeNameCaptionText
	buttons := container.NewVBox(
		container.NewBorder(nil, nil, nil, p.forget.Content, p.take.Content),
		kit.NewButton(work.RunProgramAction).Content)
	p.content = container.NewBorder(container.NewPadded(buttons), nil, nil, nil, kit.NewShare(summaryShare, container.NewVScroll(p.summary.RichText), p.text))
	return p
}

func (p *outputView[P]) Focus() fyne.Focusable { return kit.FirstButton(p.take) }

func (p *outputView[P]) Refresh() {
	p.forget.Refresh()
	tone, summary := p.work.Check.Summary()
	if p.work.IsPlaying() {
		tone, summary = ui.Plain, p.work.Cover()
	}
	p.summary.Set(summary, kit.QuietColor(tone))

	report, _ := p.work.ShownReport() // with none, the listing is empty
	listing, fault := check.Listing(report)
	p.text.SetText(listing, markOf(fault))
	p.content.Refresh() // the summary's share depends on its height
}

func markOf(fault solvers.Span) controls.TextMark {
	return controls.TextMark{Line: fault.Line - 1, Column: fault.Column, Width: fault.Width}
}
