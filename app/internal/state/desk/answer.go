package desk

import (
	"context"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// An answerFile is a text that turned out to be an output.
type answerFile struct {
	tab   anyTab // whose puzzle it answers, or nil if it is no output
	input string // the file beside it, if there is one
}

// ifAnswer says so if a text is an answer to some puzzle, and offers to check it. Otherwise it calls isNot.
func (o *Opener) ifAnswer(in files.Input, then, isNot func()) {
	tabs := o.desk.tabs
	ui.Await(o.desk.User, ui.Task[answerFile]{
		Title:  words.Say("Reading the output"),
		Work:   func(context.Context, ui.Progress) (answerFile, error) { return recognizeAnswer(in, tabs) },
		Failed: func(error) { isNot() }, // which tells of the same error
	}, func(found answerFile) {
		if found.tab == nil {
			isNot()
		} else {
			o.offerToCheck(in, found, then)
		}
	})
}

func recognizeAnswer(in files.Input, tabs []anyTab) (found answerFile, _ error) {
	file, err := in.Open()
	if err != nil {
		return found, err
	}
	defer file.Close()
	output, err := batch.ReadOutput(file)
	if err != nil {
		return found, err
	}
	// One puzzle's mistyped input may look a little like another's answer.
	const surelyShare = 0.8
	best := surelyShare
	if files.RoleOf(in.Path) == files.OutputRole {
		best = batch.LikelyShare
	}
	for _, t := range tabs {
		if share := t.answerShare(output); share >= best {
			best = share
			found.tab = t
		}
	}
	if in.Path != "" {
		found.input = files.InputOf(in.Path)
	}
	return found, nil
}

func (o *Opener) offerToCheck(in files.Input, found answerFile, then func()) {
	title := words.Say("That is an answer, not a puzzle")
	if in.Path != "" {
		title = words.Say("{file} is an answer, not a puzzle", ui.FileName(in.Path))
	}
	check := func() {
		found.tab.bringToFront()
		found.tab.checkOutput(in)
		then()
	}
	choice := ui.Choice{Label: words.Say("Check it against the open file"), Then: check}
	if found.input != "" {
		choice.Label = words.Say("Check it against {file}", ui.FileName(found.input))
		choice.Then = func() {
			o.openFile(files.At(found.input), nil, func() {
				if o.isOpen(found.input) {
					check()
				} else {
					then()
				}
			})
		}
	}
	text := words.Say("It looks like the output of a program for {puzzle}.", found.tab.traits().Title)
	o.desk.User.Ask(title, text, ui.CancelThen(then), choice)
}
