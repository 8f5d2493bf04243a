package command

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/batch"
	"puzzlebench/solvers"
)

// jsonFormat is accepted wherever a layout is.
const jsonFormat solvers.Layout = "json"

type solveOptions struct {
	format  solvers.Layout
	steps   bool
	timeout timeout
}

func (p Program) solveCommand() *cobra.Command {
	var options solveOptions
	command := &cobra.Command{
		Use:     "solve KIND [FILE]",
		Short:   "Print the answers",
		Long:    "Print the answers to FILE, or to standard input. A Slink may also be a PNG, JPEG or GIF picture.\nExit status: 0 answered (also \"no solution\"), 1 bad input or time-out, 2 usage.",
		Example: "  puzzlebench solve slink slink.in > slink.out",
	}
	command.Flags().StringVar((*string)(&options.format), "format", string(solvers.Judge), "judge, uva (hexagon only) or json")
	command.Flags().BoolVar(&options.steps, "steps", false, "with --format json, add the deductions (slink only)")
	options.timeout.addTo(command)
	return p.withKind(command, fileCount{fewest: 0, most: 1}, func(puzzle Puzzle, call call) error { return puzzle.solve(call, options) })
}

// An answer is a solved case on its way out.
type answer struct {
	number      int
	solution    solvers.Solution
	explanation solvers.Explanation // nil unless asked for
}

func (p puzzle[P]) solve(call call, options solveOptions) error {
	if formats := slices.Concat(p.kind.Traits().Layouts, []solvers.Layout{jsonFormat}); !slices.Contains(formats, options.format) {
		return fmt.Errorf("%s has no format %q, expected %s", p.name(), options.format, oneOf(formats))
	}
	explainer, explains := p.kind.(solvers.Explainer[P])
	switch {
	case options.steps && !explains:
		return fmt.Errorf("%s has no --steps", p.name())
	case options.steps && options.format != jsonFormat:
		return errors.New("--steps needs --format json")
	}
	solve := func(ctx context.Context, number int, c solvers.Case[P]) (a answer, err error) {
		a.number = number
		a.solution, err = p.kind.Solve(ctx, c.Puzzle)
		if err == nil && options.steps {
			a.explanation, err = explainer.Explain(ctx, c.Puzzle)
		}
		return a, err
	}
	return options.timeout.run(func(ctx context.Context) error {
		return p.readInput(ctx, call, func(lines *solvers.Lines) error {
			return call.write(func(out *bufio.Writer) error {
				flush := func() { _ = out.Flush() } // a failure stays in out, and stops the next write
				answers := batch.Map(ctx, p.kind.Read(lines), solve, flush)
				return printAnswers(call, answers, out, options.format)
			})
		})
	})
}

func printAnswers(call call, answers iter.Seq2[answer, error], out *bufio.Writer, format solvers.Layout) error {
	for answer, err := range answers {
		if err != nil {
			return err
		}
		if err := answer.print(call, out, format); err != nil {
			return err
		}
	}
	return nil
}

func (a answer) print(call call, out *bufio.Writer, format solvers.Layout) error {
	if format == jsonFormat {
		return json.NewEncoder(out).Encode(a.object())
	}
	if outcome := a.solution.Outcome(); outcome.Remark {
		call.remark(a.number, outcome.Verdict)
	}
	_, err := out.Write(a.solution.AppendAnswer(out.AvailableBuffer(), a.number, format))
	return err
}

// remark tells of a case that has not exactly one solution.
func (c call) remark(number int, verdict solvers.Verdict) {
	switch verdict {
	case solvers.None:
		c.PrintErrf("puzzlebench: case %d: no solution\n", number)
	case solvers.Several:
		c.PrintErrf("puzzlebench: case %d: several solutions; one of them is printed\n", number)
	}
}
