package check

import (
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// grade names how a case fared, in a few words for the list.
func grade(report batch.CaseReport) (ui.Tone, words.Message) {
	switch {
	case report.Grade == solvers.Right:
		return ui.Good, words.Say("Output is right")
	case report.Grade == solvers.BadLayout:
		return ui.Doubtful, words.Say("Output is badly laid out")
	case len(report.Lines) == 0:
		return ui.Bad, words.Say("Output is missing")
	}
	return ui.Bad, words.Say("Output is wrong")
}

// verdict is what the verdict card says while the board shows the output.
func verdict(report batch.CaseReport) ui.Card {
	tone, title := grade(report)
	card := ui.Card{Tone: tone, Title: title, Detail: report.Text}
	switch report.Grade {
	case solvers.Right:
		card.Detail = words.Say("It keeps every rule.")
	case solvers.BadLayout:
		card.Title = words.Say("Output is right, but badly laid out")
	}
	return card
}
