package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/judges"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

const checkName = "check"

type checkOptions struct {
	judge   judgeFlag
	format  solvers.Layout
	timeout invoke.Timeout
}

func (p Program) checkCommand() *cobra.Command {
	var options checkOptions
	command := &cobra.Command{
		Use:   checkName + " KIND INPUT OUTPUT [ANSWER]",
		Short: "Judge a program's output by the rules, and say why",
		Long: "Judge OUTPUT for INPUT by the rules. ANSWER, the jury's output, does not change the verdict.\n" +
			"Exit status: 0 right, 1 wrong, 2 badly laid out, 3 bad INPUT, time-out or usage.\n\n" +
			"With --for, the arguments after KIND, the streams and the status are a judge's:\n" +
			"  testlib  INPUT OUTPUT ANSWER [REPORT [-appes]]   status as above, message on standard error\n" +
			"  kattis   INPUT ANSWER FEEDBACK/ < OUTPUT         status 42 right, 43 not\n" +
			"  cms      INPUT ANSWER OUTPUT                     prints 1.0 or 0.0\n" +
			"A copy of this program named checker is check --for cms, and tells KIND from INPUT.",
		Example: "  ./mine < slink.in | puzzlebench check slink slink.in -",
	}
	command.Flags().StringVar((*string)(&options.format), "format", "", "accept only this layout: judge, or uva for hexagon (default any)")
	options.timeout.AddTo(command)
	return p.withJudge(command, &options.judge, fileCount{fewest: 2, most: 3}, func(puzzle Puzzle, call invoke.Call) error {
		return puzzle.check(call, options)
	})
}

func (p puzzle[P]) check(call invoke.Call, options checkOptions) error {
	if err := p.requireLayout(options.format); err != nil {
		return err
	}
	if options.judge.Judge != nil {
		return options.timeout.Within(call, func(ctx context.Context) error {
			return invoke.Exit{Status: options.judge.Check(fromJudge(call), p.referee(ctx), options.format)}
		})
	}
	err := options.timeout.Within(call, func(ctx context.Context) error { return p.judgeOutput(ctx, call, options.format) })
	if errors.Is(err, context.DeadlineExceeded) {
		return invoke.Exit{Status: judges.StatusFailed, Cause: err} // the usual 1 would mean a wrong answer
	}
	return err
}

func (p puzzle[P]) judgeOutput(ctx context.Context, call invoke.Call, format solvers.Layout) error {
	cases, err := invoke.ReadCases(call, p.kind)
	if err != nil {
		return invoke.Exit{Status: judges.StatusFailed, Cause: err}
	}
	output, err := readOutput(call, invoke.OutputFile)
	if nul, hasNULs := errors.AsType[*batch.NULError](err); hasNULs {
		return tellOfNULs(call, nul, len(cases))
	}
	if err != nil {
		return p.refuseOutput(ctx, cases, err)
	}
	report, err := batch.Check(ctx, p.kind, cases, output, format)
	grade, _ := report.Grade()
	faultyAnswer := false
	if err == nil && grade == solvers.Right {
		faultyAnswer = hasFaultyAnswer(ctx, call, p.kind, cases)
		err = ctx.Err() // an answer that was not judged in time is not faulty
	}
	if err == nil {
		err = call.Write(func(out *bufio.Writer) error {
			printReport(out, report, output)
			return nil
		})
	}
	if err != nil {
		return invoke.Exit{Status: judges.StatusFailed, Cause: err}
	}
	if faultyAnswer {
		call.Warn(fmt.Errorf("this verdict is on %s. %s stands in the place of the jury's answer, and is NOT right; "+
			"if it is the contestant's output, as in CMS's order, add --for cms", call.Paths[invoke.OutputFile], call.Paths[invoke.AnswerFile]))
	}
	return invoke.Exit{Status: judges.StatusOf(grade)}
}

func readOutput(call invoke.Call, i int) (output batch.Output, err error) {
	err = call.Read(i, func(r io.Reader) (err error) {
		output, err = batch.ReadOutput(r)
		return err
	})
	return output, err
}

// hasFaultyAnswer reports whether ANSWER is a file that is not right. It need
// not exist, and a pipe is left alone, since reading it might wait for ever.
func hasFaultyAnswer[P comparable](ctx context.Context, call invoke.Call, kind solvers.Kind[P], cases []solvers.Case[P]) bool {
	if len(call.Paths) <= invoke.AnswerFile || files.Same(call.Paths[invoke.OutputFile], call.Paths[invoke.AnswerFile]) {
		return false
	}
	if info, err := os.Stat(call.Paths[invoke.AnswerFile]); err != nil || !info.Mode().IsRegular() {
		return false
	}
	answer, err := readOutput(call, invoke.AnswerFile)
	if err != nil {
		return true
	}
	report, err := batch.Check(ctx, kind, cases, answer, batch.AnyLayout)
	grade, _ := report.Grade()
	return err != nil || grade != solvers.Right
}

// refuseOutput blames the program for an output that is too long, unless a right one would be too large as well.
func (p puzzle[P]) refuseOutput(ctx context.Context, cases []solvers.Case[P], cause error) error {
	_, tooLong := errors.AsType[*solvers.LineError](cause)
	if errors.Is(cause, solvers.ErrTooLarge) {
		var err error
		tooLong, err = batch.AnswersFit(ctx, p.kind, cases)
		if err != nil {
			return invoke.Exit{Status: judges.StatusFailed, Cause: err}
		}
	}
	if tooLong {
		return invoke.Exit{Status: judges.StatusOf(solvers.Wrong), Cause: cause}
	}
	return invoke.Exit{Status: judges.StatusFailed, Cause: cause}
}

func tellOfNULs(call invoke.Call, nul *batch.NULError, cases int) error {
	err := call.Write(func(out *bufio.Writer) error {
		printHeadline(out, solvers.BadLayout, 0, cases)
		fmt.Fprintln(out, nul)
		return nil
	})
	if err != nil {
		return invoke.Exit{Status: judges.StatusFailed, Cause: err}
	}
	return invoke.Exit{Status: judges.StatusOf(solvers.BadLayout)}
}

func printHeadline(out *bufio.Writer, grade solvers.Grade, right, cases int) {
	fmt.Fprintf(out, "%s: %d of %d right\n", judges.NameOf(grade), right, cases)
}

func printReport(out *bufio.Writer, report batch.Report, output batch.Output) {
	grade, right := report.Grade()
	printHeadline(out, grade, right, len(report.Cases))
	for i, c := range report.Cases {
		if c.Grade == solvers.Right {
			continue
		}
		fmt.Fprintf(out, "%s: %s: %v\n", judges.PlaceOf(i+1, c.Finding), judges.NameOf(c.Grade), c.Text)
	}
	if report.Extra.Grade != solvers.Right {
		fmt.Fprintln(out, report.Extra.Text)
	}
	for _, forgiven := range output.Forgiven {
		fmt.Fprintln(out, forgiven)
	}
}

// requireLayout refuses a --format that the kind does not have.
func (p puzzle[P]) requireLayout(format solvers.Layout) error {
	if format == batch.AnyLayout {
		return nil
	}
	return requireOffered(p.name(), "format", format, p.kind.Traits().Layouts)
}
