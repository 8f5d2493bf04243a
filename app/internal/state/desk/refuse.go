package desk

import (
	"errors"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// refuse says why an input is no puzzle, and offers to check it as a program's
// output. If the tab in front expects one like it, that is done at once.
func (d *Desk) refuse(in files.Input, title words.Message, err error, then func()) {
	front := d.frontTab()
	check := func() {
		front.checkOutput(in)
		then()
	}
	guesses := d.guessChoices(in, err, then)
	choices := append([]ui.Choice{ui.OK(then)}, guesses...)
	if _, isText := errors.AsType[*solvers.LineError](err); isText && len(guesses) == 0 {
		choices = append(choices, ui.Choice{Label: words.Say("Check it as an output"), Then: check, Aside: true})
	}
	front.expectsOutput(in, func(expected bool) {
		if expected {
			check()
		} else {
			d.User.Report(title, err, choices...)
		}
	})
}

// guessChoices offers each way to read a doubtful input. The likeliest comes last, as the default.
func (d *Desk) guessChoices(in files.Input, err error, then func()) (choices []ui.Choice) {
	doubt, found := errors.AsType[*solvers.Doubt](err)
	if !found {
		return nil
	}
	for _, guess := range slices.Backward(doubt.Guesses) {
		choices = append(choices, ui.Choice{Label: guess.Label, Then: func() { d.readAgain(in.With(guess.Name), then) }})
	}
	return choices
}

func (d *Desk) readAgain(in files.Input, then func()) {
	if in.Path != "" {
		d.openFile(in, nil, then)
		return
	}
	d.pasteInput(in)
}
