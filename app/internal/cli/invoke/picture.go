package invoke

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/photo"
	"puzzlebench/solvers"
)

// ReadTextOrPicture hands over the lines of a call's input. Those of a picture
// are the puzzle that it shows, in the judge's format.
func ReadTextOrPicture[P comparable](ctx context.Context, call Call, kind solvers.Kind[P], use func(*solvers.Lines) error) error {
	return call.Read(InputFile, func(r io.Reader) error {
		buffered := bufio.NewReader(r)
		// One read only, so that a pipe's first short case is still answered at once.
		_, _ = buffered.Peek(1) // an error comes again with the next read
		head, _ := buffered.Peek(buffered.Buffered())
		if !photo.IsPicture(head) {
			return call.useLines(buffered, use)
		}
		puzzle, err := readPicture(ctx, call, kind, buffered)
		if err != nil {
			return err
		}
		input := solvers.InputFile(kind, []solvers.Case[P]{{Puzzle: puzzle}})
		return call.useLines(bytes.NewReader(input), use)
	})
}

func readPicture[P comparable](ctx context.Context, call Call, kind solvers.Kind[P], r io.Reader) (puzzle P, err error) {
	reader, readsPictures := kind.(solvers.PictureReader[P])
	if !readsPictures {
		return puzzle, fmt.Errorf("the input is a picture, and %s is read only from text", kind.Traits().Name)
	}
	file, err := files.ReadAll(r)
	if err != nil {
		return puzzle, err
	}
	picture, err := photo.Decode(file)
	if err != nil {
		return puzzle, err
	}
	readings, err := reader.ReadPicture(ctx, picture)
	if err != nil {
		return puzzle, err
	}
	reading := readings[0]
	for _, cell := range reading.Doubtful {
		call.Warn(cell.Text)
	}
	if !reading.Warning.IsZero() {
		call.Warn(reading.Warning)
	}
	return reading.Puzzle, nil
}
