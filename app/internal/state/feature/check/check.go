// Package check judges a program's output against the open file, and that file
// against its statement.
package check

import (
	"context"
	"slices"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A Check judges an output, and judges it again whenever the puzzles or its file change.
type Check[P comparable] struct {
	tab *feature.Tab[P]
	// taken hears that the pane has an output to show.
	taken func()

	output *Output         // nil until there is one
	given  document.FileID // the file that was selected when the output came
	report *job.Latest[document.Revision, batch.Report]
	fresh  bool // the user has yet to be led to the first fault

	watching   *job.Job
	unreadable error // why the output's file cannot be read since it last changed
	unwatched  error // why its changes are not seen
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], taken func()) *Check[P] {
	c := &Check[P]{tab: tab, taken: taken, watching: job.New(tab.User.Post)}
	c.report = job.NewLatest[document.Revision, batch.Report](tab.User.Post, c.judged)
	return c
}

// judge starts judging an output, in place of any other, and shows how it fares.
func (c *Check[P]) judge(output Output) {
	c.taken()
	c.drop()
	c.output = &output
	c.given = c.tab.Doc.FileID(c.tab.Doc.Selected())
	c.fresh = true
	if output.Path != "" {
		c.watch()
	}
	c.tab.SetMode(scene.Enter)
	c.tab.ShowPane(feature.CheckPane)
	c.tab.Changed()
}

func (c *Check[P]) watch() {
	last := *c.output
	job.Start(c.watching, func(ctx context.Context) (rereading, error) { return reread(ctx, last) }, c.retake)
}

// retake leaves the selection where it is, since the user may be at work on that case.
func (c *Check[P]) retake(next rereading, err error) {
	c.unwatched = err
	if err == nil {
		c.report.Forget()
		c.output = &next.Output
		c.unreadable = next.err
		c.watch()
	}
	c.tab.Changed()
}

// Forget drops the output.
func (c *Check[P]) Forget() {
	c.drop()
	c.tab.Changed()
}

// Close stops judging and watching, and tells no view.
func (c *Check[P]) Close() { c.drop() }

func (c *Check[P]) drop() {
	c.report.Forget()
	c.watching.Cancel()
	c.output = nil
	c.unreadable = nil
	c.unwatched = nil
}

// Follow keeps the report in step with the puzzles. An output is for one file, and goes when another is selected.
func (c *Check[P]) Follow() {
	if c.given != c.tab.Doc.FileID(c.tab.Doc.Selected()) {
		c.drop()
	}
	if !c.tab.IsInFront() || c.output == nil || c.unreadable != nil || c.report.IsFor(c.tab.Doc.Revision()) {
		return
	}
	cases := c.tab.File().Cases
	output := c.output.Output
	c.report.Start(c.tab.Doc.Revision(), func(ctx context.Context) (batch.Report, error) {
		return batch.Check(ctx, c.tab.Kind, cases, output, batch.AnyLayout)
	})
}

func (c *Check[P]) outcome() job.Outcome[batch.Report] { return c.report.For(c.tab.Doc.Revision()) }

func (c *Check[P]) judged() {
	if c.fresh && !c.tab.Doc.HasSeveralFiles() {
		c.fresh = false
		isFaulty := func(report batch.CaseReport) bool { return report.Grade != solvers.Right }
		c.tab.Doc.Select(slices.IndexFunc(c.outcome().Value.Cases, isFaulty))
	}
	c.tab.Changed()
}

// Row returns a case's row of the list with how it fared, if that is known.
func (c *Check[P]) Row(i int) (row ui.Card, checked bool) {
	report, checked := c.reportOn(i)
	row.Title = c.tab.CaseTitle(i)
	row.Tone, row.Detail = grade(report)
	return row, checked && !c.tab.IsPlaying()
}

// Shown returns the verdict on the output and its figure, if the board is to show those.
func (c *Check[P]) Shown() (card ui.Card, figure solvers.Figure, shown bool) {
	report, shown := c.shownReport()
	return verdict(report), report.Figure, shown
}

// Listing returns the output for the selected case, and where in that text its fault is.
func (c *Check[P]) Listing() (text string, fault solvers.Span) {
	report, _ := c.shownReport() // with none, the listing is empty
	return batch.Listing(report.Lines, report.At)
}

func (c *Check[P]) shownReport() (batch.CaseReport, bool) {
	if c.tab.Pane() != feature.CheckPane || c.tab.IsPlaying() || c.tab.IsCaseCovered() {
		return batch.CaseReport{}, false
	}
	return c.reportOn(c.tab.Doc.Selected())
}

// reportOn returns how a case fared, if that is known of it as it now is.
func (c *Check[P]) reportOn(i int) (batch.CaseReport, bool) {
	cases := c.outcome().Value.Cases
	first := c.tab.FileSpan().First
	if i < first || i-first >= len(cases) {
		return batch.CaseReport{}, false
	}
	return cases[i-first], true
}

// Summary says how the whole output fared, or what to do to get one judged.
func (c *Check[P]) Summary() (ui.Tone, words.Message) {
	outcome := c.outcome()
	switch {
	case c.tab.IsPlaying() || c.tab.IsCaseCovered() && c.output != nil:
		return ui.Plain, c.tab.Cover()
	case c.output == nil:
		return ui.Plain, words.Say("Paste or open a program's output for this file. Each case is judged by the rules, and its first fault is shown on the board.")
	case c.unreadable != nil:
		return ui.Doubtful, words.Join(words.Say("The output can no longer be read: {cause}.", words.Of(c.unreadable)), c.aboutWatching())
	case !outcome.Done:
		return ui.Plain, words.Say("Checking…")
	case outcome.Err != nil:
		return ui.Plain, words.Say("The output cannot be checked: {cause}", words.Of(outcome.Err))
	}
	report := outcome.Value
	_, right := report.Grade()
	summary := words.Join(
		words.Say("Cases right: {right} of {all}. The board shows the output's answer.", right, len(report.Cases)),
		report.Extra.Text,
		words.Join(c.output.Forgiven...),
		c.aboutWatching())
	if report.Extra.Grade != solvers.Right {
		return ui.Bad, summary
	}
	return ui.Plain, summary
}

func (c *Check[P]) aboutWatching() words.Message {
	name := ui.FileName(c.output.Path)
	switch {
	case c.output.Path == "":
		return words.Message{}
	case c.unwatched != nil:
		return words.Say("Changes to {file} will not be seen: {cause}.", name, words.Of(c.unwatched))
	}
	return words.Say("{file} is checked again whenever it changes.", name)
}

// ForgetAction drops the output.
func (c *Check[P]) ForgetAction() ui.Action {
	return ui.Action{Label: words.Say("Close this output"), Icon: ui.IconClear, IconOnly: true, Disabled: c.output == nil, Run: c.Forget}
}
