package testrun

import (
	"context"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Failure is the smallest input found that breaks a program, ready to be shown.
type Failure[P comparable] struct {
	// ID tells it from other failing cases, and from every case of the document.
	ID document.CaseID
	// Shown is the case at fault, and Figure the program's answer to it.
	Shown  solvers.Case[P]
	Figure solvers.Figure
	// Card tells the fault.
	Card ui.Card

	fault  *tester.Fault[P]
	origin words.Message
	texts  Texts
}

func newFailure[P comparable](fault *tester.Fault[P]) *Failure[P] {
	faulty := fault.FaultyCase()
	f := &Failure[P]{
		Shown: fault.Cases[faulty], Card: ui.Card{Tone: ui.Bad, Title: fault.Verdict.Message(), Detail: fault.Text},
		fault: fault, origin: originOf(fault), texts: textsOf(fault.Attempt, fault.Answer),
	}
	if len(fault.Cases) > 1 {
		f.origin = words.Join(f.origin, words.Say("The board shows case {number} of {count}.", faulty+1, len(fault.Cases)))
	}
	if len(fault.Report.Cases) > 0 {
		f.Figure = fault.Report.Cases[faulty].Figure
	}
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
	broken, err := batch.Validate(ctx, kind, f.fault.Input, batch.AnySubtask)
	if len(broken) > 0 {
		f.origin = words.Join(f.origin, words.Say("The task does not allow this input, so the program may not be to blame."))
	}
	return err
}

func titleOf[P comparable](test tester.Test[P]) words.Message {
	if test.Name == "" {
		return words.Say("Untitled")
	}
	return words.Text(test.Name)
}
