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

// A choice is the reading that was chosen, and how far it can be trusted.
type choice struct {
	*cellOdds
	// solvability is empty if solving took too long.
	solvability solvers.Solvability
	// mended says that a doubtful cell was changed to reach one solution.
	mended bool
	// edgeInDoubt says that a likelier frame was passed over.
	edgeInDoubt bool
}

// mostCells bounds the time and the memory that one frame can take.
const mostCells = 200 * 200

// findAndRead finds the puzzle in a picture, or fails with [solvers.ErrNotInPicture].
func findAndRead(ctx context.Context, picture image.Image) (choice, error) {
	frames, err := locate.Find(ctx, picture)
	if err != nil {
		return choice{}, err
	}
	var unsolved []choice
	for _, frame := range frames {
		if frame.Size.Rows*frame.Size.Cols > mostCells {
			continue
		}
		odds, err := readUpright(ctx, picture, frame)
		if err != nil {
			return choice{}, err
		}
		if !odds.tally().isPuzzleLike() {
			continue
		}
		chosen, err := check(ctx, odds)
		if err != nil {
			return choice{}, err
		}
		if chosen.solvability == solvers.Unique && !isPartOfAny(chosen, unsolved) {
			chosen.edgeInDoubt = len(unsolved) > 0
			return chosen, nil
		}
		unsolved = append(unsolved, chosen)
	}
	return likeliestFaulty(unsolved)
}

// isPartOfAny reports whether a choice leaves out numbers that a likelier frame
// has. A faulty puzzle must not be cropped until it works.
func isPartOfAny(chosen choice, likelier []choice) bool {
	const slack = 1 // a stray digit beside the grid
	for _, other := range likelier {
		if other.tally().numbers > chosen.tally().numbers+slack && other.tally().others == 0 {
			return true
		}
	}
	return false
}

// likeliestFaulty takes a grid that is no proper puzzle only if it clearly looks like one.
func likeliestFaulty(choices []choice) (choice, error) {
	for _, c := range choices {
		if c.tally().isConvincing() {
			return c, nil
		}
	}
	return choice{}, solvers.ErrNotInPicture
}

// readFrame reads whatever is in a frame that the user has placed.
func readFrame(ctx context.Context, picture image.Image, frame solvers.Frame) (choice, error) {
	if min(frame.Size.Rows, frame.Size.Cols) < 1 || frame.Size.Rows*frame.Size.Cols > mostCells {
		return choice{}, errFrameSize
	}
	odds, err := readUpright(ctx, picture, frame)
	if err != nil {
		return choice{}, err
	}
	return check(ctx, odds)
}
