// Package scan reads the Slitherlinks off a picture. Package locate offers frames
// where a grid may lie, and package digits gives the odds of each cell. This
// one chooses among the frames, with the solver as a checksum.
package scan

import (
	"context"
	"image"
	"slices"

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
	// runsOff says that the picture's edge cuts the grid.
	runsOff bool
}

// mostCells bounds the time and the memory that one frame can take.
const mostCells = 200 * 200

// findAndRead finds the puzzles in a picture, in reading order, or fails with [solvers.ErrNotInPicture].
func findAndRead(ctx context.Context, picture image.Image) ([]choice, error) {
	sites, err := locate.Find(ctx, picture)
	if err != nil {
		return nil, err
	}
	var found []choice
	for _, site := range sites {
		if overlapsAny(site[0], found) {
			continue
		}
		choices, err := readSite(ctx, picture, site, mostCuts)
		if err != nil {
			return nil, err
		}
		for _, c := range choices {
			// Beside a puzzle, a scrap of a grid is an example in the rules.
			if !overlapsAny(c.Frame, found) && (len(found) == 0 || !c.isScrap()) {
				c.runsOff = locate.RunsOff(picture, c.Frame)
				found = append(found, c)
			}
		}
	}
	if len(found) == 0 {
		return nil, solvers.ErrNotInPicture
	}
	return withoutRepeats(inReadingOrder(found)), nil
}

func overlapsAny(frame solvers.Frame, choices []choice) bool {
	return slices.ContainsFunc(choices, func(c choice) bool { return locate.Overlap(c.Frame, frame) })
}

// isScrap reports whether a grid shows so little that it may have one solution by chance.
func (c choice) isScrap() bool {
	const fewestAcross, fewestNumbers = 3, 4
	if c.solvability != solvers.Unique || c.mended {
		return !c.tally().isConvincing()
	}
	return min(c.Frame.Size.Rows, c.Frame.Size.Cols) < fewestAcross || c.tally().numbers < fewestNumbers
}

// readSite gives the puzzle at a site, or none, or several that stand so close that they were found as one.
func readSite(ctx context.Context, picture image.Image, site locate.Site, cuts int) ([]choice, error) {
	var unsolved []choice
	for rank, frame := range site {
		if frame.Size.Rows*frame.Size.Cols > mostCells {
			continue
		}
		odds, err := readAnySize(ctx, picture, frame)
		if err != nil {
			return nil, err
		}
		chosen := choice{cellOdds: odds}
		if odds.tally().isPuzzleLike() {
			if chosen, err = check(ctx, odds); err != nil {
				return nil, err
			}
			chosen.edgeInDoubt = rank > 0
			if chosen.solvability == solvers.Unique && !isPartOfAny(chosen, unsolved) && (rank == 0 || !chosen.isScrap()) {
				return []choice{chosen}, nil
			}
			unsolved = append(unsolved, chosen)
		}
		if rank == 0 {
			if parts, err := readApart(ctx, picture, odds, cuts); err != nil || len(parts) > 0 {
				return parts, err
			}
		}
	}
	// A grid that is no proper puzzle is taken only if it clearly looks like one.
	if i := slices.IndexFunc(unsolved, func(c choice) bool { return c.tally().isConvincing() }); i >= 0 {
		return unsolved[i : i+1], nil
	}
	return nil, nil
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

// readFrame reads whatever is in a frame that the user has placed.
func readFrame(ctx context.Context, picture image.Image, frame solvers.Frame) (choice, error) {
	if min(frame.Size.Rows, frame.Size.Cols) < 1 || frame.Size.Rows*frame.Size.Cols > mostCells {
		return choice{}, errFrameSize
	}
	odds, err := readAnySize(ctx, picture, frame)
	if err != nil {
		return choice{}, err
	}
	chosen, err := check(ctx, odds)
	chosen.runsOff = locate.RunsOff(picture, frame)
	return chosen, err
}
