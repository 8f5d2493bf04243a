package window

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/document"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
)

// A checkPane judges another program's output for the open file, and judges it
// again whenever the puzzles change.
type checkPane[P comparable] struct {
	t       *tab[P]
	checker solvers.Checker[P]
	root    fyne.CanvasObject
	paste   *controls.Button
	clear   *controls.Button
	summary note
	text    *controls.TextView

	output   *batch.Output // nil until there is one
	report   batch.Report
	revision document.Revision // that the report is about
	failure  error             // why there is no report
	checking document.Job
	fresh    bool // the user has yet to be led to the first fault
}

func newCheckPane[P comparable](t *tab[P], checker solvers.Checker[P]) *checkPane[P] {
	p := &checkPane[P]{t: t, checker: checker, summary: newNote(""), text: controls.NewTextView()}
	p.paste = controls.NewButton(translate.Say("Paste output"), nil, func() { p.take(textInput(t.w.app.Clipboard().Content())) })
	p.clear = controls.NewButton("", base.CancelIcon(), func() {
		p.forget()
		t.refresh()
	})
	open := controls.NewButton(translate.Say("Open output"), nil, func() {
		t.w.chooseFile(translate.Say("Open output"), "", func(path string) { p.take(fileInput(path)) })
	})
	p.summary.text.Style.SizeName = base.SizeNameCaptionText
	buttons := container.NewBorder(nil, nil, nil, p.clear, container.NewGridWithColumns(2, p.paste, open))
	findings := container.NewVScroll(p.summary.RichText)
	p.root = container.NewBorder(container.NewPadded(buttons), nil, nil, nil, newShare(0.45, findings, p.text))
	return p
}

func (p *checkPane[P]) title() string              { return translate.Say("Check") }
func (p *checkPane[P]) content() fyne.CanvasObject { return p.root }
func (p *checkPane[P]) focus() fyne.Focusable      { return p.paste }
func (p *checkPane[P]) leave()                     {}

func (p *checkPane[P]) take(in input) {
	if !p.t.requireComplete(0, p.t.doc.Len()) {
		return
	}
	await(p.t.w, task[batch.Output]{
		title:   words.Say("Reading the output"),
		failure: words.Say("The output could not be read"),
		work: func(context.Context, progress) (batch.Output, error) {
			file, err := in.open()
			if err != nil {
				return batch.Output{}, err
			}
			defer file.Close()
			return batch.ReadOutput(file)
		},
	}, func(output batch.Output) {
		p.output, p.fresh = &output, true
		p.start()
		p.t.SetMode(widgets.Enter)
		p.t.paneBar.SelectIndex(slices.Index(p.t.panes, pane(p)))
		p.t.refresh()
	})
}

// looksLikeOutput tells a program's output from an input file with a typing error.
func (p *checkPane[P]) looksLikeOutput(in input) bool {
	file, err := in.open()
	if err != nil {
		return false // the caller has failed in the same way, and says so
	}
	defer file.Close()
	output, err := batch.ReadOutput(file)
	return err == nil && batch.LooksLikeOutput(p.checker, output)
}

func (p *checkPane[P]) forget() {
	p.checking.Cancel()
	p.output, p.report = nil, batch.Report{}
}

// follow keeps the report in step with the puzzles, whichever pane is in front.
func (p *checkPane[P]) follow() {
	if p.output != nil && p.revision != p.t.doc.Revision() {
		p.start()
	}
}

func (p *checkPane[P]) start() {
	cases, output := p.t.doc.Cases(), *p.output
	p.report, p.revision = batch.Report{}, p.t.doc.Revision()
	document.Start(&p.checking, p.t.w.Post, func(ctx context.Context) (batch.Report, error) {
		return batch.Check(ctx, p.checker, cases, output)
	}, func(report batch.Report, err error) {
		p.failure = err
		if p.report = report; p.fresh {
			p.t.doc.Select(slices.IndexFunc(report.Cases, func(c batch.CaseReport) bool { return c.Grade != solvers.Right }))
		}
		p.fresh = false
		p.t.refresh()
	})
}

// reportOn returns how a case fared, if that is known of it as it now is.
// Like shown, it tells nothing in Play, or on a tab that has no such pane.
func (p *checkPane[P]) reportOn(i int) (batch.CaseReport, bool) {
	if p == nil || p.t.isPlaying() || i >= len(p.report.Cases) || p.revision != p.t.doc.Revision() {
		return batch.CaseReport{}, false
	}
	return p.report.Cases[i], true
}

func (p *checkPane[P]) figure() (solvers.Figure, bool) {
	report, ok := p.shown()
	return report.Figure, ok
}

// describeGrade names how a case fared, for the list.
func describeGrade(report batch.CaseReport) (tone, words.Message) {
	switch {
	case report.Grade == solvers.Right:
		return good, words.Say("Right answer")
	case report.Grade == solvers.BadLayout:
		return doubt, words.Say("Badly laid out")
	case len(report.Lines) == 0:
		return bad, words.Say("No answer")
	}
	return bad, words.Say("Wrong answer")
}

// judgement is what the verdict card says while the board shows the output.
func judgement(report batch.CaseReport) (t tone, title, detail words.Message) {
	switch t, title = describeGrade(report); report.Grade {
	case solvers.Right:
		return t, title, words.Say("It keeps every rule.")
	case solvers.BadLayout:
		title = words.Say("Right, but badly laid out")
	}
	return t, title, report.Text
}

// shown returns the report that is on the board, if one is.
func (p *checkPane[P]) shown() (batch.CaseReport, bool) {
	if p == nil || !p.t.isChecking() {
		return batch.CaseReport{}, false
	}
	return p.reportOn(p.t.doc.Selected())
}

func (p *checkPane[P]) refresh() {
	report, ok := p.shown()
	p.clear.SetEnabled(p.output != nil)
	summary := words.Say("Paste or open a program's output for this file. Each case is judged by the rules, and its first fault is shown on the board.")
	switch {
	case p.t.isPlaying():
		summary = coverText
	case ok:
		_, right := p.report.Grade()
		summary = words.Join(words.Say("Cases right: {right} of {all}. The board shows the output's answer.", right, len(p.report.Cases)),
			p.report.Extra.Text, words.Join(p.output.Forgiven...))
	case p.checking.IsRunning():
		summary = words.Say("Checking…")
	case p.output != nil && p.failure != nil:
		summary = words.Say("The output cannot be checked: {cause}", words.Of(p.failure))
	}
	color := theme.Muted
	if p.report.Extra.Grade != solvers.Right {
		color = bad.text
	}
	p.summary.set(translate.Message(summary), color)
	p.text.SetText(listing(report))
	p.root.Refresh() // the findings' share depends on their height
}

// listing numbers a case's lines of output, and marks its fault among them.
func listing(report batch.CaseReport) (string, controls.TextMark) {
	if len(report.Lines) == 0 {
		return "", controls.TextMark{}
	}
	var text strings.Builder
	digits := len(strconv.Itoa(report.Lines[len(report.Lines)-1].Number))
	for _, line := range report.Lines {
		fmt.Fprintf(&text, "%*d│%s\n", digits, line.Number, solvers.Visible(line.Text))
	}
	return text.String(), controls.TextMark{
		Line: report.At.Line - report.Lines[0].Number, Column: digits + 1 + report.At.Column, Width: report.At.Width,
	}
}
