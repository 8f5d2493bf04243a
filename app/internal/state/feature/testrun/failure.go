package testrun

import (
	"context"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// mostShown is how many bytes are shown of a stream that was not judged, which may be endless.
const mostShown = 64 << 10

// A Failure is the smallest input found that breaks a program, ready to be shown.
type Failure[P comparable] struct {
	// ID tells it from earlier failing cases, and from every case of the document.
	ID            document.CaseID
	Cases         []solvers.Case[P]
	Input, Answer string
	// Shown is the case at fault, and Figure the program's answer to it.
	Shown  solvers.Case[P]
	Figure solvers.Figure
	// Card tells the fault, and Origin where the case comes from.
	Card, Origin ui.Card

	output    string
	isCut     bool         // the output goes on
	fault     solvers.Span // in the output
	errors    string
	firstPage Page
}

func newFailure[P comparable](fault *tester.Fault[P]) *Failure[P] {
	faulty := fault.FaultyCase()
	f := &Failure[P]{
		Cases: fault.Cases, Input: string(fault.Input), Answer: string(fault.Answer), Shown: fault.Cases[faulty],
		errors: readable(fault.Run.Errors), firstPage: OutputPage,
	}
	f.Card.Tone, f.Card.Title = nameOf(fault.Verdict)
	f.Card.Detail = fault.Text
	f.Origin = ui.Card{Tone: ui.Helpful, Title: words.Say("Failing case"), Detail: originOf(fault)}
	if len(fault.Cases) > 1 {
		f.Origin.Detail = words.Join(f.Origin.Detail, words.Say("The board shows case {number} of {count}.", faulty+1, len(fault.Cases)))
	}
	if len(fault.Report.Cases) == 0 {
		f.isCut = len(fault.Run.Output) > mostShown
		f.output = readable(fault.Run.Output)
		if f.errors != "" {
			f.firstPage = ErrorsPage
		}
		return f
	}
	finding := fault.Report.Cases[faulty].Finding
	f.Figure = finding.Figure
	if fault.Report.Extra.Grade > finding.Grade {
		finding = fault.Report.Extra
	}
	f.output, f.fault = batch.Listing(fault.Report.Lines, finding.At)
	return f
}

func originOf[P comparable](fault *tester.Fault[P]) words.Message {
	test := titleOf(fault.Test)
	switch {
	case fault.CutShort:
		return words.Say("From {test}. Time ran out, so a smaller input may fail too.", test)
	case fault.Shrunk:
		return words.Say("Shrunk from {test}.", test)
	}
	return words.Say("From {test}. No smaller input was found to fail.", test)
}

// warnIfInvalid keeps a program from being blamed for an input that no judge would give it.
func (f *Failure[P]) warnIfInvalid(ctx context.Context, kind solvers.Kind[P]) error {
	broken, err := batch.Validate(ctx, kind, []byte(f.Input), batch.AnySubtask)
	if len(broken) > 0 {
		f.Origin.Detail = words.Join(f.Origin.Detail, words.Say("This input breaks the statement, so the program may not be to blame."))
	}
	return err
}

// readable makes the start of a stream fit to be drawn.
func readable(stream []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(solvers.Text(stream[:min(len(stream), mostShown)]))
}

func titleOf[P comparable](test tester.Test[P]) words.Message {
	if test.Name == "" {
		return words.Say("Untitled")
	}
	return words.Text(test.Name)
}

func nameOf(verdict tester.Verdict) (ui.Tone, words.Message) {
	switch verdict {
	case tester.Passed:
		return ui.Good, words.Say("Right answer")
	case tester.BadLayout:
		return ui.Doubtful, words.Say("Badly laid out")
	case tester.BadStatus:
		return ui.Bad, words.Say("Ended with an error")
	case tester.Crashed:
		return ui.Bad, words.Say("Crashed")
	case tester.TimedOut:
		return ui.Bad, words.Say("Out of time")
	case tester.Flooded:
		return ui.Bad, words.Say("Too much output")
	}
	return ui.Bad, words.Say("Wrong answer")
}
