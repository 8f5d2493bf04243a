package tester

import (
	"bytes"
	"context"
	"errors"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// The limit on output is far above any right answer, yet a loop soon reaches it.
const (
	outputAllowance    = 2 << 20
	outputPerInputByte = 32
)

// A Verdict is the judgement of one run.
type Verdict int

// The verdicts.
const (
	Passed Verdict = iota
	BadLayout
	Wrong
	BadStatus // an exit status other than 0
	Crashed
	TimedOut
	Flooded
)

// Message names the verdict in a few words.
func (v Verdict) Message() words.Message {
	return [...]words.Message{
		Passed:    words.Say("ok"),
		BadLayout: words.Say("wrong output format"),
		Wrong:     words.Say("wrong answer"),
		BadStatus: words.Say("exit status not 0"),
		Crashed:   words.Say("crash"),
		TimedOut:  words.Say("time-out"),
		Flooded:   words.Say("too much output"),
	}[v]
}

var (
	verdictOfGrade  = [...]Verdict{solvers.Right: Passed, solvers.BadLayout: BadLayout, solvers.Wrong: Wrong}
	verdictOfEnding = [...]Verdict{process.Exited: BadStatus, process.Crashed: Crashed, process.TimedOut: TimedOut, process.Flooded: Flooded}
)

// An Attempt is one run of the program, judged.
type Attempt[P comparable] struct {
	Cases   []solvers.Case[P]
	Input   []byte
	Run     process.Result // with the program's output and error stream
	Verdict Verdict
	Text    words.Message // the fault in a sentence
	// Report is empty unless the program ended well, with an output that can be read.
	Report batch.Report
}

// FaultyCase returns the index of the first case with the worst grade, which is
// 0 if the fault belongs to no case.
func (a Attempt[P]) FaultyCase() int {
	worst := 0
	for i, c := range a.Report.Cases {
		if c.Grade > a.Report.Cases[worst].Grade {
			worst = i
		}
	}
	return worst
}

// attempt gives the program an input that holds some cases. A nil input stands for their clean form.
func (r *runner[P]) attempt(ctx context.Context, cases []solvers.Case[P], input []byte, limit time.Duration) (Attempt[P], error) {
	clean := solvers.TestFile(r.kind, cases)
	if input == nil {
		input = clean
	}
	limits := process.Limits{Time: limit, Output: min(outputAllowance+outputPerInputByte*len(clean), solvers.MaxFileSize)}
	run, err := process.Run(ctx, r.plan.Program, input, limits)
	if err != nil {
		return Attempt[P]{}, err
	}
	a := Attempt[P]{Cases: cases, Input: input, Run: run}
	if run.Ending != process.Exited || run.Status != 0 {
		a.Verdict = verdictOfEnding[run.Ending]
		a.Text = describeEnding(run, limits)
		return a, nil
	}
	err = a.check(ctx, r.kind)
	return a, err
}

// check judges the output of a program that ended well.
func (a *Attempt[P]) check(ctx context.Context, checker solvers.Checker[P]) error {
	output, err := batch.ReadOutput(bytes.NewReader(a.Run.Output))
	if nul, hasNULs := errors.AsType[*batch.NULError](err); hasNULs {
		a.Verdict = BadLayout
		a.Text = nul.Message()
		return nil
	}
	if _, atLine := errors.AsType[*solvers.LineError](err); atLine {
		a.Verdict = Wrong
		a.Text = words.Say("The output cannot be read: {cause}.", words.Of(err))
		return nil
	}
	if err != nil {
		return err
	}
	a.Report, err = batch.Check(ctx, checker, a.Cases, output, batch.AnyLayout)
	if err != nil {
		return err
	}
	grade, _ := a.Report.Grade()
	a.Verdict = verdictOfGrade[grade]
	a.Text = a.Report.Extra.Text
	if faulty := a.Report.Cases[a.FaultyCase()]; faulty.Grade == grade {
		a.Text = faulty.Text
	}
	return nil
}

func describeEnding(run process.Result, limits process.Limits) words.Message {
	const mebibyte = 1 << 20
	switch run.Ending {
	case process.Crashed:
		return words.Say("The program crashed ({signal}).", run.Signal)
	case process.TimedOut:
		return words.Say("The program was still running after {seconds} s, and was stopped.", limits.Time.Seconds())
	case process.Flooded:
		return words.Say("The program printed more than {size} MiB, and was stopped.", limits.Output/mebibyte)
	}
	return words.Say("The program ended with exit status {status}, expected 0.", run.Status)
}
