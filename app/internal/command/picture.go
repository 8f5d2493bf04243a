package command

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/photo"
	"puzzlebench/solvers"
)

// readInput is readLines for a command that also takes a picture as its input.
func (p puzzle[P]) readInput(ctx context.Context, call call, use func(*solvers.Lines) error) error {
	return call.read(inputFile, func(r io.Reader) error {
		buffered := bufio.NewReader(r)
		// One read only, so that a pipe's first short case is still answered at once.
		_, _ = buffered.Peek(1) // an error comes again with the next read
		head, _ := buffered.Peek(buffered.Buffered())
		if !photo.IsPicture(head) {
			return call.useLines(buffered, use)
		}
		puzzle, err := p.readPicture(ctx, call, buffered)
		if err != nil {
			return err
		}
		input := solvers.InputFile(p.kind, []solvers.Case[P]{{Puzzle: puzzle}})
		return call.useLines(bytes.NewReader(input), use)
	})
}

func (p puzzle[P]) readPicture(ctx context.Context, call call, r io.Reader) (puzzle P, err error) {
	reader, readsPictures := p.kind.(solvers.PictureReader[P])
	if !readsPictures {
		return puzzle, fmt.Errorf("the input is a picture, and %s is read only from text", p.name())
	}
	file, err := files.ReadAll(r)
	if err != nil {
		return puzzle, err
	}
	picture, err := photo.Decode(file)
	if err != nil {
		return puzzle, err
	}
	reading, err := reader.ReadPicture(ctx, picture)
	if err != nil {
		return puzzle, err
	}
	for _, cell := range reading.Doubtful {
		call.warn(cell.Text)
	}
	if !reading.Warning.IsZero() {
		call.warn(reading.Warning)
	}
	return reading.Puzzle, nil
}
