package solve

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sort"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Diagnoser is the part of the Kind that says why a grid has no solution.
type Diagnoser struct{}

// Diagnose marks a small group of numbers that no loop can meet together. It
// gives a cause for each change of one of them that leaves exactly one solution,
// the likeliest first, or else one cause with no question.
func (Diagnoser) Diagnose(ctx context.Context, grid model.Grid) ([]solvers.Cause[model.Grid], error) {
	full := lattice.Of(grid)
	result, err := engine.Solve(ctx, engine.Query{Grid: full, Enough: 1})
	if err != nil || len(result.Loops) > 0 {
		return nil, err
	}
	var cells []lattice.Place
	for p, clue := range full.Clues {
		if clue != lattice.Blank {
			cells = append(cells, lattice.Place(p))
		}
	}
	sortByDistance(full, cells, result.Trouble)

	blank := model.NewGrid(grid.Rows(), grid.Cols())
	withOnly := func(kept []lattice.Place) engine.Query {
		l := lattice.Of(blank)
		for _, cell := range kept {
			l.SetClue(cell, full.Clues[cell])
		}
		return engine.Query{Grid: l}
	}
	core, err := SmallestFailing(ctx, cells, withOnly)
	if err != nil {
		return nil, err
	}
	text := words.Count(len(core),
		"No loop can meet the ringed number.", "No loop can meet the {n} ringed numbers together.")
	rings := solvers.Cause[model.Grid]{Text: text, Figure: solvers.Figure{Faults: full.Spots(core)}}

	if door, found := findDoor(ctx, withOnly(core).Grid); found {
		if shown, found := findDoor(ctx, full); found {
			door = shown // the other numbers may narrow it, or shut it
		}
		rings.Text = words.Join(text, TellDoor(door))
		rings.Figure.Basis = []solvers.Spot{full.Spot(door.At)}
	}
	corrections, err := findCorrections(ctx, full, core)
	if len(corrections) == 0 {
		return []solvers.Cause[model.Grid]{rings}, err
	}
	var causes []solvers.Cause[model.Grid]
	for _, found := range corrections {
		row, col := model.CellAt(found.At)
		cause := rings
		cause.Figure.Suggestion = found.Suggestion
		cause.Question = words.Say("Did you mean {number} in row {row}, column {col}?", found.Number, row+1, col+1)
		cause.Mended = grid.With(row, col, model.Clue(found.Number))
		causes = append(causes, cause)
	}
	return causes, err
}

func sortByDistance(l *lattice.Lattice, places []lattice.Place, from lattice.Place) {
	centre := l.Spot(from)
	distance := func(p lattice.Place) int {
		spot := l.Spot(p)
		dy, dx := spot.Row-centre.Row, spot.Col-centre.Col
		return dy*dy + dx*dx
	}
	slices.SortStableFunc(places, func(a, b lattice.Place) int { return cmp.Compare(distance(a), distance(b)) })
}

// SmallestFailing shrinks a set of places whose query has no loop, favouring
// the early ones, until each that is left is needed. A query that turns out
// hard is taken to have a loop, which can only leave the set larger.
func SmallestFailing(ctx context.Context, places []lattice.Place, queryOf func([]lattice.Place) engine.Query) ([]lattice.Place, error) {
	const budget = 1000 // conflicts
	var needed []lattice.Place
	failsWithFirst := func(count int) bool {
		query := queryOf(slices.Concat(needed, places[:count]))
		query.Enough = 1
		query.Budget = budget
		result, err := engine.Solve(ctx, query)
		return !errors.Is(err, engine.ErrBudget) && len(result.Loops) == 0
	}
	for len(places) > 0 && !failsWithFirst(0) {
		var last int
		if len(needed) == 0 {
			// The trouble is mostly near, which keeps these queries small.
			last = firstCount(len(places), failsWithFirst) - 1
		} else {
			// The next that is needed is mostly just before the one that was found last.
			last = len(places) - firstCount(len(places), func(dropped int) bool { return !failsWithFirst(len(places) - dropped) })
		}
		needed = append(needed, places[last])
		places = places[:last]
	}
	return needed, ctx.Err()
}

// firstCount returns the least count from 1 for which a test holds, given that
// it holds for most. It doubles before it halves, so a small count takes few tests.
func firstCount(most int, holds func(count int) bool) int {
	low, high := 0, 1
	for high < most && !holds(high) {
		low, high = high, min(2*high, most)
	}
	return low + 1 + sort.Search(high-low-1, func(i int) bool { return holds(low + i + 1) })
}
