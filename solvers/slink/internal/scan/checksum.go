package scan

import (
	"cmp"
	"context"
	"slices"
	"time"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
)

const (
	// clearOdds is the certainty from which a cell is never changed, since the puzzle itself may be faulty.
	clearOdds = 0.97
	// leastOdds is the least that another reading of a cell needs to be tried.
	leastOdds = 0.002
	// mostChanges bounds the single changes that are tried, and then paired.
	mostChanges = 14
	// solvingTime bounds the solving for one sheet.
	solvingTime = 500 * time.Millisecond
)

// A change is another reading of one cell.
type change struct {
	cell  int
	class int
	ratio float64 // of its odds to those of the first reading
}

// check solves a sheet and, unless that has one solution, tries the next likeliest readings.
func check(ctx context.Context, sheet *Sheet, solve Solver) (Result, error) {
	limited, cancel := context.WithTimeout(ctx, solvingTime)
	defer cancel()
	verdict, err := solve(limited, sheet)
	if err != nil {
		return Result{Sheet: sheet}, ctx.Err() // running out of our own time is no error
	}
	if verdict == solvers.Unique {
		return Result{Sheet: sheet, Verdict: verdict}, nil
	}
	for _, changes := range nextLikeliest(sheet) {
		mended := sheet.with(changes)
		mendedVerdict, err := solve(limited, mended)
		if err != nil {
			break
		}
		if mendedVerdict == solvers.Unique {
			return Result{Sheet: mended, Verdict: solvers.Unique, Mended: true}, nil
		}
	}
	return Result{Sheet: sheet, Verdict: verdict}, ctx.Err()
}

func (s *Sheet) with(changes []change) *Sheet {
	changed := *s
	changed.Cells = slices.Clone(s.Cells)
	for _, c := range changes {
		changed.Cells[c.cell].Class = c.class
	}
	return &changed
}

// nextLikeliest lists the changes of one or two doubtful cells, the likeliest first.
func nextLikeliest(sheet *Sheet) [][]change {
	singles := doubtfulChanges(sheet)
	var sets [][]change
	for i, first := range singles {
		sets = append(sets, []change{first})
		for _, second := range singles[:i] {
			if second.cell != first.cell {
				sets = append(sets, []change{first, second})
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b []change) int { return cmp.Compare(ratioOf(b), ratioOf(a)) })
	return sets
}

func ratioOf(changes []change) float64 {
	ratio := 1.0
	for _, c := range changes {
		ratio *= c.ratio
	}
	return ratio
}

func doubtfulChanges(sheet *Sheet) []change {
	var changes []change
	for i, cell := range sheet.Cells {
		if cell.Certainty() >= clearOdds {
			continue
		}
		// A cell that looks like none of them could be any.
		unknown := cell.Odds[digits.Other] / float64(digits.Classes)
		for class := range digits.Other {
			if odds := cell.Odds[class] + unknown; class != cell.Class && odds >= leastOdds {
				changes = append(changes, change{cell: i, class: class, ratio: odds / (cell.Certainty() + unknown)})
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.ratio, a.ratio) })
	return changes[:min(len(changes), mostChanges)]
}

// IsDoubtful reports whether the user should look at a cell. Less is asked of
// one that the solver vouches for.
func (r Result) IsDoubtful(cell Cell) bool {
	const vouchedOdds = 0.8
	if r.Verdict == solvers.Unique && !r.Mended {
		return cell.Certainty() < vouchedOdds
	}
	return cell.Certainty() < clearOdds
}
