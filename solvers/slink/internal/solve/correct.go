package solve

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
)

// The rings wait for the corrections, so the search for those is bounded.
const (
	mostConflictsForOne = 2_000
	mostConflictsInAll  = 50_000
	mostCellsInAll      = 5_000_000 // a grid counts each time that it is solved
)

// A correction is a change of one number that leaves exactly one loop.
type correction struct {
	solvers.Suggestion
	loopLength int
}

// findCorrections tries the other numbers in each of some cells, and returns the
// likeliest first. It never offers a blank: if that leaves one loop, so does the
// number that this loop gives the cell.
func findCorrections(ctx context.Context, l *lattice.Lattice, suspects []lattice.Place) ([]correction, error) {
	search := correctionSearch{grid: l, conflictsLeft: mostConflictsInAll, cellsLeft: mostCellsInAll}
	var found []correction
	for _, cell := range suspects {
		// One solve clears most suspects: the grid fails even without them.
		if loops, known := search.loopsWith(ctx, cell, lattice.Blank); known && len(loops) == 0 {
			continue
		}
		for number := range int8(model.MaxClue) + 1 {
			if number == l.Clues[cell] {
				continue
			}
			if loops, known := search.loopsWith(ctx, cell, number); known && len(loops) == 1 {
				found = append(found, correction{solvers.Suggestion{At: l.Spot(cell), Number: int(number)}, lengthOf(loops[0])})
			}
		}
	}
	// A setter's loop winds through the whole grid, and one that fits by chance tends to cut corners.
	slices.SortStableFunc(found, func(a, b correction) int { return cmp.Compare(b.loopLength, a.loopLength) })
	return found, ctx.Err()
}

type correctionSearch struct {
	grid                     *lattice.Lattice
	conflictsLeft, cellsLeft int
}

// loopsWith solves the grid with one cell changed. The loops are not known if that is too much work.
func (s *correctionSearch) loopsWith(ctx context.Context, cell lattice.Place, clue int8) (loops []engine.Loop, known bool) {
	if s.conflictsLeft <= 0 || s.cellsLeft <= 0 || ctx.Err() != nil {
		return nil, false
	}
	entered := s.grid.Clues[cell]
	s.grid.SetClue(cell, clue)
	result, err := engine.Solve(ctx, engine.Query{Grid: s.grid, Enough: LoopsToTell, Budget: mostConflictsForOne})
	s.grid.SetClue(cell, entered)
	s.conflictsLeft -= result.Conflicts
	s.cellsLeft -= s.grid.Rows * s.grid.Cols
	return result.Loops, err == nil
}

func lengthOf(loop engine.Loop) (edges int) {
	for _, state := range loop {
		if state == lattice.Line {
			edges++
		}
	}
	return edges
}
