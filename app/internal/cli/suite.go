package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/taskpack"
)

type suiteOptions struct {
	format, commands string
	seed             uint64
	hasSeed, hard    bool
}

func (p Program) suiteCommand() *cobra.Command {
	var options suiteOptions
	command := &cobra.Command{
		Use:   "suite KIND DIR",
		Short: "Write the test suite with its answers, or a whole task package",
		Long: "Write the test suite into DIR, which must be empty or new. The same seed gives the same files.\n\n" +
			"  plain     pairs of NN-name.in and NN-name.out\n" +
			"  kattis    a task package in Kattis's legacy format\n" +
			"  cms       a task package for CMS's italy_yaml loader\n" +
			"  domjudge  a pass-or-fail task package as DIR/KIND.zip, or as DIR itself if that ends in .zip\n\n" +
			"A package takes a fresh seed, and records it in its settings. Anyone who has or guesses\n" +
			"the seed has the secret tests.\n\n" +
			"A package's checker and validator are the static commands for Linux: this program, if it is\n" +
			"that build, or else the file puzzlebench-commands beside it. If there is none, name them with\n" +
			"--commands, or copy them afterwards to where the warnings say.\n" +
			"Exit status: 0 written, 1 nothing written, 2 usage, 130 interrupted.",
		Example: "  puzzlebench suite slink tests\n  puzzlebench suite mill mill --for cms --commands puzzlebench-commands",
	}
	command.Flags().StringVar(&options.format, "for", suiteFormats()[0], oneOf(suiteFormats()))
	command.Flags().Uint64Var(&options.seed, "seed", 0, "the seed (default 1 for plain, and a fresh one for a package)")
	command.Flags().BoolVar(&options.hard, "hard", false, "keep in a package the tests that are far harder than the contest's")
	command.Flags().StringVar(&options.commands, "commands", "", "the `FILE` of the static commands for Linux (default those installed)")
	return p.withKind(command, fileCount{fewest: 1, most: 1}, func(puzzle Puzzle, call invoke.Call) error {
		options.hasSeed = call.Flags().Changed("seed")
		return puzzle.suite(call, options)
	})
}

func suiteFormats() (names []string) {
	for _, format := range taskpack.Formats() {
		names = append(names, format.Name)
	}
	return names
}

func (p puzzle[P]) suite(call invoke.Call, options suiteOptions) error {
	order, err := options.order(call.Paths[0])
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	receipt, err := taskpack.Write(ctx, p.kind, order)
	switch {
	case err != nil && ctx.Err() != nil:
		return errInterrupted
	case err != nil:
		return invoke.Failure(fmt.Errorf("%s: %w", order.Folder, err))
	}
	for _, remark := range receipt.Remarks {
		call.Warn(remark)
	}
	news := fmt.Sprintf("wrote %d tests to %s\n", receipt.Tests, receipt.Path)
	if order.Format.IsPackage {
		news += fmt.Sprintf("the seed is %d; keep it secret\n", order.Seed)
	}
	_, err = fmt.Fprint(call.OutOrStdout(), news)
	return invoke.Failure(err)
}

func (o suiteOptions) order(folder string) (taskpack.Order, error) {
	i, err := flagChoice("for", o.format, suiteFormats())
	if err != nil {
		return taskpack.Order{}, err
	}
	order := taskpack.Order{Folder: folder, Format: taskpack.Formats()[i], Seed: batch.SuiteSeed, Hard: o.hard}
	if o.hasSeed {
		order.Seed = o.seed
	} else if order.Format.IsPackage {
		order.Seed = taskpack.SecretSeed()
	}
	switch {
	case folder == "":
		return order, errors.New("DIR is empty, expected a folder's name")
	case folder == "-":
		return order, errors.New("DIR is -, expected a folder's name; a suite cannot go to standard output")
	case !order.Format.IsPackage && o.commands != "":
		return order, fmt.Errorf("--for %s has no checker, so it takes no --commands", o.format)
	case o.commands != "":
		order.Commands, err = taskpack.ReadCommands(o.commands)
	case order.Format.IsPackage:
		order.Commands = taskpack.OwnCommands()
	}
	if err != nil {
		return order, invoke.Failure(fmt.Errorf("%s: %w", o.commands, err))
	}
	return order, nil
}
