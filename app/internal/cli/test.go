package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/report"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/solvers"
)

type testOptions struct {
	program           []string
	inputs            []string
	seed              uint64
	stress, timeLimit time.Duration
	save              string
}

func (p Program) testCommand() *cobra.Command {
	var options testOptions
	command := &cobra.Command{
		Use:   "test KIND [flags] -- PROGRAM [ARGS...]",
		Short: "Run a program on tests, and show the smallest input that breaks it",
		Long: "Give PROGRAM each test of the suite on standard input, and judge its output by the rules.\n" +
			"The first fault is shrunk to a small input that still fails.\n" +
			"This is no sandbox: PROGRAM can do all that you can, so run only what you trust.\n" +
			"Exit status: 0 all right, 1 a fault, 2 usage or PROGRAM cannot start.",
		Example: "  puzzlebench test slink -- python3 slink.py\n  puzzlebench test mill --stress 10s --save bug.in -- ./mill",
	}
	command.Flags().StringArrayVar(&options.inputs, "input", nil, "test on this `FILE` instead of the suite; may be repeated")
	command.Flags().Uint64Var(&options.seed, "seed", 0, "the seed of the suite and the random tests (default a fresh one)")
	command.Flags().DurationVar(&options.stress, "stress", 0, "then go on with random tests for this long, such as 10s")
	command.Flags().DurationVar(&options.timeLimit, "time-limit", tester.DefaultTimeLimit, "the time for each test")
	command.Flags().StringVar(&options.save, "save", "", "write the shrunk input to this `FILE`")
	p.withKind(command, fileCount{fewest: 0, most: 0}, func(puzzle Puzzle, call invoke.Call) error {
		return puzzle.test(call, options)
	})

	runKind := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		dash := command.ArgsLenAtDash()
		if dash < 0 || dash == len(args) {
			return fmt.Errorf("expected %s, with the program after the two hyphens", command.Use)
		}
		options.program = args[dash:]
		return runKind(command, args[:dash])
	}
	return command
}

func (p puzzle[P]) test(call invoke.Call, options testOptions) error {
	plan, err := p.planTests(call, options)
	if err != nil {
		return err
	}
	if call.Flags().Changed("save") {
		if err := options.checkSave(call); err != nil {
			return invoke.Exit{Status: invoke.StatusUsage, Cause: fmt.Errorf("--save %s: %w", options.save, err)}
		}
	}
	// The program is in a group of its own, which a terminal's signals do not reach.
	ctx, stop := untilInterrupted()
	defer stop()
	record := report.NewTranscript(call.OutOrStdout(), options.inputs)
	if len(plan.Tests) == 0 || plan.Stress > 0 {
		record.Seed(plan.Seed)
	}
	outcome, err := tester.Run(ctx, p.kind, plan, record.Event)
	switch {
	case ctx.Err() != nil:
		return errInterrupted
	case err != nil:
		return invoke.Exit{Status: invoke.StatusUsage, Cause: err}
	}
	err = report.Finish(record, outcome)
	if outcome.Fault == nil {
		return invoke.Failure(err)
	}
	if options.save != "" {
		if saveErr := files.Save(options.save, outcome.Fault.Input); saveErr != nil {
			err = errors.Join(err, fmt.Errorf("cannot save %s: %w", options.save, saveErr))
		}
	}
	return invoke.Exit{Status: invoke.StatusFailed, Cause: err}
}

func (p puzzle[P]) planTests(call invoke.Call, options testOptions) (tester.Plan[P], error) {
	plan := tester.Plan[P]{Program: process.Program{Args: options.program}, Seed: options.seed, Stress: options.stress, TimeLimit: options.timeLimit}
	switch {
	case options.timeLimit <= 0:
		return plan, errors.New("--time-limit must be more than 0")
	case options.stress < 0:
		return plan, errors.New("--stress cannot be negative")
	}
	if !call.Flags().Changed("seed") {
		plan.Seed = batch.FreshSeed()
	}
	call.Paths = options.inputs
	for i := range call.Paths {
		test, err := p.readTest(call, i)
		if err != nil {
			return plan, invoke.Exit{Status: invoke.StatusUsage, Cause: err}
		}
		plan.Tests = append(plan.Tests, test)
	}
	return plan, nil
}

// readTest reads a call's i-th file, and warns if a right program might fail on it.
func (p puzzle[P]) readTest(call invoke.Call, i int) (tester.Test[P], error) {
	test := tester.Test[P]{Name: call.Paths[i]}
	err := call.Read(i, func(r io.Reader) (err error) {
		test.Input, err = files.ReadAll(r)
		if err != nil {
			return err
		}
		test.Cases, err = solvers.ReadAll(p.kind, solvers.NewLines(bytes.NewReader(test.Input)))
		return err
	})
	if err != nil {
		return test, err
	}
	broken, err := batch.Validate(call.Context(), p.kind, test.Input, batch.AnySubtask)
	if len(broken) > 0 {
		call.Warn(fmt.Errorf("%s is not a valid input, so a right program may fail on it: %w", test.Name, broken[0].Text))
	}
	return test, err
}
