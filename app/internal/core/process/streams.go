package process

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"puzzlebench/app/internal/core/files"
)

const (
	// keptErrors is how many bytes of the error stream are kept. They are its
	// last, since that is where a dying program says why.
	keptErrors = 64 << 10
	// drainTime bounds the wait for pipes that a child outside the group holds open.
	drainTime = 250 * time.Millisecond
)

// streams are a program's input file and output pipes. The pipes of [exec.Cmd]
// would not tell of the program's end while a child of it holds one.
type streams struct {
	ours, theirs []*os.File
	inputPath    string // empty once the file is removed
	copying      sync.WaitGroup
	flooded      chan struct{} // closed when the output passes its limit
	output       []byte
	errors       tail
}

// connect gives a command its three streams, and starts to serve them.
func connect(command *exec.Cmd, input []byte, outputLimit int) (*streams, error) {
	stdin, err := inputFile(input)
	if err != nil {
		return nil, err
	}
	fromOutput, stdout, outputErr := os.Pipe()
	fromErrors, stderr, errorsErr := os.Pipe()
	s := &streams{
		ours:      []*os.File{fromOutput, fromErrors},
		theirs:    []*os.File{stdin, stdout, stderr},
		inputPath: stdin.Name(),
		flooded:   make(chan struct{}),
	}
	// Where an open file can be removed, none is left even if we are killed.
	if os.Remove(s.inputPath) == nil {
		s.inputPath = ""
	}
	if err := errors.Join(outputErr, errorsErr); err != nil {
		s.finish()
		return nil, err
	}
	command.Stdin = stdin
	command.Stdout = stdout
	command.Stderr = stderr

	// These fail only when a pipe is closed.
	s.copying.Go(func() {
		s.output, _ = io.ReadAll(io.LimitReader(fromOutput, int64(outputLimit)+1))
		if len(s.output) > outputLimit {
			close(s.flooded)
		}
	})
	s.copying.Go(func() { _, _ = io.Copy(&s.errors, fromErrors) })
	return s, nil
}

// inputFile opens a temporary file that holds the input. Judges give a file, and
// so programs may map it or seek in it.
func inputFile(input []byte) (*os.File, error) {
	written, err := os.CreateTemp("", "puzzlebench-input-")
	if err != nil {
		return nil, files.ExplainTemporary(err)
	}
	_, writeErr := written.Write(input)
	closeErr := written.Close()
	file, openErr := os.Open(written.Name())
	if err := cmp.Or(writeErr, closeErr, openErr); err != nil {
		file.Close()
		_ = os.Remove(written.Name())
		return nil, files.ExplainTemporary(err)
	}
	return file, nil
}

// finish closes the pipes of a program that has ended, and returns what it wrote.
func (s *streams) finish() (output, errors []byte) {
	closeAll(s.theirs)
	giveUp := time.AfterFunc(drainTime, func() { closeAll(s.ours) })
	s.copying.Wait()
	giveUp.Stop()
	closeAll(s.ours)
	if s.inputPath != "" {
		_ = os.Remove(s.inputPath) // at worst it stays among the temporary files
	}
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
