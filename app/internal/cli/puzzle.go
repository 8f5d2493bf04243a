package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/judges"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
	"puzzlebench/widgets/paint"
)

// A Puzzle is a kind of puzzle with its type hidden, so that all fit one list.
type Puzzle interface {
	name() string
	levels() []string
	choices() map[flagOf][]string
	solve(call invoke.Call, options solveOptions) error
	check(call invoke.Call, options checkOptions) error
	validate(call invoke.Call, options validateOptions) error
	referee(ctx context.Context) judges.Referee
	convert(call invoke.Call, options convertOptions) error
	generate(call invoke.Call, options generateOptions) error
	suite(call invoke.Call, options suiteOptions) error
	test(call invoke.Call, options testOptions) error
}

// For makes the commands work on a kind of puzzle.
func For[P comparable](kind solvers.Kind[P], painter paint.Painter[P]) Puzzle {
	return puzzle[P]{kind, painter}
}

type puzzle[P comparable] struct {
	kind    solvers.Kind[P]
	painter paint.Painter[P]
}

func (p puzzle[P]) name() string { return p.kind.Traits().Name }

func (p Program) kinds() []string {
	names := make([]string, len(p.Puzzles))
	for i, puzzle := range p.Puzzles {
		names[i] = puzzle.name()
	}
	return names
}

// A fileCount is how many files a command takes.
type fileCount struct{ fewest, most int }

// withKind completes a command whose arguments are a KIND and then some files.
func (p Program) withKind(command *cobra.Command, count fileCount, run func(Puzzle, invoke.Call) error) *cobra.Command {
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args) < 1+count.fewest || len(args) > 1+count.most {
			return fmt.Errorf("expected %s, where KIND is %s", command.Use, oneOf(p.kinds()))
		}
		i := slices.Index(p.kinds(), args[0])
		if i < 0 {
			return fmt.Errorf("unknown KIND %q, expected %s", args[0], oneOf(p.kinds()))
		}
		command.SetContext(batch.WithProgress(command.Context()))
		call := invoke.Call{Command: command, Paths: args[1:]}
		stop := call.ShowProgress()
		defer stop()
		return run(p.Puzzles[i], call)
	}
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return p.kinds(), cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveDefault
	}
	return command
}
