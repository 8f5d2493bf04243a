package files

import (
	"context"
	"io"
	"slices"
	"strings"

	"puzzlebench/app/internal/core/photo"
	"puzzlebench/solvers"
)

// An Input is a file or a pasted text. It can be read more than once, from any goroutine.
type Input struct {
	Path string // empty for a text
	// Guesses names each [solvers.Guess] that the user has taken for it.
	Guesses []string
	text    string
}

// At returns the input that a file holds.
func At(path string) Input { return Input{Path: path} }

// Pasted returns the input that a text is.
func Pasted(text string) Input { return Input{text: text} }

// With returns the input with one more guess taken.
func (in Input) With(guess string) Input {
	in.Guesses = append(slices.Clone(in.Guesses), guess)
	return in
}

// Open starts reading the input, unless it is over the limit.
func (in Input) Open() (io.ReadCloser, error) {
	if in.Path != "" {
		return Open(in.Path)
	}
	if len(in.text) > solvers.MaxFileSize {
		return nil, solvers.ErrTooLarge
	}
	return io.NopCloser(strings.NewReader(in.text)), nil
}

// IsPicture reports whether the input is a file that starts as a picture does.
func (in Input) IsPicture() bool {
	if in.Path == "" {
		return false
	}
	file, err := in.Open()
	if err != nil {
		return false // reading it as text fails in the same way, and says so
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, photo.HeadSize))
	return photo.IsPicture(head)
}

func (in Input) size() int {
	if in.Path != "" {
		return int(StampOf(in.Path).Size)
	}
	return len(in.text)
}

// ReadLines hands over the input's lines, reporting progress and heeding ctx.
func (in Input) ReadLines(ctx context.Context, report func(done, total int), use func(*solvers.Lines) error) error {
	file, err := in.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	lines := solvers.NewLines(&watchedReader{ctx: ctx, file: file, report: report, size: in.size()})
	lines.Guesses = in.Guesses
	return use(lines)
}

type watchedReader struct {
	ctx        context.Context
	file       io.Reader
	report     func(done, total int)
	done, size int
}

func (r *watchedReader) Read(buffer []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := r.file.Read(buffer)
	r.done += n
	r.report(r.done, max(r.size, r.done, 1))
	return n, err
}
