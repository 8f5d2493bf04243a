package scan

import (
	"context"
	"image"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/marks"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// PictureReader is the part of the Kind that reads a grid off a picture.
type PictureReader struct{}

// ReadPicture finds the grids in a screenshot, a scan or a photo, and reads them.
func (PictureReader) ReadPicture(ctx context.Context, picture image.Image) ([]solvers.Reading[model.Grid], error) {
	found, err := findAndRead(ctx, picture)
	if err != nil {
		return nil, err
	}
	var readings []solvers.Reading[model.Grid]
	for _, chosen := range found {
		readings = append(readings, readingOf(chosen))
	}
	return readings, nil
}

// ReadFrame reads the grid whose outer dots are at a frame's corners.
func (PictureReader) ReadFrame(ctx context.Context, picture image.Image, frame solvers.Frame) (solvers.Reading[model.Grid], error) {
	if err := checkFrame(frame); err != nil {
		return solvers.Reading[model.Grid]{}, err
	}
	chosen, err := readFrame(ctx, picture, frame)
	if err != nil {
		return solvers.Reading[model.Grid]{}, err
	}
	return readingOf(chosen), nil
}

// Signs lists a blank and then the numbers.
func (PictureReader) Signs() []string { return []string{"", "0", "1", "2", "3", "4"} }

// SignAt returns the index of a cell's clue among the signs.
func (PictureReader) SignAt(grid model.Grid, row, col int) int {
	if clue := grid.At(row, col); clue != model.Blank {
		return int(clue) + 1
	}
	return 0
}

// WithSign returns the grid with one of the signs in a cell.
func (PictureReader) WithSign(grid model.Grid, row, col, sign int) model.Grid {
	if sign == 0 {
		return grid.With(row, col, model.Blank)
	}
	return grid.With(row, col, model.Clue(sign-1))
}

func checkFrame(frame solvers.Frame) error {
	if size := frame.Size; max(size.Rows, size.Cols) > model.MaxSide {
		return model.SizeError(size.Rows, size.Cols)
	}
	return nil
}

// solvabilityOf fails only if ctx ends.
func solvabilityOf(ctx context.Context, odds *cellOdds) (solvers.Solvability, error) {
	solution, err := solve.Solve(ctx, odds.grid())
	return solution.Outcome().Verdict, err
}

func (odds *cellOdds) grid() model.Grid {
	size := odds.Frame.Size
	return model.GridFrom(size.Rows, size.Cols, func(row, col int) model.Clue {
		if class := odds.Cells[row*size.Cols+col].Class; class != digits.Blank {
			return model.Clue(class)
		}
		return model.Blank
	})
}

func readingOf(chosen choice) solvers.Reading[model.Grid] {
	reading := solvers.Reading[model.Grid]{
		Puzzle: chosen.grid(), Frame: chosen.Frame,
		Straightened: chosen.Straightened, Warning: warningOf(chosen), FrameWarning: frameWarningOf(chosen),
	}
	reading.Marks = marks.Read(chosen.Straightened, reading.Puzzle).Marks()
	cols := chosen.Frame.Size.Cols
	for i, cell := range chosen.Cells {
		if chosen.isDoubtful(cell) {
			row, col := i/cols, i%cols
			text := words.Say("Row {row}, column {col} was read as {read}, and may be {other}.", row+1, col+1, className(cell.Class), className(cell.runnerUp()))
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

func warningOf(chosen choice) words.Message {
	switch {
	case chosen.runsOff:
		return frameWarningOf(chosen) // which explains any other fault
	case chosen.solvability != solvers.Unique:
		return words.Say("The grid as read was not found to have exactly one solution. Compare it with the picture.")
	case chosen.mended:
		return words.Say("A doubtful cell was read so that the grid has one solution. Compare it with the picture.")
	}
	return frameWarningOf(chosen)
}

func frameWarningOf(chosen choice) words.Message {
	switch {
	case chosen.runsOff:
		return words.Say("The grid runs off the picture. Use a picture that shows all of it.")
	case chosen.edgeInDoubt || chosen.isScrap():
		return words.Say("It is not sure where the grid ends. Compare its size with the picture.")
	}
	return words.Message{}
}
