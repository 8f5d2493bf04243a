package command

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/files"
)

func (p Program) validateCommand() *cobra.Command {
	return p.withKind(&cobra.Command{
		Use:   "validate KIND [FILE]",
		Short: "List each way an input file breaks its statement",
		Long:  "List each way FILE, or standard input, breaks the statement's limits and promises.\nExit status: 0 none, 1 some, 2 usage.",
	}, fileCount{fewest: 0, most: 1}, Puzzle.validate)
}

func (p puzzle[P]) validate(call call) error {
	var file []byte
	err := call.read(inputFile, func(r io.Reader) (err error) {
		file, err = files.ReadAll(r)
		return err
	})
	if err != nil {
		return failure(err)
	}
	broken, err := batch.Validate(context.Background(), p.kind, file)
	if err == nil {
		err = call.write(func(out *bufio.Writer) error {
			for _, fault := range broken {
				fmt.Fprintln(out, fault)
			}
			return nil
		})
	}
	if err == nil && len(broken) > 0 {
		return exit{status: statusFailed}
	}
	return failure(err)
}
