// Package scan reads a Slitherlink off a picture. Package locate offers frames
// where a grid may lie, and package digits gives the odds of each cell. This
// one chooses among the frames, with the solver as a checksum.
package scan

import (
	"context"
	"image"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/locate"
)

// A Solver counts a sheet's solutions. It fails only if ctx ends.
type Solver func(ctx context.Context, sheet *Sheet) (solvers.Solvability, error)

// A Result is the sheet that was chosen, and how far it can be trusted.
type Result struct {
	*Sheet
	// Verdict is empty if solving took too long.
	Verdict solvers.Solvability
	// Mended says that a doubtful cell was changed to reach that verdict.
	Mended bool
	// EdgeInDoubt says that a likelier frame was passed over.
	EdgeInDoubt bool
}

// mostCells bounds the time and the memory that one frame can take.
const mostCells = 200 * 200

// Read finds the puzzle in a picture, or fails with [solvers.ErrNotInPicture].
func Read(ctx context.Context, picture image.Image, solve Solver) (Result, error) {
	frames, err := locate.Find(ctx, picture)
	if err != nil {
		return Result{}, err
	}
	var unsolved []Result
	for _, frame := range frames {
		if frame.Size.Rows*frame.Size.Cols > mostCells {
			continue
		}
		sheet, err := readUpright(ctx, picture, frame)
		if err != nil {
			return Result{}, err
		}
		if !sheet.tally().isPuzzleLike() {
			continue
		}
		result, err := check(ctx, sheet, solve)
		if err != nil {
			return Result{}, err
		}
		if result.Verdict == solvers.Unique && !isPartOfAny(result, unsolved) {
			result.EdgeInDoubt = len(unsolved) > 0
			return result, nil
		}
		unsolved = append(unsolved, result)
	}
	return likeliestFaulty(unsolved)
}

// isPartOfAny reports whether a result leaves out numbers that a likelier frame
// has. A faulty puzzle must not be cropped until it works.
func isPartOfAny(result Result, likelier []Result) bool {
	const slack = 1 // a stray digit beside the grid
	for _, other := range likelier {
		if other.tally().numbers > result.tally().numbers+slack && other.tally().others == 0 {
			return true
		}
	}
	return false
}

// likeliestFaulty takes a grid that is no proper puzzle only if it clearly looks like one.
func likeliestFaulty(results []Result) (Result, error) {
	for _, result := range results {
		if result.tally().isConvincing() {
			return result, nil
		}
	}
	return Result{}, solvers.ErrNotInPicture
}

// ReadFrame reads whatever is in a frame that the user has placed.
func ReadFrame(ctx context.Context, picture image.Image, frame solvers.Frame, solve Solver) (Result, error) {
	if min(frame.Size.Rows, frame.Size.Cols) < 1 || frame.Size.Rows*frame.Size.Cols > mostCells {
		return Result{}, errFrameSize
	}
	sheet, err := readUpright(ctx, picture, frame)
	if err != nil {
		return Result{}, err
	}
	return check(ctx, sheet, solve)
}
