package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/check"
	"puzzlebench/app/internal/state/feature/testrun"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A checkPane shows a program under test or, when there is none, an output.
type checkPane struct {
	root
	showsRun    func() bool
	output, run Pane
}

// NewCheck returns the pane that shows how another program, or its output, fares.
func NewCheck[P comparable](output *check.Check[P], run *testrun.Run[P]) Pane {
	p := &checkPane{showsRun: run.IsShown, output: newOutputView(output, run.AskAction), run: newRunView(run)}
	p.run.Content().Hide()
	p.content = container.NewStack(p.output.Content(), p.run.Content())
	return p
}

func (p *checkPane) front() Pane {
	if p.showsRun() {
		return p.run
	}
	return p.output
}

func (p *checkPane) Focus() fyne.Focusable { return p.front().Focus() }

func (p *checkPane) Refresh() {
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
	check        *check.Check[P]
	take, forget kit.Control
	summary      kit.Note
	text         *controls.TextView
}

func newOutputView[P comparable](output *check.Check[P], runProgram func() ui.Action) *outputView[P] {
	const summaryShare = 0.45
	p := &outputView[P]{
		check:   output,
		take:    kit.NewRow(layout.NewGridLayoutWithRows(1), output.TakeActions),
		forget:  kit.NewButton(output.ForgetAction),
		summary: kit.NewSmallNote(words.Message{}),
		text:    controls.NewTextView(),
	}
	buttons := container.NewVBox(
		container.NewBorder(nil, nil, nil, p.forget.Content, p.take.Content),
		kit.NewPrimaryButton(runProgram).Content)
	p.content = container.NewBorder(container.NewPadded(buttons), nil, nil, nil, kit.NewShare(summaryShare, container.NewVScroll(p.summary.RichText), p.text))
	return p
}

func (p *outputView[P]) Focus() fyne.Focusable { return kit.FirstButton(p.take) }

func (p *outputView[P]) Refresh() {
	p.forget.Refresh()
	tone, summary := p.check.Summary()
	p.summary.Set(summary, kit.QuietColor(tone))

	listing, fault := p.check.Listing()
	p.text.SetText(listing, markOf(fault))
	p.content.Refresh() // the summary's share depends on its height
}

func markOf(fault solvers.Span) controls.TextMark {
	return controls.TextMark{Line: fault.Line - 1, Column: fault.Column, Width: fault.Width}
}
