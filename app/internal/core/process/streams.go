package process

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

const (
	// keptErrors is how many bytes of the error stream are kept. They are its
	// last, since that is where a dying program says why.
	keptErrors = 64 << 10
	// drainTime bounds the wait for pipes that a child outside the group holds open.
	drainTime = 250 * time.Millisecond
)

// streams are the pipes to a program. Those of [exec.Cmd] would not tell of the
// program's end while a child of it holds one.
type streams struct {
	ours, theirs []*os.File
	copying      sync.WaitGroup
	flooded      chan struct{} // closed when the output passes its limit
	output       []byte
	errors       tail
}

// connect gives a command its three streams, and starts to serve them.
func connect(command *exec.Cmd, input []byte, outputLimit int) (*streams, error) {
	stdin, toInput, inputErr := os.Pipe()
	fromOutput, stdout, outputErr := os.Pipe()
	fromErrors, stderr, errorsErr := os.Pipe()
	s := &streams{
		ours:    []*os.File{toInput, fromOutput, fromErrors},
		theirs:  []*os.File{stdin, stdout, stderr},
		flooded: make(chan struct{}),
	}
	if err := errors.Join(inputErr, outputErr, errorsErr); err != nil {
		s.finish()
		return nil, err
	}
	command.Stdin = stdin
	command.Stdout = stdout
	command.Stderr = stderr

	// These fail only when a pipe is closed, and a program need not read its input.
	s.copying.Go(func() {
		_, _ = toInput.Write(input)
		toInput.Close()
	})
	s.copying.Go(func() {
		s.output, _ = io.ReadAll(io.LimitReader(fromOutput, int64(outputLimit)+1))
		if len(s.output) > outputLimit {
			close(s.flooded)
		}
	})
	s.copying.Go(func() { _, _ = io.Copy(&s.errors, fromErrors) })
	return s, nil
}

// finish closes the pipes of a program that has ended, and returns what it wrote.
func (s *streams) finish() (output, errors []byte) {
	closeAll(s.theirs)
	giveUp := time.AfterFunc(drainTime, func() { closeAll(s.ours) })
	s.copying.Wait()
	giveUp.Stop()
	closeAll(s.ours)
	return s.output, s.errors
}

func closeAll(pipes []*os.File) {
	for _, pipe := range pipes {
		pipe.Close()
	}
}

// A tail is a writer that keeps only the end of what it is given.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	all := append([]byte(*t), text...)
	*t = all[max(len(all)-keptErrors, 0):]
	return len(text), nil
}
