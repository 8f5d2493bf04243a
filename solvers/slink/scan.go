package slink

import (
	"context"
	"image"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/formats"
	"puzzlebench/solvers/slink/internal/scan"
	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/words"
)

// ReadPicture finds a grid in a screenshot, a scan or a photo, and reads its numbers.
func (Kind) ReadPicture(ctx context.Context, picture image.Image) (solvers.Reading[Grid], error) {
	result, err := scan.Read(ctx, picture, solveSheet)
	if err != nil {
		return solvers.Reading[Grid]{}, err
	}
	return readingOf(result), nil
}

// ReadFrame reads the grid whose outer dots are at a frame's corners.
func (Kind) ReadFrame(ctx context.Context, picture image.Image, frame solvers.Frame) (solvers.Reading[Grid], error) {
	if err := checkFrame(frame); err != nil {
		return solvers.Reading[Grid]{}, err
	}
	result, err := scan.ReadFrame(ctx, picture, frame, solveSheet)
	if err != nil {
		return solvers.Reading[Grid]{}, err
	}
	return readingOf(result), nil
}

// Signs lists a blank and then the numbers.
func (Kind) Signs() []string { return []string{"", "0", "1", "2", "3", "4"} }

// SignAt returns the index of a cell's clue among the signs.
func (Kind) SignAt(grid Grid, row, col int) int {
	if clue := grid.At(row, col); clue != Blank {
		return int(clue) + 1
	}
	return 0
}

// WithSign returns the grid with one of the signs in a cell.
func (Kind) WithSign(grid Grid, row, col, sign int) Grid {
	if sign == 0 {
		return grid.With(row, col, Blank)
	}
	return grid.With(row, col, Clue(sign-1))
}

func checkFrame(frame solvers.Frame) error {
	if size := frame.Size; max(size.Rows, size.Cols) > MaxSide {
		return formats.SizeError(size.Rows, size.Cols)
	}
	return nil
}

func solveSheet(ctx context.Context, sheet *scan.Sheet) (solvers.Solvability, error) {
	solution, err := Solve(ctx, gridOfSheet(sheet))
	return solution.Outcome().Verdict, err
}

func gridOfSheet(sheet *scan.Sheet) Grid {
	size := sheet.Frame.Size
	return GridFrom(size.Rows, size.Cols, func(row, col int) Clue {
		if class := sheet.Cells[row*size.Cols+col].Class; class != digits.Blank {
			return Clue(class)
		}
		return Blank
	})
}

func readingOf(result scan.Result) solvers.Reading[Grid] {
	reading := solvers.Reading[Grid]{
		Puzzle: gridOfSheet(result.Sheet), Frame: result.Frame,
		Straightened: result.Straightened, Warning: warningOf(result),
	}
	cols := result.Frame.Size.Cols
	for i, cell := range result.Cells {
		if result.IsDoubtful(cell) {
			row, col := i/cols, i%cols
			text := words.Say("Row {row}, column {col} was read as {read}, and may be {other}.", row+1, col+1, className(cell.Class), className(cell.RunnerUp()))
			reading.Doubtful = append(reading.Doubtful, solvers.DoubtfulCell{Row: row, Col: col, Text: text})
		}
	}
	return reading
}

func className(class int) words.Message {
	if class == digits.Blank {
		return words.Say("blank")
	}
	return words.Text(strconv.Itoa(class))
}

func warningOf(result scan.Result) words.Message {
	switch {
	case result.Verdict != solvers.Unique:
		return words.Say("The grid as read was not found to have exactly one solution. Compare it with the picture.")
	case result.Mended:
		return words.Say("A doubtful cell was read so that the grid has one solution. Compare it with the picture.")
	case result.EdgeInDoubt:
		return words.Say("It is not sure where the grid ends. Compare its size with the picture.")
	}
	return words.Message{}
}
