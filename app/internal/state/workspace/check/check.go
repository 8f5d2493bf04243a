// Package check is the state behind the Check pane: another program's output,
// and how it fares against the open file.
package check

import (
	"context"
	"slices"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Check judges an output, and judges it again whenever the puzzles or its file change.
type Check[P comparable] struct {
	doc     *document.Document[P]
	checker solvers.Checker[P]
	changed func()

	output *Output         // nil until there is one
	given  document.FileID // the file that was selected when the output came
	report *job.Latest[document.Revision, batch.Report]
	fresh  bool // the user has yet to be led to the first fault

	watching   *job.Job
	unreadable error // why the output's file cannot be read since it last changed
	unwatched  error // why its changes are not seen
}

// New returns a check with no output. Checker may be nil if it will never be given one.
func New[P comparable](doc *document.Document[P], checker solvers.Checker[P], post job.Post, changed func()) *Check[P] {
	c := &Check[P]{doc: doc, checker: checker, changed: changed, watching: job.New(post)}
	c.report = job.NewLatest[document.Revision, batch.Report](post, c.judged)
	return c
}

// Take starts judging an output, in place of any other.
func (c *Check[P]) Take(output Output) {
	c.drop()
	c.output = &output
	c.given = c.doc.FileID(c.doc.Selected())
	c.fresh = true
	if output.Path != "" {
		c.watch()
	}
	c.changed()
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
	c.changed()
}

// Forget drops the output.
func (c *Check[P]) Forget() {
	c.drop()
	c.changed()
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
	if c.given != c.doc.FileID(c.doc.Selected()) {
		c.drop()
	}
	if c.output == nil || c.unreadable != nil || c.report.IsFor(c.doc.Revision()) {
		return
	}
	cases := c.doc.File(c.doc.Selected()).Cases
	output := c.output.Output
	c.report.Start(c.doc.Revision(), func(ctx context.Context) (batch.Report, error) {
		return batch.Check(ctx, c.checker, cases, output)
	})
}

func (c *Check[P]) outcome() job.Outcome[batch.Report] { return c.report.For(c.doc.Revision()) }

func (c *Check[P]) judged() {
	if c.fresh && !c.doc.HasSeveralFiles() {
		c.fresh = false
		isFaulty := func(report batch.CaseReport) bool { return report.Grade != solvers.Right }
		c.doc.Select(slices.IndexFunc(c.outcome().Value.Cases, isFaulty))
	}
	c.changed()
}

// ReportOn returns how a case fared, if that is known of it as it now is.
func (c *Check[P]) ReportOn(i int) (batch.CaseReport, bool) {
	cases := c.outcome().Value.Cases
	first := c.doc.FileSpan(c.doc.Selected()).First
	if i < first || i-first >= len(cases) {
		return batch.CaseReport{}, false
	}
	return cases[i-first], true
}

// Summary says how the whole output fared, or what to do to get one judged.
func (c *Check[P]) Summary() (ui.Tone, words.Message) {
	outcome := c.outcome()
	switch {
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
	return ui.Action{Label: words.Say("Forget the output"), Icon: ui.IconClear, IconOnly: true, Disabled: c.output == nil, Run: c.Forget}
}
