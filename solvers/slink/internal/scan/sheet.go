package scan

import (
	"context"
	"image"
	"image/draw"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/locate"
	"puzzlebench/solvers/words"
)

var errFrameSize = words.NewError("a grid in a picture must have from 1 to 40,000 cells")

// A Sheet is the cells of one frame, read one way up.
type Sheet struct {
	Frame        solvers.Frame
	Straightened *image.NRGBA
	Cells        []Cell // in reading order
}

// A Cell is what one cell is taken to hold, which is never [digits.Other], and the odds of everything.
type Cell struct {
	Class int // an index into Odds
	Odds  digits.Odds
}

// Certainty returns the odds that the cell holds what it is taken to.
func (c Cell) Certainty() float64 { return c.Odds[c.Class] }

// RunnerUp returns the likeliest thing that a puzzle could have there instead.
func (c Cell) RunnerUp() int {
	odds := c.Odds
	odds[c.Class] = -1
	return likeliestInPuzzle(odds)
}

func likeliestInPuzzle(odds digits.Odds) int {
	odds[digits.Other] = -1
	return odds.Likeliest()
}

func readSheet(ctx context.Context, picture image.Image, frame solvers.Frame) (*Sheet, error) {
	sheet := &Sheet{Frame: frame, Straightened: locate.Straighten(picture, frame, digits.Cell)}
	for row := range frame.Size.Rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for col := range frame.Size.Cols {
			sheet.Cells = append(sheet.Cells, readCell(sheet.Straightened, row, col))
		}
	}
	return sheet, nil
}

// readCell takes a second look, in grey, at a cell that is not clear. JPEG
// smears colour far more than brightness.
func readCell(straight *image.NRGBA, row, col int) Cell {
	inColour := cellOf(digits.Read(straight, row, col))
	if inColour.Certainty() >= clearOdds {
		return inColour
	}
	const side = 2 * digits.Cell // a cell with its margin
	area := image.Rect(0, 0, side, side)
	grey := image.NewGray(area)
	draw.Draw(grey, area, straight, image.Pt(col, row).Mul(digits.Cell), draw.Src)
	alone := image.NewNRGBA(area)
	draw.Draw(alone, area, grey, image.Point{}, draw.Src)

	odds := digits.Read(alone, 0, 0)
	for class := range odds {
		odds[class] = (greyWeight*odds[class] + inColour.Odds[class]) / (greyWeight + 1)
	}
	return cellOf(odds)
}

// greyWeight is how many readings in colour the one in grey is worth.
const greyWeight = 4

func cellOf(odds digits.Odds) Cell { return Cell{Class: likeliestInPuzzle(odds), Odds: odds} }

// readUpright tries the frame's other quarter turns, unless it reads cleanly as it is.
func readUpright(ctx context.Context, picture image.Image, frame solvers.Frame) (*Sheet, error) {
	const bias = 0.5 // toward the way up that the picture has
	best, err := readSheet(ctx, picture, frame)
	if err != nil || best.tally().isUpright() {
		return best, err
	}
	bestScore := best.tally().score + bias
	for range len(frame.Corners) - 1 {
		frame = turned(frame)
		sheet, err := readSheet(ctx, picture, frame)
		if err != nil {
			return nil, err
		}
		if score := sheet.tally().score; score > bestScore {
			best = sheet
			bestScore = score
		}
	}
	return best, nil
}

func turned(frame solvers.Frame) solvers.Frame {
	c := frame.Corners
	return solvers.Frame{
		Corners: [4]solvers.Pixel{c[1], c[2], c[3], c[0]},
		Size:    solvers.Size{Rows: frame.Size.Cols, Cols: frame.Size.Rows},
	}
}

// A tally counts what the cells of a sheet most likely hold.
type tally struct {
	cells, numbers, fours, others int // numbers are 0 to 3
	kinds                         map[int]bool
	score                         float64 // high if the sheet looks like a puzzle
}

func (s *Sheet) tally() tally {
	t := tally{cells: len(s.Cells), kinds: map[int]bool{}}
	for _, cell := range s.Cells {
		t.score += 1 - cell.Odds[digits.Blank] - 2*(cell.Odds[digits.Other]+cell.Odds[digits.Four])
		switch class := cell.Odds.Likeliest(); class {
		case digits.Blank:
		case digits.Other:
			t.others++
		case digits.Four:
			t.fours++
		default:
			t.numbers++
			t.kinds[class] = true
		}
	}
	return t
}

// isUpright is true unless many cells are unreadable, as every 3 is when it is turned.
func (t tally) isUpright() bool {
	const numbersPerStray = 15
	return t.others*numbersPerStray <= t.numbers
}

// isPuzzleLike reports whether the sheet is worth giving to the solver.
func (t tally) isPuzzleLike() bool {
	const fewestNumbers, numbersPerStray = 3, 5
	return t.numbers >= fewestNumbers && (t.others+t.fours)*numbersPerStray <= t.numbers
}

// isConvincing is the test for a sheet that the solver does not vouch for. It
// keeps out a small Sudoku, which has 4s and no 0, and a table of 0s and 1s.
func (t tally) isConvincing() bool {
	const fewestNumbers, fewestKinds, numbersPerStray, cellsPerNumber = 6, 3, 9, 8
	likeSudoku := t.fours+t.others > 0 && !t.kinds[digits.Zero] && t.cells <= 6*6
	return t.numbers >= fewestNumbers && len(t.kinds) >= fewestKinds && !likeSudoku &&
		(t.others+t.fours)*numbersPerStray <= t.numbers && t.numbers*cellsPerNumber >= t.cells
}
