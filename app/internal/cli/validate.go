package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
)

type validateOptions struct {
	judge   judgeFlag
	level   string
	timeout invoke.Timeout
}

func (p Program) validateCommand() *cobra.Command {
	var options validateOptions
	command := &cobra.Command{
		Use:   "validate KIND [FILE]",
		Short: "List each way an input file breaks its statement",
		Long: "List each way FILE, or standard input, breaks the statement's limits and promises.\nExit status: 0 none, 1 some or time-out, 2 usage.\n\n" +
			"With --for, a judge's further arguments are taken, and the faults go to standard error:\n" +
			"  testlib  status 0 valid, 3 not\n" +
			"  kattis   status 42 valid, 43 not\n" +
			"  cms      status 0 valid, 1 not\n\n" +
			"Subtasks for --level, each of which takes the inputs of those before it:",
		Example: "  puzzlebench validate mill mill.in --level horizontal",
	}
	for _, puzzle := range p.Puzzles {
		if subtasks := puzzle.referee(context.Background()).Subtasks(); len(subtasks) > 0 {
			command.Long += fmt.Sprintf("\n  %-8s %s", puzzle.name(), strings.Join(subtasks, ", "))
		}
	}
	command.Flags().StringVar(&options.level, "level", "", "the subtask that the input must be in")
	options.timeout.AddTo(command)
	return p.withJudge(command, &options.judge, fileCount{fewest: 0, most: 1}, func(puzzle Puzzle, call invoke.Call) error {
		return puzzle.validate(call, options)
	})
}

func (p puzzle[P]) validate(call invoke.Call, options validateOptions) error {
	if err := p.requireSubtask(options.level); err != nil {
		return err
	}
	if options.judge.Judge != nil {
		return options.timeout.Within(call, func(ctx context.Context) error {
			return invoke.Exit{Status: options.judge.Validate(fromJudge(call), p.referee(ctx), options.level)}
		})
	}
	err := options.timeout.Within(call, func(ctx context.Context) error { return p.listFaults(ctx, call, options.level) })
	if errors.Is(err, context.DeadlineExceeded) {
		return invoke.Failure(err)
	}
	return err
}

func (p puzzle[P]) listFaults(ctx context.Context, call invoke.Call, level string) error {
	var file []byte
	err := call.Read(invoke.InputFile, func(r io.Reader) (err error) {
		file, err = files.ReadAll(r)
		return err
	})
	if err != nil {
		return invoke.Failure(err)
	}
	broken, err := batch.Validate(ctx, p.kind, file, level)
	if err != nil {
		return invoke.Failure(err)
	}
	err = call.Write(func(out *bufio.Writer) error {
		for _, fault := range broken {
			fmt.Fprintln(out, fault.Text)
		}
		return nil
	})
	if err == nil && len(broken) > 0 {
		return invoke.Exit{Status: invoke.StatusFailed}
	}
	return invoke.Failure(err)
}

// requireSubtask checks the value of --level.
func (p puzzle[P]) requireSubtask(level string) error {
	subtasks := batch.SubtaskNames(p.kind)
	switch {
	case level == batch.AnySubtask:
		return nil
	case len(subtasks) == 0:
		return fmt.Errorf("%s has no --level, since its statement has no subtasks", p.name())
	}
	return requireOffered(p.name(), "level", level, subtasks)
}
