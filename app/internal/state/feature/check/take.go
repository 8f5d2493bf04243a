package check

import (
	"context"
	"errors"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// TakeActions bring in a program's output.
func (c *Check[P]) TakeActions() []ui.Action {
	open := words.Say("Open output")
	return []ui.Action{
		{Label: words.Say("Paste output"), Run: func() { c.tab.User.Paste(func(text string) { c.Take(files.Pasted(text)) }) }},
		{Label: open, Run: func() { c.tab.Dialogs.AskToOpen(open, func(path string) { c.Take(files.At(path)) }) }},
	}
}

// Take reads a program's output, and has it judged.
func (c *Check[P]) Take(in files.Input) {
	if !c.tab.RequireComplete(c.tab.FileSpan()) {
		return
	}
	ui.Await(c.tab.User, ui.Task[Output]{
		Title:   words.Say("Reading the output"),
		Failure: words.Say("The output could not be read"),
		Work:    func(context.Context, ui.Progress) (Output, error) { return readOutput(in) },
	}, c.judge)
}

// Expects calls then with true if the Check pane is open and a text looks like
// an output, and not like an input file with a typing error.
func (c *Check[P]) Expects(in files.Input, then func(expected bool)) {
	if c.tab.Pane() != feature.CheckPane {
		then(false)
		return
	}
	ui.Await(c.tab.User, ui.Task[bool]{
		Title: words.Say("Reading the output"),
		Work: func(context.Context, ui.Progress) (bool, error) {
			output, err := readOutput(in)
			if _, hasNULs := errors.AsType[*batch.NULError](err); hasNULs {
				return true, nil // no input has those, and taking it as an output says why it is refused
			}
			return err == nil && (batch.AnswerShare(c.tab.Kind, output.Output) > batch.LikelyShare), err
		},
		Failed: func(error) { then(false) }, // the caller has met the same error, and tells of it
	}, then)
}
