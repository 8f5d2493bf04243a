package testrun

import (
	"context"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// mostShown is how many bytes are shown of a stream that was not judged, which may be endless.
const mostShown = 64 << 10

// Texts are those of one test. Errors alone may also be a compiler's.
type Texts struct {
	Input, Errors string
	Output, Right Listing

	about words.Message // what the output lacks, if anything
}

// A Listing is an output with its lines numbered, and with a place marked if it is at fault.
type Listing struct {
	Text string
	Mark solvers.Span
}

// openTest works out a right output to set beside the program's.
func openTest[P comparable](ctx context.Context, kind solvers.Kind[P], attempt tester.Attempt[P]) (Texts, error) {
	answer, err := batch.RightOutput(ctx, kind, attempt.Cases)
	return textsOf(attempt, answer), err
}

func textsOf[P comparable](attempt tester.Attempt[P], answer []byte) Texts {
	texts := Texts{Input: string(attempt.Input), Errors: readable(attempt.Run.Errors)}
	output, right := attempt.Report.Lines, numbered(string(answer))
	isJudged := len(attempt.Report.Cases) > 0
	if !isJudged {
		output = numbered(readable(attempt.Run.Output))
	}
	var inOutput, inRight solvers.Span
	switch {
	case len(attempt.Run.Output) == 0:
		texts.about = words.Say("The program printed nothing.")
	case !isJudged && len(attempt.Run.Output) > mostShown:
		texts.about = words.Say("Only the start of the output is shown.")
	case isJudged && attempt.Verdict != tester.Passed:
		inOutput, inRight = placesOfFault(attempt, right)
	}
	texts.Output.Text, texts.Output.Mark = batch.Listing(output, inOutput)
	texts.Right.Text, texts.Right.Mark = batch.Listing(right, inRight)
	return texts
}

// placesOfFault looks for a difference only from the fault on, since other answers may differ and both be right.
func placesOfFault[P comparable](attempt tester.Attempt[P], right []solvers.Line) (inOutput, inRight solvers.Span) {
	report := attempt.Report
	faulty := report.Cases[attempt.FaultyCase()]
	inOutput = faulty.At
	if report.Extra.Grade > faulty.Grade {
		inOutput = report.Extra.At
	}
	from := len(report.Lines) + 1 // where a missing answer would be
	if inOutput.Line > 0 {
		from = inOutput.Line
	} else if len(faulty.Lines) > 0 {
		from = faulty.Lines[0].Number
	}
	inRight = firstDifference(report.Lines, right, from)
	if inRight.Line == 0 && len(faulty.Lines) > 0 {
		inRight = firstDifference(report.Lines, right, faulty.Lines[0].Number)
	}
	if inOutput.Line == 0 {
		inOutput = inRight
	}
	return inOutput, inRight
}

// firstDifference returns where a right output first differs from another, from a line on.
func firstDifference(output, right []solvers.Line, from int) solvers.Span {
	for i := from - 1; i < len(right); i++ {
		if i >= len(output) {
			return right[i].Span()
		}
		if output[i].Text != right[i].Text {
			got, wanted := []rune(output[i].Text), []rune(right[i].Text)
			column := 0
			for column < min(len(got), len(wanted)) && got[column] == wanted[column] {
				column++
			}
			return solvers.Span{Line: right[i].Number, Column: column, Width: 1}
		}
	}
	return solvers.Span{}
}

func numbered(text string) (lines []solvers.Line) {
	for line := range strings.Lines(text) {
		lines = append(lines, solvers.Line{Number: len(lines) + 1, Text: strings.TrimSuffix(line, "\n")})
	}
	return lines
}

// readable makes the start of a stream fit to be drawn.
func readable(stream []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(solvers.Text(stream[:min(len(stream), mostShown)]))
}
