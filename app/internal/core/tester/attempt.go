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

const mebibyte = 1 << 20

// memoryCap is far above any judge's limit, and below what would take a desktop down.
const memoryCap = 1024 * mebibyte

var (
	verdictOfGrade  = [...]Verdict{solvers.Right: Passed, solvers.BadLayout: BadLayout, solvers.Wrong: Wrong}
	verdictOfEnding = [...]Verdict{process.Exited: BadStatus, process.Crashed: Crashed, process.TimedOut: TimedOut, process.Flooded: Flooded, process.OutOfMemory: OutOfMemory}
)

// An Attempt is one run of the program, judged.
type Attempt[P comparable] struct {
	Cases   []solvers.Case[P]
	Input   []byte
	Run     process.Result // with the program's output and error stream
	Verdict Verdict
	Text    words.Message // the fault in a sentence
	// Report is empty unless the program ended well, with an output that can be read.
	Report  batch.Report
	Remarks []Remark // on a run that passed

	forgiven []words.Message
}

// FaultyCase returns the index of the first case with the worst grade, if possible one
// whose cause is plain. It is 0 if the fault belongs to no case.
func (a Attempt[P]) FaultyCase() int {
	worst := 0
	for i, c := range a.Report.Cases {
		before := a.Report.Cases[worst]
		if c.Grade > before.Grade || c.Grade == before.Grade && before.IsVague && !c.IsVague {
			worst = i
		}
	}
	return worst
}

// isPlainerThan reports whether an attempt fails as another does, with one cause where that has several.
func (a Attempt[P]) isPlainerThan(other Attempt[P]) bool {
	return a.Verdict == other.Verdict && other.isVague() && !a.isVague()
}

func (a Attempt[P]) isVague() bool {
	return len(a.Report.Cases) > 0 && a.Report.Cases[a.FaultyCase()].IsVague
}

// attempt runs the program on a test, and judges it.
func (r *runner[P]) attempt(ctx context.Context, test Test[P], limit time.Duration) (Attempt[P], error) {
	input := test.Input
	clean := solvers.TestFile(r.kind, test.Cases)
	if input == nil {
		input = clean
	}
	limits := process.Limits{Time: limit, Output: min(outputAllowance+outputPerInputByte*len(clean), solvers.MaxFileSize), Memory: memoryCap}
	run, err := process.Run(ctx, r.plan.Program, input, limits)
	if err != nil {
		return Attempt[P]{}, err
	}
	a := Attempt[P]{Cases: test.Cases, Input: input, Run: run}
	switch finding := r.findingIn(run); {
	case !finding.IsZero():
		a.Verdict = Unsafe
		a.Text = finding
	case run.Ending != process.Exited || run.Status != 0:
		a.Verdict = verdictOfEnding[run.Ending]
		a.Text = describeEnding(run, limits)
	default:
		err = a.check(ctx, r.kind, r.plan.Layout)
	}
	if r.checked == nil { // a checked build is slow and large by design
		r.addRemarks(&a, test)
	}
	return a, err
}

// check judges the output of a program that ended well.
func (a *Attempt[P]) check(ctx context.Context, checker solvers.Checker[P], layout solvers.Layout) error {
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
	a.forgiven = output.Forgiven
	a.Report, err = batch.Check(ctx, checker, a.Cases, output, layout)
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
	switch run.Ending {
	case process.Crashed:
		return words.Say("The program crashed ({signal}).", run.Signal)
	case process.TimedOut:
		return words.Say("The program was still running after {seconds} s, and was stopped.", limits.Time.Seconds())
	case process.OutOfMemory:
		return words.Say("The program used more than {size} MiB, and was stopped. Endless recursion does that too.", limits.Memory/mebibyte)
	case process.Flooded:
		return words.Say("The program printed more than {size} MiB, and was stopped.", limits.Output/mebibyte)
	}
	return words.Say("The program ended with exit status {status}, expected 0.", run.Status)
}
