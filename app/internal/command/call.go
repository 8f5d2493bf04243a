package command

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
)

// The places of the files among a call's paths.
const (
	inputFile = iota
	outputFile
	answerFile
)

const outputBufferSize = 64 << 10

// A call is one run of a command: its streams, and the files named after KIND.
type call struct {
	*cobra.Command
	paths []string
}

// read hands over the i-th file, or standard input if that was left out or is
// "-". An error about its content gets the file's name.
func (c call) read(i int, use func(io.Reader) error) error {
	if i >= len(c.paths) || c.paths[i] == "-" {
		if err := files.CheckSize(c.InOrStdin()); err != nil {
			return err
		}
		return use(c.InOrStdin())
	}
	file, err := files.Open(c.paths[i])
	if err != nil {
		return fmt.Errorf("%s: %w", c.paths[i], err)
	}
	defer file.Close()
	err = use(file)
	if _, atLine := errors.AsType[*solvers.LineError](err); atLine {
		return fmt.Errorf("%s: %w", c.paths[i], err)
	}
	return err
}

// readLines is read for a puzzle's reader, whose warnings it prints.
func (c call) readLines(i int, use func(*solvers.Lines) error) error {
	return c.read(i, func(r io.Reader) error { return c.useLines(r, use) })
}

func (c call) useLines(r io.Reader, use func(*solvers.Lines) error) error {
	lines := solvers.NewLines(r)
	err := use(lines)
	// After any other error the reader may still be at work.
	if _, atLine := errors.AsType[*solvers.LineError](err); err == nil || atLine {
		for _, warning := range lines.Warnings {
			c.warn(warning)
		}
	}
	return err
}

func (c call) warn(warning error) { c.PrintErrln("puzzlebench: warning:", warning) }

// write hands over buffered standard output. What was written before an error stands.
func (c call) write(use func(*bufio.Writer) error) error {
	out := bufio.NewWriterSize(c.OutOrStdout(), outputBufferSize)
	err := use(out)
	flushErr := out.Flush()
	return cmp.Or(err, flushErr)
}
