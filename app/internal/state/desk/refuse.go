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
func (o *Opener) refuse(in files.Input, title words.Message, err error, then func()) {
	front := o.desk.frontTab()
	check := func() {
		front.checkOutput(in)
		then()
	}
	guesses := o.guessChoices(in, err, then)
	choices := append([]ui.Choice{ui.OK(then)}, guesses...)
	if _, isText := errors.AsType[*solvers.LineError](err); isText && len(guesses) == 0 {
		choices = append(choices, ui.Choice{Label: words.Say("Check it as an output"), Then: check, Aside: true})
	}
	report := func() { o.desk.User.Report(title, err, choices...) }
	front.expectsOutput(in, func(expected bool) {
		if expected {
			check()
		} else {
			o.ifAnswer(in, then, report)
		}
	})
}

// guessChoices offers each way to read a doubtful input. The likeliest comes last, as the default.
func (o *Opener) guessChoices(in files.Input, err error, then func()) (choices []ui.Choice) {
	doubt, found := errors.AsType[*solvers.Doubt](err)
	if !found {
		return nil
	}
	for _, guess := range slices.Backward(doubt.Guesses) {
		choices = append(choices, ui.Choice{Label: guess.Label, Then: func() { o.readAgain(in.With(guess.Name), then) }})
	}
	return choices
}

func (o *Opener) readAgain(in files.Input, then func()) {
	if in.Path != "" {
		o.openFile(in, nil, then)
		return
	}
	o.pasteInput(in)
}
