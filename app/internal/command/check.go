package command

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/batch"
	"puzzlebench/solvers"
)

// testlib's exit statuses, and its words for them.
const statusCannotCheck = 3

var (
	statusOfGrade = [...]int{solvers.Right: 0, solvers.Wrong: 1, solvers.BadLayout: 2}
	nameOfGrade   = [...]string{solvers.Right: "ok", solvers.Wrong: "wrong answer", solvers.BadLayout: "wrong output format"}
)

const checkName = "check"

func (p Program) checkCommand() *cobra.Command {
	return p.withKind(&cobra.Command{
		Use:   checkName + " KIND INPUT OUTPUT [ANSWER]",
		Short: "Judge a program's output by the rules, and say why",
		Long: "Judge OUTPUT for INPUT by the rules. ANSWER is accepted for testlib's sake, and not read.\n" +
			"Exit status: 0 right, 1 wrong, 2 badly laid out, 3 bad INPUT or usage.",
		Example: "  ./mine < slink.in | puzzlebench check slink slink.in -",
	}, fileCount{fewest: 2, most: 3}, Puzzle.check)
}

func (p puzzle[P]) check(call call) error {
	checker, ok := p.kind.(solvers.Checker[P])
	if !ok {
		return fmt.Errorf("%s cannot be checked", p.name())
	}
	cases, err := p.readAll(call)
	if err != nil {
		return exit{statusCannotCheck, err}
	}
	var output batch.Output
	err = call.read(outputFile, func(r io.Reader) (err error) {
		output, err = batch.ReadOutput(r)
		return err
	})
	if err != nil {
		return p.refuseOutput(cases, err)
	}
	report, err := batch.Check(context.Background(), checker, cases, output)
	if err == nil {
		err = call.write(func(out *bufio.Writer) error {
			printReport(out, report, output)
			return nil
		})
	}
	if err != nil {
		return exit{statusCannotCheck, err}
	}
	grade, _ := report.Grade()
	return exit{status: statusOfGrade[grade]}
}

// refuseOutput blames the program for an output that is too long, unless a right one would be too large as well.
func (p puzzle[P]) refuseOutput(cases []solvers.Case[P], cause error) error {
	_, tooLong := errors.AsType[*solvers.LineError](cause)
	if errors.Is(cause, solvers.ErrTooLarge) {
		var err error
		tooLong, err = batch.AnswersFit(context.Background(), p.kind, cases)
		if err != nil {
			return exit{statusCannotCheck, err}
		}
	}
	if tooLong {
		return exit{statusOfGrade[solvers.Wrong], cause}
	}
	return exit{statusCannotCheck, cause}
}

func printReport(out *bufio.Writer, report batch.Report, output batch.Output) {
	grade, right := report.Grade()
	fmt.Fprintf(out, "%s: %d of %d right\n", nameOfGrade[grade], right, len(report.Cases))
	for i, c := range report.Cases {
		if c.Grade == solvers.Right {
			continue
		}
		fmt.Fprintf(out, "case %d", i+1)
		if c.At.Line > 0 {
			fmt.Fprintf(out, ", line %d", c.At.Line)
		}
		fmt.Fprintf(out, ": %s: %v\n", nameOfGrade[c.Grade], c.Text)
	}
	if report.Extra.Grade != solvers.Right {
		fmt.Fprintln(out, report.Extra.Text)
	}
	for _, forgiven := range output.Forgiven {
		fmt.Fprintln(out, forgiven)
	}
}
