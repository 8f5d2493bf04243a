package window

import (
	"context"
	"io"
	"strings"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
)

// An input can be read more than once.
type input struct {
	size int
	open func() (io.ReadCloser, error)
}

func fileInput(path string) input {
	return input{int(files.StampOf(path).Size), func() (io.ReadCloser, error) { return files.Open(path) }}
}

func textInput(text string) input {
	return input{len(text), func() (io.ReadCloser, error) {
		if len(text) > solvers.MaxFileSize {
			return nil, solvers.ErrTooLarge
		}
		return io.NopCloser(strings.NewReader(text)), nil
	}}
}

// readLines hands over the input's lines, reporting progress and heeding ctx.
func (in input) readLines(ctx context.Context, report progress, use func(*solvers.Lines) error) error {
	file, err := in.open()
	if err != nil {
		return err
	}
	defer file.Close()
	done := 0
	return use(solvers.NewLines(readerFunc(func(buffer []byte) (int, error) {
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		n, err := file.Read(buffer)
		done += n
		report(done, max(in.size, done, 1))
		return n, err
	})))
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(buffer []byte) (int, error) { return f(buffer) }
