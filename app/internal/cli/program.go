// Package cli is the command line. Each command has a file, with its flags and its work.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/cli/judges"
)

// A Program is what the commands need from the rest of the program.
type Program struct {
	Path       string // that it was started by
	Version    string
	Puzzles    []Puzzle
	OpenWindow func(paths []string) error
}

// Run runs the command that args name, and returns its exit status.
func (p Program) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if judges.IsChecker(p.Path) {
		return p.runAsChecker(judges.Call{Args: args, Stdin: stdin, Stdout: stdout, Stderr: stderr})
	}
	root := p.root()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if asksForCompletion(args) {
		if err := p.completeFlags(root); err != nil {
			root.PrintErrln("puzzlebench:", err)
			return invoke.StatusFailed
		}
	}

	ran, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if exit, ok := errors.AsType[invoke.Exit](err); ok {
		if exit.Cause != nil {
			root.PrintErrln("puzzlebench:", exit.Cause)
		}
		return exit.Status
	}
	root.PrintErrf("puzzlebench: %v\nSee '%s --help'.\n", err, ran.CommandPath())
	if ran.Name() == checkName {
		return judges.StatusFailed
	}
	return invoke.StatusUsage
}

func (p Program) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should open the window
	root := &cobra.Command{
		Use:   "puzzlebench [FILE...]",
		Short: "Solve, check and generate Hexagons, Slink and Mill puzzles",
		Long: "Without a command, Puzzlebench opens its window, with each FILE in its puzzle's tab.\n" +
			"Several mill files, or a folder of them, are listed together.\n" +
			"The commands need no display. KIND is " + oneOf(p.kinds()) + ".",
		Version:                    p.Version,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		Args:                       refuseMisspeltCommand,
		RunE:                       func(_ *cobra.Command, paths []string) error { return invoke.Failure(p.OpenWindow(paths)) },
	}
	root.SetVersionTemplate("puzzlebench {{.Version}}\n")
	root.AddCommand(p.solveCommand(), p.checkCommand(), p.validateCommand(), p.generateCommand(),
		p.convertCommand(), p.suiteCommand(), p.testCommand(), noticesCommand())
	return root
}

func refuseMisspeltCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if meant := root.SuggestionsFor(args[0]); len(meant) > 0 {
		return fmt.Errorf("%q is no command and no file; did you mean %s?", args[0], meant[0])
	}
	return nil
}

// flagChoice returns the place of a flag's value among its choices.
func flagChoice(flag, value string, choices []string) (int, error) {
	i := slices.Index(choices, value)
	if i < 0 {
		return i, fmt.Errorf("--%s is %q, expected %s", flag, value, oneOf(choices))
	}
	return i, nil
}

// requireOffered refuses a value, such as a level, that a kind does not offer.
func requireOffered[S ~string](kind, what string, value S, offered []S) error {
	if !slices.Contains(offered, value) {
		return fmt.Errorf("%s has no %s %q, expected %s", kind, what, value, oneOf(offered))
	}
	return nil
}

// oneOf lists choices as "a, b or c".
func oneOf[S ~string](choices []S) string {
	var text strings.Builder
	for i, choice := range choices {
		switch {
		case i == 0:
		case i == len(choices)-1:
			text.WriteString(" or ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(string(choice))
	}
	return text.String()
}
