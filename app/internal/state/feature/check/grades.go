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
		return ui.Good, words.Say("Right answer")
	case report.Grade == solvers.BadLayout:
		return ui.Doubtful, words.Say("Badly laid out")
	case len(report.Lines) == 0:
		return ui.Bad, words.Say("No answer")
	}
	return ui.Bad, words.Say("Wrong answer")
}

// verdict is what the verdict card says while the board shows the output.
func verdict(report batch.CaseReport) ui.Card {
	tone, title := grade(report)
	card := ui.Card{Tone: tone, Title: title, Detail: report.Text}
	switch report.Grade {
	case solvers.Right:
		card.Detail = words.Say("It keeps every rule.")
	case solvers.BadLayout:
		card.Title = words.Say("Right, but badly laid out")
	}
	return card
}
