package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/judges"
	"puzzlebench/app/internal/core/render"
	"puzzlebench/solvers"
)

// A flagOf names one command's flag.
type flagOf struct{ command, flag string }

// choices lists the values of each flag that takes one of a few.
func (p puzzle[P]) choices() map[flagOf][]string {
	return map[flagOf][]string{
		{"solve", "format"}:         layoutNames(p.answerFormats()),
		{checkName, "format"}:       layoutNames(p.kind.Traits().Layouts),
		{checkName, judgeFlagName}:  judges.Names(),
		{"validate", "level"}:       p.referee(context.Background()).Subtasks(),
		{"validate", judgeFlagName}: judges.Names(),
		{"generate", "level"}:       p.levels(),
		{"generate", "symmetry"}:    p.symmetries(),
		{"convert", "to"}:           p.targetNames(),
		{"convert", perPageFlag}:    perPageNames(),
		{"convert", paperFlag}:      render.PaperNames(),
		{"suite", "for"}:            suiteFormats(),
	}
}

func layoutNames(layouts []solvers.Layout) (names []string) {
	for _, layout := range layouts {
		names = append(names, string(layout))
	}
	return names
}

// asksForCompletion reports whether a shell's completion script is the caller.
func asksForCompletion(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

// completeFlags has the commands offer their flags' values.
func (p Program) completeFlags(root *cobra.Command) error {
	for name := range p.Puzzles[0].choices() {
		command, _, err := root.Find([]string{name.command})
		if err != nil {
			return err
		}
		command.DisableFlagParsing = false // cobra completes only the flags that it parses
		err = command.RegisterFlagCompletionFunc(name.flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			return p.choicesFor(name, args), cobra.ShellCompDirectiveNoFileComp
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// choicesFor returns a flag's values for the KIND in args or, before that is typed, for any.
func (p Program) choicesFor(name flagOf, args []string) []string {
	var values []string
	for _, puzzle := range p.Puzzles {
		if len(args) == 0 || args[0] == puzzle.name() {
			values = append(values, puzzle.choices()[name]...)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}
