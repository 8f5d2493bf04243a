package desk

import (
	"errors"

	"puzzlebench/app/internal/filing"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// refuse says why an input is no puzzle, and offers to check it as a program's
// output. If the tab in front expects one like it, that is done at once.
func (d *Desk) refuse(in filing.Input, title words.Message, err error, then func()) {
	front := d.frontTab()
	check := func() {
		front.TakeOutput(in)
		then()
	}
	choices := []ui.Choice{ui.OK(then)}
	if _, isText := errors.AsType[*solvers.LineError](err); isText && front.ChecksOutputs() {
		choices = append(choices, ui.Choice{Label: words.Say("Check it as an output"), Then: check, Aside: true})
	}
	front.ExpectsOutput(in, func(expected bool) {
		if expected {
			check()
		} else {
			d.User.Report(title, err, choices...)
		}
	})
}
