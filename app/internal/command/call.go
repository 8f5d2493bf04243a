package command

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
)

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
	return c.read(i, func(r io.Reader) error {
		lines := solvers.NewLines(r)
		err := use(lines)
		// After any other error the reader may still be at work.
		if _, atLine := errors.AsType[*solvers.LineError](err); err == nil || atLine {
			for _, warning := range lines.Warnings {
				c.PrintErrln("puzzlebench: warning:", warning)
			}
		}
		return err
	})
}

// write hands over buffered standard output. What was written before an error stands.
func (c call) write(use func(*bufio.Writer) error) error {
	out := bufio.NewWriterSize(c.OutOrStdout(), 64<<10)
	err := use(out)
	if flushErr := out.Flush(); err == nil {
		return flushErr
	}
	return err
}

// A timeout is the value of a --timeout flag. Zero is none.
type timeout time.Duration

func (t *timeout) addTo(command *cobra.Command) {
	command.Flags().DurationVar((*time.Duration)(t), "timeout", 0, "give up after this long in all, such as 1s or 500ms")
}

// run does work within the time, and makes a failure of any error.
func (t timeout) run(work func(context.Context) error) error {
	if t < 0 {
		return errors.New("--timeout cannot be negative")
	}
	ctx := context.Background()
	if t > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(t))
		defer cancel()
	}
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("timed out after %v", time.Duration(t))
	}
	return failure(err)
}
