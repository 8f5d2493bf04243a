package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/judges"
)

const judgeFlagName = "for"

// A judgeFlag is the value of --for. Without the flag, its Judge is nil.
type judgeFlag struct {
	judges.Judge
	name string
}

func (f *judgeFlag) String() string { return f.name }

func (f *judgeFlag) Type() string { return "string" }

func (f *judgeFlag) Set(name string) error {
	judge, known := judges.Named(name)
	if !known {
		return fmt.Errorf("expected %s", oneOf(judges.Names()))
	}
	*f = judgeFlag{judge, name}
	return nil
}

// withJudge is withKind for a command that a judge may call. With --for, all
// arguments but KIND and the command's own flags are left to the judge's protocol.
func (p Program) withJudge(command *cobra.Command, judge *judgeFlag, count fileCount, run func(Puzzle, invoke.Call) error) *cobra.Command {
	command.Flags().Var(judge, judgeFlagName, "speak a judge's protocol: "+oneOf(judges.Names()))
	runForUser := p.withKind(command, count, run).RunE
	runForJudge := p.withKind(command, fileCount{fewest: 0, most: math.MaxInt32}, run).RunE

	command.DisableFlagParsing = true // cobra would refuse a judge's flags, such as -appes
	command.RunE = func(command *cobra.Command, args []string) error {
		args, err := parseFlags(command, args)
		switch {
		case err == nil && command.Flags().Changed("help"):
			return command.Help()
		case err == nil && judge.Judge == nil:
			return runForUser(command, args)
		case err == nil:
			err = runForJudge(command, args)
		}
		if _, ended := errors.AsType[invoke.Exit](err); ended || judge.Judge == nil {
			return err
		}
		return invoke.Exit{Status: judge.Fail(fromJudge(invoke.Call{Command: command, Paths: args}), err)}
	}
	return command
}

// parseFlags sets a command's flags, and returns the other arguments. Unknown
// flags are among those if there is a --for, and an error otherwise.
func parseFlags(command *cobra.Command, args []string) (others []string, err error) {
	flags := command.Flags()
	if !slices.ContainsFunc(args, func(arg string) bool { return flagName(arg) == judgeFlagName }) {
		err := flags.Parse(args)
		return flags.Args(), err
	}
	var own []string
	for len(args) > 0 && args[0] != "--" {
		flag := flags.Lookup(flagName(args[0]))
		if flag == nil {
			others = append(others, args[0])
			args = args[1:]
			continue
		}
		length := 1
		if needsValue := flag.NoOptDefVal == "" && !strings.Contains(args[0], "="); needsValue && len(args) > 1 {
			length++
		}
		own = append(own, args[:length]...)
		args = args[length:]
	}
	err = flags.Parse(append(own, args...))
	return append(others, flags.Args()...), err
}

// flagName returns the NAME of --NAME or --NAME=VALUE, and "" for any other argument.
func flagName(arg string) string {
	flag, isFlag := strings.CutPrefix(arg, "--")
	if !isFlag {
		return ""
	}
	name, _, _ := strings.Cut(flag, "=")
	return name
}

func fromJudge(call invoke.Call) judges.Call {
	return judges.Call{Args: call.Paths, Stdin: call.InOrStdin(), Stdout: call.OutOrStdout(), Stderr: call.ErrOrStderr()}
}

func (p puzzle[P]) referee(ctx context.Context) judges.Referee { return judges.For(ctx, p.kind) }

func (p Program) runAsChecker(call judges.Call) int {
	referees := make([]judges.Referee, len(p.Puzzles))
	for i, puzzle := range p.Puzzles {
		referees[i] = puzzle.referee(context.Background())
	}
	return judges.RunChecker(call, referees)
}
