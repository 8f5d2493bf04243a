package invoke

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/photo"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An Input is the cases of a file, which are read as they are asked for.
type Input[P comparable] struct {
	Cases     iter.Seq2[solvers.Case[P], error]
	IsPicture bool
}

// ReadTextOrPicture hands over the cases of a call's input. Those of a picture are the
// puzzles that it shows, with their marks. Unless the one numbered chosen, or each if
// that is 0, was surely read right, it fails with what was read.
func ReadTextOrPicture[P comparable](ctx context.Context, call Call, kind solvers.Kind[P], chosen int, use func(Input[P]) error) error {
	return call.Read(InputFile, func(r io.Reader) error {
		buffered := bufio.NewReader(r)
		// One read only, so that a pipe's first short case is still answered at once.
		_, _ = buffered.Peek(1) // an error comes again with the next read
		head, _ := buffered.Peek(buffered.Buffered())
		if !photo.IsPicture(head) {
			return call.useLines(buffered, func(lines *solvers.Lines) error { return use(Input[P]{Cases: kind.Read(lines)}) })
		}
		readings, err := readPicture(ctx, kind, buffered)
		if err != nil {
			return err
		}
		var cases []solvers.Case[P]
		var doubts []error
		for i, reading := range readings {
			cases = append(cases, solvers.Case[P]{Puzzle: reading.Puzzle, Marks: reading.Marks})
			if !reading.IsSure() && (chosen == 0 || chosen == i+1) {
				doubts = append(doubts, doubtsOf(reading, i+1, len(readings)))
			}
		}
		if len(doubts) > 0 {
			asRead := strings.TrimSuffix(string(solvers.InputFile(kind, cases)), "\n")
			return fmt.Errorf("the picture may have been misread, so there is no answer.\n%w\nThis is what was read. Mend it, and give it as the input:\n%s", errors.Join(doubts...), asRead)
		}
		return use(Input[P]{Cases: batch.Each(cases), IsPicture: true})
	})
}

func readPicture[P comparable](ctx context.Context, kind solvers.Kind[P], r io.Reader) ([]solvers.Reading[P], error) {
	reader, readsPictures := kind.(solvers.PictureReader[P])
	if !readsPictures {
		return nil, fmt.Errorf("the input is a picture, and %s is read only from text", kind.Traits().Name)
	}
	file, err := files.ReadAll(r)
	if err != nil {
		return nil, err
	}
	picture, err := photo.Decode(file)
	if err != nil {
		return nil, err
	}
	return reader.ReadPicture(ctx, picture)
}

func doubtsOf[P comparable](reading solvers.Reading[P], number, grids int) error {
	text := reading.Warning
	for _, cell := range reading.Doubtful {
		text = words.Join(text, cell.Text)
	}
	if grids > 1 {
		return fmt.Errorf("Grid %d: %w", number, text) //nolint:staticcheck // it starts a line
	}
	return text
}
