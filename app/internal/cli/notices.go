package cli

import (
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/core/notices"
)

func noticesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "notices",
		Short:             "Print the notices of the libraries and fonts in this program",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(command.OutOrStdout(), notices.Text)
			return invoke.Failure(err)
		},
	}
}
