package judges

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

// A Referee applies one puzzle's rules, whichever judge asks.
type Referee interface {
	// Subtasks names those of the statement, the easiest first.
	Subtasks() []string

	fit(input []byte) fit
	check(input []byte, output source, layout solvers.Layout) (reply, error)
	checkAnswer(input []byte, answer source) error
	validate(input []byte, subtask string) (batch.Faults, error)
	caseFile(input []byte, number int) ([]byte, error)
}

// For returns the referee of a kind of puzzle, for one call. It gives up when ctx ends.
func For[P comparable](ctx context.Context, kind solvers.Kind[P]) Referee {
	return referee[P]{ctx, kind}
}

type referee[P comparable] struct {
	ctx  context.Context
	kind solvers.Kind[P]
}

// explain replaces a bare time-out with the context's own account of it.
func (r referee[P]) explain(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return context.Cause(r.ctx)
	}
	return err
}

func (r referee[P]) Subtasks() []string { return batch.SubtaskNames(r.kind) }

// A fit is how well an input reads as some puzzle. Better ones are greater.
type fit int

const (
	unreadable fit = iota
	readsLoosely
	readsAsJudges // the count that opens a mill file also reads as a loose Slink grid
)

func (r referee[P]) fit(input []byte) fit {
	lines := solvers.NewLines(bytes.NewReader(input))
	_, err := solvers.ReadAll(r.kind, lines)
	switch {
	case err != nil:
		return unreadable
	case lines.Loose || len(lines.Warnings) > 0:
		return readsLoosely
	}
	return readsAsJudges
}

func (r referee[P]) cases(input []byte) ([]solvers.Case[P], error) {
	cases, err := solvers.ReadAll(r.kind, solvers.NewLines(bytes.NewReader(input)))
	if fault, atLine := errors.AsType[*solvers.LineError](err); atLine {
		err = fault // without the advice for people
	}
	return cases, named("the input", err)
}

func (r referee[P]) report(cases []solvers.Case[P], output batch.Output, layout solvers.Layout) (batch.Report, error) {
	report, err := batch.Check(r.ctx, r.kind, cases, output, layout)
	return report, r.explain(err)
}

// check judges an output. An error is the jury's fault, and never the contestant's.
func (r referee[P]) check(input []byte, from source, layout solvers.Layout) (reply, error) {
	cases, err := r.cases(input)
	if err != nil {
		return reply{}, err
	}
	output, err := read(from, batch.ReadOutput)
	if err != nil {
		return r.refuseOutput(cases, err)
	}
	report, err := r.report(cases, output, layout)
	if err != nil {
		return reply{}, err
	}
	return r.replyTo(cases, report)
}

// refuseOutput blames the contestant for an output that cannot be read, unless a right one would be too large as well.
func (r referee[P]) refuseOutput(cases []solvers.Case[P], cause error) (reply, error) {
	if errors.Is(cause, solvers.ErrTooLarge) {
		fits, err := batch.AnswersFit(r.ctx, r.kind, cases)
		if err != nil {
			return reply{}, r.explain(err)
		}
		if !fits {
			return reply{}, fmt.Errorf("%w, and a right output would be too", cause)
		}
	}
	return reply{solvers.BadLayout, cause.Error()}, nil
}

// checkAnswer fails if the jury's answer is wrong. An empty one claims nothing.
func (r referee[P]) checkAnswer(input []byte, from source) error {
	answer, err := read(from, batch.ReadOutput)
	if _, hasNULs := errors.AsType[*batch.NULError](err); hasNULs {
		return nil // badly laid out, which is not wrong
	}
	if err != nil || answer.IsEmpty() {
		return err
	}
	cases, err := r.cases(input)
	if err != nil {
		return err
	}
	report, err := r.report(cases, answer, batch.AnyLayout)
	if grade, _ := report.Grade(); err != nil || grade != solvers.Wrong {
		return err
	}
	fault, err := r.replyTo(cases, report)
	if err != nil {
		return err
	}
	return fmt.Errorf("the jury's answer %s is wrong: %s", from.name, fault.message)
}

func (r referee[P]) validate(input []byte, subtask string) (batch.Faults, error) {
	faults, err := batch.Validate(r.ctx, r.kind, input, subtask)
	return faults, r.explain(err)
}

// caseFile returns the case with a number as an input of its own, or nil if there is no such case.
func (r referee[P]) caseFile(input []byte, number int) ([]byte, error) {
	cases, err := r.cases(input)
	if err != nil || number > len(cases) {
		return nil, err
	}
	return solvers.InputFile(r.kind, cases[number-1:number]), nil
}

// readInputToCheck also makes sure that the jury's answer is there.
func readInputToCheck(inputPath, answerPath string) ([]byte, error) {
	if err := mustExist(answerPath); err != nil {
		return nil, err
	}
	return read(fileAt(inputPath), files.ReadAll)
}

// listFaults validates an input, and tells each of its faults. The error is a time-out, which is no verdict.
func listFaults(out io.Writer, from source, referee Referee, subtask string) (valid bool, err error) {
	var faults batch.Faults
	input, err := read(from, files.ReadAll)
	if err == nil {
		faults, err = referee.validate(input, subtask)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return false, err
	}
	if err != nil {
		fmt.Fprintln(out, err)
	}
	for _, fault := range faults {
		fmt.Fprintln(out, fault.Text)
	}
	return err == nil && len(faults) == 0, nil
}
