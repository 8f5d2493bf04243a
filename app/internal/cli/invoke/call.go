// Package invoke is what all commands need of one run: its files and streams, its
// time limit and its exit status.
package invoke

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

// The places of the files among a call's paths.
const (
	InputFile = iota
	OutputFile
	AnswerFile
)

const outputBufferSize = 64 << 10

// A Call is one run of a command: its streams, and the files named after KIND.
type Call struct {
	*cobra.Command
	Paths []string
}

// IsStandardInput reports whether the i-th file was left out or is "-".
func (c Call) IsStandardInput(i int) bool { return i >= len(c.Paths) || c.Paths[i] == "-" }

// Read hands over the i-th file, which may be standard input. An error about
// its content gets the file's name.
func (c Call) Read(i int, use func(io.Reader) error) error {
	if c.IsStandardInput(i) {
		if err := files.CheckSize(c.InOrStdin()); err != nil {
			return err
		}
		return use(c.InOrStdin())
	}
	file, err := files.Open(c.Paths[i])
	if err != nil {
		return fmt.Errorf("%s: %w", c.Paths[i], err)
	}
	defer file.Close()
	err = use(file)
	if _, atLine := errors.AsType[*solvers.LineError](err); atLine {
		return fmt.Errorf("%s: %w", c.Paths[i], err)
	}
	return err
}

// ReadCases reads all of a call's input, and prints the reader's warnings.
func ReadCases[P comparable](call Call, kind solvers.Kind[P]) (cases []solvers.Case[P], err error) {
	readAll := func(lines *solvers.Lines) (err error) {
		cases, err = solvers.ReadAll(kind, lines)
		return err
	}
	err = call.Read(InputFile, func(r io.Reader) error { return call.useLines(r, readAll) })
	return cases, err
}

// useLines hands a text to a puzzle's reader, and then prints its warnings.
func (c Call) useLines(r io.Reader, use func(*solvers.Lines) error) error {
	lines := solvers.NewLines(r)
	err := use(lines)
	// After any other error the reader may still be at work.
	if _, atLine := errors.AsType[*solvers.LineError](err); err == nil || atLine {
		for _, warning := range lines.Warnings {
			c.Warn(warning)
		}
	}
	return err
}

// Warn prints a warning on standard error.
func (c Call) Warn(warning error) { c.PrintErrln("puzzlebench: warning:", warning) }

// Write hands over buffered standard output. What was written before an error stands.
func (c Call) Write(use func(*bufio.Writer) error) error {
	out := bufio.NewWriterSize(c.OutOrStdout(), outputBufferSize)
	err := use(out)
	flushErr := out.Flush()
	return cmp.Or(err, flushErr)
}
