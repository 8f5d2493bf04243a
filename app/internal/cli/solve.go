package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/report"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
)

type solveOptions struct {
	format  solvers.Layout
	steps   bool
	timeout invoke.Timeout
}

func (p Program) solveCommand() *cobra.Command {
	var options solveOptions
	command := &cobra.Command{
		Use:   "solve KIND [FILE]",
		Short: "Print the answers",
		Long: "Print the answers to FILE, or to standard input. A Slink may also be a picture.\n" +
			"Exit status: 0 answered (also \"no solution\"), 1 bad input, a doubtful picture or time-out, 2 usage.",
		Example: "  puzzlebench solve slink slink.in > slink.out",
	}
	command.Flags().StringVar((*string)(&options.format), "format", string(solvers.Judge), "judge, uva (hexagon only) or json")
	command.Flags().BoolVar(&options.steps, "steps", false, "with --format json, add the deductions (slink only)")
	options.timeout.AddTo(command)
	return p.withKind(command, fileCount{fewest: 0, most: 1}, func(puzzle Puzzle, call invoke.Call) error {
		return puzzle.solve(call, options)
	})
}

func (p puzzle[P]) answerFormats() []solvers.Layout {
	return slices.Concat(p.kind.Traits().Layouts, []solvers.Layout{report.JSON})
}

func (p puzzle[P]) solve(call invoke.Call, options solveOptions) error {
	if err := requireOffered(p.name(), "format", options.format, p.answerFormats()); err != nil {
		return err
	}
	explainer, explains := p.kind.(solvers.Explainer[P])
	switch {
	case options.steps && !explains:
		return fmt.Errorf("%s has no --steps", p.name())
	case options.steps && options.format != report.JSON:
		return errors.New("--steps needs --format json")
	}
	solve := func(ctx context.Context, number int, c solvers.Case[P]) (a report.Answer, err error) {
		a.Number = number
		a.Solution, err = p.kind.Solve(ctx, c.Puzzle)
		if err == nil && options.steps {
			a.Explanation, err = explainer.Explain(ctx, c.Puzzle, func(solvers.Explanation) {})
		}
		return a, err
	}
	return options.timeout.Run(call, func(ctx context.Context) error {
		return invoke.ReadTextOrPicture(ctx, call, p.kind, 0, func(input invoke.Input[P]) error {
			return call.Write(func(out *bufio.Writer) error {
				flush := func() { _ = out.Flush() } // a failure stays in out, and stops the next write
				solved := batch.Map(ctx, input.Cases, solve, flush)
				return report.PrintAnswers(call, out, solved, options.format)
			})
		})
	})
}
