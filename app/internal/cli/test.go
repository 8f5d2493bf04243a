package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/report"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/source"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/solvers"
)

type testOptions struct {
	source                 string
	program                []string
	inputs                 []string
	seed                   uint64
	stress, timeLimit      time.Duration
	format                 solvers.Layout
	save                   string
	strict, watch, verbose bool
}

func (p Program) testCommand() *cobra.Command {
	var options testOptions
	command := &cobra.Command{
		Use:   "test KIND [flags] {SOURCE | -- PROGRAM [ARGS...]}",
		Short: "Run a program on tests, and show the smallest input that breaks it",
		Long: "Build SOURCE (" + strings.Join(source.Extensions(), " ") + "), or take PROGRAM as it is.\n" +
			"Give it each test of the suite on standard input, and judge its output by the rules.\n" +
			"The first fault is shrunk to a small input that still fails.\n" +
			"This is no sandbox: the program can do all that you can, so run only what you trust.\n" +
			"Exit status: 0 right, if with remarks; 1 a fault; 2 usage, or the program cannot be built or started.",
		Example: "  puzzlebench test slink slink.cpp --watch\n  puzzlebench test mill --stress 10s --save bug.in -- ./mill",
	}
	flags := command.Flags()
	flags.StringArrayVar(&options.inputs, "input", nil, "test on this `FILE` instead of the suite; may be repeated")
	flags.Uint64Var(&options.seed, "seed", 0, "the seed of the suite and the random tests (default a fresh one)")
	flags.DurationVar(&options.stress, "stress", 0, "then go on with random tests for this long, such as 10s")
	flags.DurationVar(&options.timeLimit, "time-limit", 0, "the time for each test (default 5s, and 1s for one far harder than the contest's)")
	flags.StringVar(&options.save, "save", "", "write the shrunk input to this `FILE`")
	flags.StringVar((*string)(&options.format), "format", "", "accept only this layout: judge, or uva for hexagon (default any)")
	flags.BoolVar(&options.strict, "strict", false, "count remarks as faults")
	flags.BoolVar(&options.watch, "watch", false, "run again each time SOURCE is saved, until Ctrl+C")
	flags.BoolVar(&options.verbose, "verbose", false, "list every test, and show more of long texts")
	p.withKind(command, fileCount{fewest: 0, most: 1}, func(puzzle Puzzle, call invoke.Call) error {
		if (len(call.Paths) == 0) == (len(options.program) == 0) {
			return errors.New("expected either a source file, or a program after two hyphens")
		}
		options.source = strings.Join(call.Paths, "")
		return puzzle.test(call, options)
	})
	runKind := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if dash := command.ArgsLenAtDash(); dash >= 0 {
			args, options.program = args[:dash], args[dash:]
		}
		return runKind(command, args)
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
	if options.watch {
		err = p.watchSource(ctx, call, plan, options)
	} else {
		_, err = p.runPlan(ctx, call, plan, options)
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// runPlan carries a plan out once, and reports on it.
func (p puzzle[P]) runPlan(ctx context.Context, call invoke.Call, plan tester.Plan[P], options testOptions) (tester.Outcome[P], error) {
	record := report.NewTranscript(call.OutOrStdout(), plan, options.verbose)
	outcome, err := tester.Run(ctx, p.kind, plan, record.Event)
	if compiling, failed := errors.AsType[*source.CompileError](err); failed {
		fmt.Fprintln(call.ErrOrStderr(), strings.TrimRight(compiling.Output, "\n"))
		err = fmt.Errorf("%s does not compile", plan.Source)
	}
	if err != nil {
		return outcome, invoke.Exit{Status: invoke.StatusUsage, Cause: err}
	}
	err = record.Finish(outcome)
	if outcome.Fault == nil {
		return outcome, invoke.Failure(err)
	}
	if options.save != "" {
		if saveErr := files.Save(options.save, outcome.Fault.Input); saveErr != nil {
			err = errors.Join(err, fmt.Errorf("cannot save %s: %w", options.save, saveErr))
		}
	}
	return outcome, invoke.Exit{Status: invoke.StatusFailed, Cause: err}
}

// watchSource runs a plan at each save, with the last failing input first. A save ends the run under way.
func (p puzzle[P]) watchSource(ctx context.Context, call invoke.Call, plan tester.Plan[P], options testOptions) error {
	return source.AtEachSave(ctx, plan.Source, func(ctx context.Context) {
		outcome, err := p.runPlan(ctx, call, plan, options)
		if ctx.Err() != nil {
			return
		}
		if outcome.Fault != nil {
			plan.First = outcome.Fault.Again()
		}
		if exit, ok := errors.AsType[invoke.Exit](err); ok && exit.Cause != nil {
			call.Warn(exit.Cause)
		}
		fmt.Fprintf(call.OutOrStdout(), "\nWaiting for %s to be saved. Ctrl+C stops.", plan.Source)
		<-ctx.Done()
		fmt.Fprint(call.OutOrStdout(), "\n\n")
	})
}

func (p puzzle[P]) planTests(call invoke.Call, options testOptions) (tester.Plan[P], error) {
	plan := tester.Plan[P]{
		Source:    options.source,
		Program:   process.Program{Args: options.program},
		Seed:      options.seed,
		Stress:    options.stress,
		TimeLimit: options.timeLimit,
		Layout:    options.format,
		Strict:    options.strict,
	}
	switch {
	case options.source != "" && !source.IsSource(options.source):
		return plan, fmt.Errorf("%s is no source file that can be built; to run a program, put two hyphens before it", options.source)
	case options.watch && options.source == "":
		return plan, errors.New("--watch needs a source file")
	case options.timeLimit <= 0 && call.Flags().Changed("time-limit"):
		return plan, errors.New("--time-limit must be more than 0")
	case options.stress < 0:
		return plan, errors.New("--stress cannot be negative")
	}
	if err := p.requireLayout(options.format); err != nil {
		return plan, err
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
