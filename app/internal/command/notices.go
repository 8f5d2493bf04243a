package command

import (
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/command/cli"
	"puzzlebench/app/internal/notices"
)

func noticesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "notices",
		Short:             "Print the notices of the libraries and fonts in this program",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(command.OutOrStdout(), notices.Text)
			return cli.Failure(err)
		},
	}
}
