package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/compose"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/fewest"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Setter is the part of the Kind that chooses which of a loop's numbers are shown.
type Setter struct{}

// A chooser changes which of a loop's numbers are shown.
type chooser struct {
	before   solvers.Case[model.Grid]
	plan     model.Plan // of that case
	symmetry solvers.Symmetry
	all      model.Grid // has every number of the loop
	grid     model.Grid // has those that are now to be shown
}

// newChooser finds the loop to keep, and shows the numbers that the symmetry lacks.
func newChooser(ctx context.Context, request solvers.ClueRequest[model.Grid]) (*chooser, error) {
	grid := request.Case.Puzzle
	if len(grid.Chars()) > mostThinned {
		return nil, errTooLargeToThin
	}
	if err := request.Symmetry.Check(grid.Size()); err != nil {
		return nil, err
	}
	plan, err := loopPlan(ctx, request)
	if err != nil {
		return nil, err
	}
	c := &chooser{before: request.Case, plan: plan, symmetry: request.Symmetry, all: plan.Outline().Numbers(), grid: grid}
	clues := []byte(grid.Chars())
	for cell := range clues {
		if slices.ContainsFunc(c.symmetry.Images(grid.Size(), cell), func(image int) bool { return grid.Chars()[image] != model.BlankChar }) {
			clues[cell] = c.all.Chars()[cell]
		}
	}
	c.grid = model.GridOfChars(grid.Rows(), grid.Cols(), string(clues))
	return c, nil
}

// loopPlan returns a plan whose outline solves the puzzle.
func loopPlan(ctx context.Context, request solvers.ClueRequest[model.Grid]) (model.Plan, error) {
	plan := model.PlanOf(request.Case, request.Shown)
	if !plan.HasOutline() || len(plan.Unmet()) > 0 {
		solution, err := solve.Solve(ctx, plan.Grid())
		if err != nil {
			return plan, err
		}
		plan = model.PlanOf(request.Case, solution.Figure(0).Marks)
	}
	switch {
	case plan.Outline().Marks() == "":
		return plan, words.Say("there is no loop to take numbers from; paint one, or enter numbers that have a solution")
	case len(plan.Unmet()) > 0:
		return plan, words.Say("some numbers do not fit the painted loop; Paint marks them")
	case !plan.Grid().Review(plan.Outline()).IsSolved():
		return plan, words.Say("the painted outline is not one loop")
	}
	return plan, nil
}

func (c *chooser) changed(news words.Message) solvers.ClueChange[model.Grid] {
	return solvers.ClueChange[model.Grid]{Case: c.plan.WithGrid(c.grid).Case(), News: news}
}

// added says how many numbers are new, or else why none is.
func (c *chooser) added(whyNone words.Message) solvers.ClueChange[model.Grid] {
	count := c.grid.NumberCount() - c.plan.Grid().NumberCount()
	if count == 0 {
		return solvers.ClueChange[model.Grid]{Case: c.before, News: whyNone}
	}
	return c.changed(words.Count(count, "Added {n} number.", "Added {n} numbers."))
}

// reach shows few more numbers so that a goal is reached, and reports whether any do that.
func (c *chooser) reach(ctx context.Context, goalFor func(*lattice.Lattice, engine.Loop) fewest.Goal) (bool, error) {
	l := lattice.Of(c.grid)
	places := slices.Collect(l.Cells)
	var groups [][]lattice.Place
	for cell := range places {
		images := c.symmetry.Images(c.grid.Size(), cell)
		if c.grid.Chars()[cell] != model.BlankChar || slices.Min(images) < cell {
			continue
		}
		var group []lattice.Place
		for _, image := range images {
			group = append(group, places[image])
		}
		groups = append(groups, group)
	}
	added, reached := fewest.Find(ctx, lattice.Of(c.all), groups, goalFor(l, l.States(c.plan.Outline())))
	for _, cell := range added {
		l.SetClue(cell, int8(c.all.At(model.CellAt(l.Spot(cell)))))
	}
	c.grid = l.Grid()
	return reached, ctx.Err()
}

// ThinLevels lists the levels that have no needless number.
func (Setter) ThinLevels() []solvers.Level {
	return []solvers.Level{
		{Name: "easy", Title: words.Say("Easy: simple patterns"), Playable: true},
		{Name: "medium", Title: words.Say("Medium: what is inside the loop?"), Playable: true},
		{Name: "hard", Title: words.Say("Hard: trying lines out"), Playable: true},
	}
}

// ThinOut hides the numbers that a level can do without. It keeps the loop, the locked numbers and a symmetry.
func (Setter) ThinOut(ctx context.Context, request solvers.ClueRequest[model.Grid], level string, random *rand.Rand) (solvers.ClueChange[model.Grid], error) {
	c, err := newChooser(ctx, request)
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	isLocked := func(cell int) bool { return c.plan.IsLocked(model.CellSpot(cell/c.all.Cols(), cell%c.all.Cols())) }
	c.grid, err = thinToLevel(ctx, c.grid, level, compose.Pattern{Symmetry: c.symmetry, Keep: isLocked}, random)
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	return c.changed(words.Count(c.grid.NumberCount(), "{n} number is left.", "{n} numbers are left.")), nil
}

// MakeUnique shows numbers until the loop is the only solution.
func (Setter) MakeUnique(ctx context.Context, request solvers.ClueRequest[model.Grid]) (solvers.ClueChange[model.Grid], error) {
	c, err := newChooser(ctx, request)
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	reached, err := c.reach(ctx, fewest.Unique)
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	if !reached {
		return solvers.ClueChange[model.Grid]{}, words.Say("even all of its numbers do not single this loop out; change its shape where the edges are dotted")
	}
	return c.added(words.Say("The puzzle already has one solution.")), nil
}

// MakeEasier shows numbers until the puzzle needs a lower tier of techniques.
// One with several solutions counts as the hardest, and so gets just one.
func (Setter) MakeEasier(ctx context.Context, request solvers.ClueRequest[model.Grid]) (solvers.ClueChange[model.Grid], error) {
	c, err := newChooser(ctx, request)
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	tier, err := solve.Grade(ctx, c.plan.Grid())
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	easier := max(tier-1, deduce.Statement)
	reached, err := c.reach(ctx, func(l *lattice.Lattice, loop engine.Loop) fewest.Goal { return fewest.Deducible(l, loop, easier) })
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	if !reached {
		return solvers.ClueChange[model.Grid]{}, words.Say("even all of its numbers do not make this loop easier to find; change its shape")
	}
	return c.added(words.Say("The puzzle already needs only the simplest rules.")), nil
}

// ShowAll shows every number of the loop.
func (Setter) ShowAll(ctx context.Context, request solvers.ClueRequest[model.Grid]) (solvers.ClueChange[model.Grid], error) {
	plan, err := loopPlan(ctx, request)
	if err != nil {
		return solvers.ClueChange[model.Grid]{}, err
	}
	c := chooser{before: request.Case, plan: plan, grid: plan.Outline().Numbers()}
	return c.added(words.Say("Every number is shown already.")), nil
}

func thinToLevel(ctx context.Context, grid model.Grid, level string, pattern compose.Pattern, random *rand.Rand) (model.Grid, error) {
	tier, ok := tierOfLevel[level]
	if !ok {
		return grid, solvers.UnknownLevel(level)
	}
	solution, err := solve.Solve(ctx, grid)
	if err != nil {
		return grid, err
	}
	if len(solution.Loops) != 1 {
		return grid, words.Say("the puzzle must first have exactly one solution")
	}
	needed, err := solve.Grade(ctx, grid)
	if err != nil {
		return grid, err
	}
	if needed > tier {
		return grid, words.Say("the puzzle is already harder than that level")
	}
	l := lattice.Of(grid)
	err = compose.Thin(ctx, l, l.States(solution.Loops[0]), tier, pattern, random)
	return l.Grid(), err
}
