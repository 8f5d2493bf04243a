package tasks

import (
	"context"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/filing"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/app/internal/state/workspace/check"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// OutputActions bring in a program's output to be checked.
func (w *Workspace[P]) OutputActions() []ui.Action {
	open := words.Say("Open output")
	return []ui.Action{
		{Label: words.Say("Paste output"), Run: func() { w.TakeOutput(filing.Text(w.User.Clipboard())) }},
		{Label: open, Run: func() { w.Files.AskToOpen(open, func(path string) { w.TakeOutput(filing.File(path)) }) }},
	}
}

// ChecksOutputs reports whether the kind can judge a program's output.
func (w *Workspace[P]) ChecksOutputs() bool {
	_, checks := w.Kind.(solvers.Checker[P])
	return checks
}

// ExpectsOutput tells then whether the Check pane is in front, and an input looks
// like a program's output and not like an input file with a typing error.
func (w *Workspace[P]) ExpectsOutput(in filing.Input, then func(expected bool)) {
	checker, checks := w.Kind.(solvers.Checker[P])
	if !checks || w.Pane() != workspace.CheckPane {
		then(false)
		return
	}
	ui.Await(w.User, ui.Task[bool]{
		Title: words.Say("Reading the output"),
		Work: func(context.Context, ui.Progress) (bool, error) {
			output, err := check.ReadOutput(in.Path, in.Open)
			return err == nil && batch.LooksLikeOutput(checker, output.Output), err
		},
		Failed: func(error) { then(false) }, // the caller has met the same error, and tells of it
	}, then)
}

// TakeOutput reads a program's output, and has it judged.
func (w *Workspace[P]) TakeOutput(in filing.Input) {
	if !w.requireComplete(w.FileSpan()) {
		return
	}
	ui.Await(w.User, ui.Task[check.Output]{
		Title:   words.Say("Reading the output"),
		Failure: words.Say("The output could not be read"),
		Work:    func(context.Context, ui.Progress) (check.Output, error) { return check.ReadOutput(in.Path, in.Open) },
	}, w.CheckOutput)
}
