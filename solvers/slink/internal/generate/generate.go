// Package generate makes puzzles of a level, and chooses the numbers for a setter's loop.
package generate

import (
	"context"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/compose"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Generator is the part of the Kind that makes puzzles.
type Generator struct{}

// beginner is the level that keeps more numbers than it needs.
const beginner = "beginner"

var tierOfLevel = map[string]deduce.Tier{
	"contest": deduce.Statement, beginner: deduce.Loops, "easy": deduce.Loops, "medium": deduce.Regions, "hard": deduce.Suppositions,
}

// mostThinned bounds the cells of a grid to thin, since the time grows with their square.
const mostThinned = 100 * 100

var errTooLargeToThin = words.NewError("levels with blanks go up to 10,000 cells, such as 100 x 100")

// Offer lists the levels and the symmetries.
func (Generator) Offer() solvers.Offer {
	contest := solvers.Level{Name: "contest", Title: words.Say("Contest: a number in every cell")}
	gentle := solvers.Level{Name: beginner, Title: words.Say("Beginner: easy, with many places to start"), Playable: true}
	return solvers.Offer{
		Levels:     append([]solvers.Level{contest, gentle}, Setter{}.ThinLevels()...),
		FirstGame:  "easy",
		Size:       solvers.Size{Rows: 10, Cols: 10},
		MaxSide:    model.MaxSide,
		Symmetries: solvers.Symmetries(),
	}
}

// Generate makes a grid that the level's techniques solve, which also proves
// its solution unique.
func (Generator) Generate(ctx context.Context, order solvers.Order, random *rand.Rand) (model.Grid, error) {
	tier, ok := tierOfLevel[order.Level]
	blank := model.NewGrid(order.Size.Rows, order.Size.Cols)
	switch {
	case !ok:
		return model.Grid{}, solvers.UnknownLevel(order.Level)
	case blank.Rows() != order.Size.Rows || blank.Cols() != order.Size.Cols:
		return model.Grid{}, model.SizeError(order.Size.Rows, order.Size.Cols)
	case tier > deduce.Statement && len(blank.Chars()) > mostThinned:
		return model.Grid{}, errTooLargeToThin
	}
	if err := order.Symmetry.Check(order.Size); err != nil {
		return model.Grid{}, err
	}
	// Only a tiny or narrow grid needs more than a few attempts.
	const (
		cellsToTry    = 100_000 // over all attempts
		leastAttempts = 50
	)
	for range max(cellsToTry/len(blank.Chars()), leastAttempts) {
		grid, ok, err := attempt(ctx, blank, order, random)
		if ok || err != nil {
			return grid, err
		}
	}
	return model.Grid{}, words.Say("no puzzle of level {level} was found at {rows} x {cols}; try a larger or squarer size", order.Level, blank.Rows(), blank.Cols())
}

func attempt(ctx context.Context, blank model.Grid, order solvers.Order, random *rand.Rand) (grid model.Grid, ok bool, err error) {
	tier := tierOfLevel[order.Level]
	number := compose.Number
	if order.Level == beginner {
		number = compose.NumberWithZeros
	}
	l := lattice.Of(blank)
	if !number(ctx, l, min(tier, deduce.Loops), random) {
		return grid, false, ctx.Err()
	}
	grid = l.Grid()
	solution, err := solve.Solve(ctx, grid)
	if err != nil || solution.Loops[0].IsDomino() || strings.IndexByte(grid.Chars(), model.MaxClue.Char()) >= 0 {
		return grid, false, err
	}
	if tier == deduce.Statement {
		return grid, true, nil
	}
	pattern := compose.Pattern{Symmetry: order.Symmetry}
	if order.Level == beginner {
		pattern = compose.KeepStarts(l, order.Symmetry, random)
	}
	loop := l.States(solution.Loops[0])
	if err := compose.Thin(ctx, l, loop, tier, pattern, random); err != nil {
		return grid, false, err
	}
	grid = l.Grid()
	deducer := deduce.New(l, nil)
	deducer.Know(loop)
	needed, err := solve.GradeBy(ctx, deducer)
	return grid, max(needed, deduce.Loops) == tier && strings.IndexByte(grid.Chars(), model.BlankChar) >= 0, err
}
