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

// cellOdds is what the cells of one frame may hold, read one way up.
type cellOdds struct {
	Frame        solvers.Frame
	Straightened *image.NRGBA
	Cells        []cellReading // in reading order
}

// A cellReading is what one cell is taken to hold, which is never [digits.Other], and the odds of everything.
type cellReading struct {
	Class int // an index into Odds
	Odds  digits.Odds
}

// certainty returns the odds that the cell holds what it is taken to.
func (c cellReading) certainty() float64 { return c.Odds[c.Class] }

// runnerUp returns the likeliest thing that a puzzle could have there instead.
func (c cellReading) runnerUp() int {
	odds := c.Odds
	odds[c.Class] = -1
	return likeliestInPuzzle(odds)
}

func likeliestInPuzzle(odds digits.Odds) int {
	odds[digits.Other] = -1
	return odds.Likeliest()
}

func readCells(ctx context.Context, picture image.Image, frame solvers.Frame) (*cellOdds, error) {
	odds := &cellOdds{Frame: frame, Straightened: locate.Straighten(picture, frame, digits.Cell)}
	var cells []digits.Odds
	for row := range frame.Size.Rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for col := range frame.Size.Cols {
			cells = append(cells, readCell(odds.Straightened, row, col))
		}
	}
	digits.DiscountFaint(odds.Straightened, frame.Size.Cols, cells)
	for _, cell := range cells {
		odds.Cells = append(odds.Cells, cellOf(cell))
	}
	return odds, nil
}

// readCell takes a second look, in grey, at a cell that is not clear. JPEG
// smears colour far more than brightness.
func readCell(straight *image.NRGBA, row, col int) digits.Odds {
	inColour := digits.Read(straight, row, col)
	if cellOf(inColour).certainty() >= clearOdds {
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
		odds[class] = (greyWeight*odds[class] + inColour[class]) / (greyWeight + 1)
	}
	return odds
}

// greyWeight is how many readings in colour the one in grey is worth.
const greyWeight = 4

func cellOf(odds digits.Odds) cellReading {
	return cellReading{Class: likeliestInPuzzle(odds), Odds: odds}
}

// readUpright tries the frame's other quarter turns, unless it reads cleanly as it is.
func readUpright(ctx context.Context, picture image.Image, frame solvers.Frame) (*cellOdds, error) {
	const bias = 0.5 // toward the way up that the picture has
	best, err := readCells(ctx, picture, frame)
	if err != nil || best.tally().isUpright() {
		return best, err
	}
	bestScore := best.tally().score + bias
	for range len(frame.Corners) - 1 {
		frame = locate.Turned(frame)
		odds, err := readCells(ctx, picture, frame)
		if err != nil {
			return nil, err
		}
		if score := odds.tally().score; score > bestScore {
			best = odds
			bestScore = score
		}
	}
	return best, nil
}

// A tally counts what the cells of a reading most likely hold.
type tally struct {
	cells, numbers, fours, others int // numbers are 0 to 3
	kinds                         map[int]bool
	score                         float64 // high if the reading looks like a puzzle
}

func (odds *cellOdds) tally() tally {
	t := tally{cells: len(odds.Cells), kinds: map[int]bool{}}
	for _, cell := range odds.Cells {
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

// isPuzzleLike reports whether the reading is worth giving to the solver.
func (t tally) isPuzzleLike() bool {
	const fewestNumbers, numbersPerStray = 3, 5
	return t.numbers >= fewestNumbers && (t.others+t.fours)*numbersPerStray <= t.numbers
}

// isConvincing is the test for a reading that the solver does not vouch for. It
// keeps out a small Sudoku, which has 4s and no 0, and a table of 0s and 1s.
func (t tally) isConvincing() bool {
	const fewestNumbers, fewestKinds, numbersPerStray, cellsPerNumber = 6, 3, 9, 8
	likeSudoku := t.fours+t.others > 0 && !t.kinds[digits.Zero] && t.cells <= 6*6
	return t.numbers >= fewestNumbers && len(t.kinds) >= fewestKinds && !likeSudoku &&
		(t.others+t.fours)*numbersPerStray <= t.numbers && t.numbers*cellsPerNumber >= t.cells
}
