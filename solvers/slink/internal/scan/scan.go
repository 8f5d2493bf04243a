// Package scan reads the Slitherlinks off a picture. Package locate offers frames
// where a grid may lie, and package digits gives the odds of each cell. This
// one chooses among the frames, with the solver as a checksum.
package scan

import (
	"cmp"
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

// strayDigits is how many numbers a frame may take in from beside its grid.
const strayDigits = 1

// A search reads the sites of one picture.
type search struct {
	picture image.Image
	// spareCells may still be read in second tries. It bounds the time that a confusing picture takes.
	spareCells int
}

// mayRetry takes the cost of a second try from what is spare, if that much is.
func (s *search) mayRetry(frame solvers.Frame) bool {
	const overhead = 30 // of any try, in cells
	cost := frame.Size.Rows*frame.Size.Cols + overhead
	if cost > s.spareCells {
		return false
	}
	s.spareCells -= cost
	return true
}

// findAndRead finds the puzzles in a picture, in reading order, or fails with [solvers.ErrNotInPicture].
func findAndRead(ctx context.Context, picture image.Image) ([]choice, error) {
	sites, err := locate.Find(ctx, picture)
	if err != nil {
		return nil, err
	}
	const spareCells, freeFailures = 1200, 2
	failed := 0
	s := search{picture, spareCells}
	var found []choice
	for _, site := range sites {
		// Once a picture has shown several things that are no puzzle, more of them count as second tries.
		if overlapsAny(site[0], found) || failed >= freeFailures && !s.mayRetry(site[0]) {
			continue
		}
		choices, err := s.readSite(ctx, site)
		if err != nil {
			return nil, err
		}
		if len(choices) == 0 {
			failed++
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
	if c.solvability != solvers.Unique {
		return !c.tally().isConvincing()
	}
	return min(c.Frame.Size.Rows, c.Frame.Size.Cols) < fewestAcross || c.tally().numbers < fewestNumbers
}

// readSite gives the puzzle at a site, or none, or several that stand so close that they were found as one.
func (s *search) readSite(ctx context.Context, site locate.Site) ([]choice, error) {
	var tried tries
	for rank, frame := range site {
		if frame.Size.Rows*frame.Size.Cols > mostCells || rank > 0 && !s.mayRetry(frame) {
			continue
		}
		odds, err := readAnySize(ctx, s.picture, frame)
		if err != nil {
			return nil, err
		}
		if err := tried.add(ctx, odds, rank == 0); err != nil {
			return nil, err
		}
		if tried.isSettled() {
			break
		}
		if rank == 0 && len(tried.unsolved) > 0 {
			if parts, err := s.readApart(ctx, odds); err != nil || len(parts) > 0 {
				return parts, err
			}
		}
	}
	return tried.best(), nil
}

// tries are the readings of a site's frames so far, the likeliest first.
type tries struct {
	solved, unsolved []choice
	mostNumbers      int // in any frame, even one that is no puzzle
}

func (t *tries) add(ctx context.Context, odds *cellOdds, isLikeliest bool) error {
	counts := odds.tally()
	// A frame that adds numbers to every likelier one has only found the rest of the grid.
	edgeInDoubt := !isLikeliest && counts.numbers <= t.mostNumbers+strayDigits
	t.mostNumbers = max(t.mostNumbers, counts.numbers)
	if !counts.isPuzzleLike() {
		return nil
	}
	chosen, err := check(ctx, odds)
	if err != nil {
		return err
	}
	chosen.edgeInDoubt = edgeInDoubt
	isChance := chosen.isScrap() && (!isLikeliest || chosen.mended)
	if chosen.solvability == solvers.Unique && !isChance && !isPartOfAny(chosen, t.unsolved) {
		t.solved = append(t.solved, chosen)
	} else {
		t.unsolved = append(t.unsolved, chosen)
	}
	return nil
}

func (t *tries) isSettled() bool {
	return slices.ContainsFunc(t.solved, func(c choice) bool { return !c.edgeInDoubt })
}

// best gives one reading or none. A grid that is no proper puzzle is taken only if it clearly looks like one.
func (t *tries) best() []choice {
	if len(t.solved) > 0 {
		byNumbers := func(a, b choice) int { return cmp.Compare(a.tally().numbers, b.tally().numbers) }
		return []choice{slices.MaxFunc(t.solved, byNumbers)}
	}
	if i := slices.IndexFunc(t.unsolved, func(c choice) bool { return c.tally().isConvincing() }); i >= 0 {
		return t.unsolved[i : i+1]
	}
	return nil
}

// isPartOfAny reports whether a choice leaves out numbers that a likelier frame
// has. A faulty puzzle must not be cropped until it works.
func isPartOfAny(chosen choice, likelier []choice) bool {
	for _, other := range likelier {
		if other.tally().numbers > chosen.tally().numbers+strayDigits && other.tally().others == 0 {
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
