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
	// solvingTime bounds the solving for one reading.
	solvingTime = 500 * time.Millisecond
)

// A change is another reading of one cell.
type change struct {
	cell  int
	class int
	ratio float64 // of its odds to those of the first reading
}

// check solves a reading and, unless that has one solution, tries the next likeliest readings.
func check(ctx context.Context, odds *cellOdds) (choice, error) {
	limited, cancel := context.WithTimeout(ctx, solvingTime)
	defer cancel()
	solvability, err := solvabilityOf(limited, odds)
	if err != nil {
		return choice{cellOdds: odds}, ctx.Err() // running out of our own time is no error
	}
	if solvability == solvers.Unique {
		return choice{cellOdds: odds, solvability: solvability}, nil
	}
	for _, changes := range nextLikeliest(odds) {
		mended := odds.with(changes)
		afterMending, err := solvabilityOf(limited, mended)
		if err != nil {
			break
		}
		if afterMending == solvers.Unique {
			return choice{cellOdds: mended, solvability: solvers.Unique, mended: true}, nil
		}
	}
	return choice{cellOdds: odds, solvability: solvability}, ctx.Err()
}

func (odds *cellOdds) with(changes []change) *cellOdds {
	changed := *odds
	changed.Cells = slices.Clone(odds.Cells)
	for _, c := range changes {
		changed.Cells[c.cell].Class = c.class
	}
	return &changed
}

// nextLikeliest lists the changes of one or two doubtful cells, the likeliest first.
func nextLikeliest(odds *cellOdds) [][]change {
	singles := doubtfulChanges(odds)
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

func doubtfulChanges(odds *cellOdds) []change {
	var changes []change
	for i, cell := range odds.Cells {
		if cell.certainty() >= clearOdds {
			continue
		}
		// A cell that looks like none of them could be any.
		unknown := cell.Odds[digits.Other] / float64(digits.Classes)
		for class := range digits.Other {
			if chance := cell.Odds[class] + unknown; class != cell.Class && chance >= leastOdds {
				changes = append(changes, change{cell: i, class: class, ratio: chance / (cell.certainty() + unknown)})
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.ratio, a.ratio) })
	return changes[:min(len(changes), mostChanges)]
}

// isDoubtful reports whether the user should look at a cell. Less is asked of
// one that the solver vouches for.
func (c choice) isDoubtful(cell cellReading) bool {
	const vouchedOdds = 0.8
	if c.solvability == solvers.Unique && !c.mended {
		return cell.certainty() < vouchedOdds
	}
	return cell.certainty() < clearOdds
}
