package check

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Grade names how a case fared, in a few words for the list.
func Grade(report batch.CaseReport) (ui.Tone, words.Message) {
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

// Verdict is what the verdict card says while the board shows the output.
func Verdict(report batch.CaseReport) ui.Card {
	tone, title := Grade(report)
	card := ui.Card{Tone: tone, Title: title, Detail: report.Text}
	switch report.Grade {
	case solvers.Right:
		card.Detail = words.Say("It keeps every rule.")
	case solvers.BadLayout:
		card.Title = words.Say("Right, but badly laid out")
	}
	return card
}

// Listing numbers a case's lines of output, and says where in that text its fault is.
func Listing(report batch.CaseReport) (text string, fault solvers.Span) {
	if len(report.Lines) == 0 {
		return "", solvers.Span{}
	}
	var listing strings.Builder
	digits := len(strconv.Itoa(report.Lines[len(report.Lines)-1].Number))
	margin := digits + 1 // and the bar
	for i, line := range report.Lines {
		fmt.Fprintf(&listing, "%*d│%s\n", digits, line.Number, solvers.Visible(line.Text))
		if line.Number == report.At.Line {
			fault = solvers.Span{Line: i + 1, Column: margin + report.At.Column, Width: report.At.Width}
		}
	}
	return listing.String(), fault
}
