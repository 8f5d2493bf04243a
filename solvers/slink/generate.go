package slink

import (
	"context"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/compose"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/formats"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// beginner is the level that keeps more numbers than it needs.
const beginner = "beginner"

var tierOfLevel = map[string]deduce.Tier{
	"contest": deduce.Statement, beginner: deduce.Loops, "easy": deduce.Loops, "medium": deduce.Regions, "hard": deduce.Suppositions,
}

// mostThinned bounds the cells of a grid to thin, since the time grows with their square.
const mostThinned = 100 * 100

var errTooLargeToThin = words.NewError("levels with blanks go up to 10,000 cells, such as 100 x 100")

// Offer lists the levels and the symmetries.
func (k Kind) Offer() solvers.Offer {
	contest := solvers.Level{Name: "contest", Title: words.Say("Contest: fully numbered")}
	gentle := solvers.Level{Name: beginner, Title: words.Say("Beginner: easy, with many places to start"), Playable: true}
	return solvers.Offer{
		Levels:     append([]solvers.Level{contest, gentle}, k.ThinLevels()...),
		FirstGame:  "easy",
		Size:       solvers.Size{Rows: 10, Cols: 10},
		MaxSide:    MaxSide,
		Symmetries: solvers.Symmetries(),
	}
}

// ThinLevels lists the levels that have no needless number.
func (Kind) ThinLevels() []solvers.Level {
	return []solvers.Level{
		{Name: "easy", Title: words.Say("Easy: the 15 rules, and not closing early"), Playable: true},
		{Name: "medium", Title: words.Say("Medium: inside and outside, or parity"), Playable: true},
		{Name: "hard", Title: words.Say("Hard: suppositions"), Playable: true},
	}
}

// Generate makes a grid that the level's techniques solve, which also proves
// its solution unique.
func (Kind) Generate(ctx context.Context, order solvers.Order, random *rand.Rand) (Grid, error) {
	tier, ok := tierOfLevel[order.Level]
	blank := NewGrid(order.Size.Rows, order.Size.Cols)
	switch {
	case !ok:
		return Grid{}, solvers.UnknownLevel(order.Level)
	case blank.rows != order.Size.Rows || blank.cols != order.Size.Cols:
		return Grid{}, formats.SizeError(order.Size.Rows, order.Size.Cols)
	case tier > deduce.Statement && len(blank.clues) > mostThinned:
		return Grid{}, errTooLargeToThin
	}
	if err := order.Symmetry.Check(order.Size); err != nil {
		return Grid{}, err
	}
	// Only a tiny or narrow grid needs more than a few attempts.
	const (
		cellsToTry    = 100_000 // over all attempts
		leastAttempts = 50
	)
	for range max(cellsToTry/len(blank.clues), leastAttempts) {
		grid, ok, err := attempt(ctx, blank, order, random)
		if ok || err != nil {
			return grid, err
		}
	}
	return Grid{}, words.Say("no puzzle of level {level} was found at {rows} x {cols}; try a larger or squarer size", order.Level, blank.rows, blank.cols)
}

func attempt(ctx context.Context, blank Grid, order solvers.Order, random *rand.Rand) (grid Grid, ok bool, err error) {
	tier := tierOfLevel[order.Level]
	number := compose.Number
	if order.Level == beginner {
		number = compose.NumberWithZeros
	}
	l := blank.lattice()
	if !number(ctx, l, min(tier, deduce.Loops), random) {
		return grid, false, ctx.Err()
	}
	grid = gridOfLattice(l)
	solution, err := Solve(ctx, grid)
	if err != nil || solution.loops[0].isDomino() || strings.IndexByte(grid.clues, MaxClue.char()) >= 0 {
		return grid, false, err
	}
	if tier == deduce.Statement {
		return grid, true, nil
	}
	pattern := compose.Pattern{Symmetry: order.Symmetry}
	if order.Level == beginner {
		pattern = compose.KeepStarts(l, order.Symmetry, random)
	}
	loop := solution.loops[0].states(l)
	if err := compose.Thin(ctx, l, loop, tier, pattern, random); err != nil {
		return grid, false, err
	}
	grid = gridOfLattice(l)
	deducer := deduce.New(l, nil)
	deducer.Know(loop)
	needed, err := gradeBy(ctx, deducer)
	return grid, max(needed, deduce.Loops) == tier && strings.IndexByte(grid.clues, blankChar) >= 0, err
}

func thinToLevel(ctx context.Context, grid Grid, level string, pattern compose.Pattern, random *rand.Rand) (Grid, error) {
	tier, ok := tierOfLevel[level]
	if !ok {
		return grid, solvers.UnknownLevel(level)
	}
	if len(grid.clues) > mostThinned {
		return grid, errTooLargeToThin
	}
	solution, err := Solve(ctx, grid)
	if err != nil {
		return grid, err
	}
	if len(solution.loops) != 1 {
		return grid, words.Say("the puzzle must first have exactly one solution")
	}
	needed, err := grade(ctx, grid)
	if err != nil {
		return grid, err
	}
	if needed > tier {
		return grid, words.Say("the puzzle is already harder than that level")
	}
	l := grid.lattice()
	err = compose.Thin(ctx, l, solution.loops[0].states(l), tier, pattern, random)
	return gridOfLattice(l), err
}

func gridOfLattice(l *lattice.Lattice) Grid {
	clues := make([]byte, 0, l.Rows*l.Cols)
	for cell := range l.Cells {
		clues = append(clues, Clue(l.Clues[cell]).char())
	}
	return Grid{l.Rows, l.Cols, string(clues)}
}
