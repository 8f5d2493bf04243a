package slink

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/compose"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/fewest"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// A reviser changes which of a loop's numbers are shown.
type reviser struct {
	plan     Plan // as it was
	symmetry solvers.Symmetry
	all      Grid // has every number of the loop
	grid     Grid // has those that are now to be shown
}

// newReviser finds the loop to keep, and shows the numbers that the symmetry lacks.
func newReviser(ctx context.Context, revision solvers.ClueRequest[Grid]) (*reviser, error) {
	grid := revision.Case.Puzzle
	if len(grid.clues) > mostThinned {
		return nil, errTooLargeToThin
	}
	if err := revision.Symmetry.Check(grid.size()); err != nil {
		return nil, err
	}
	plan, err := loopPlan(ctx, revision)
	if err != nil {
		return nil, err
	}
	r := &reviser{plan: plan, symmetry: revision.Symmetry, all: plan.outline.Numbers(), grid: grid}
	clues := []byte(grid.clues)
	for cell := range clues {
		if slices.ContainsFunc(r.symmetry.Images(grid.size(), cell), func(image int) bool { return grid.clues[image] != blankChar }) {
			clues[cell] = r.all.clues[cell]
		}
	}
	r.grid.clues = string(clues)
	return r, nil
}

// loopPlan returns a plan whose outline solves the puzzle.
func loopPlan(ctx context.Context, revision solvers.ClueRequest[Grid]) (Plan, error) {
	plan := PlanOf(revision.Case, revision.Shown)
	if !plan.outlined || len(plan.Unmet()) > 0 {
		solution, err := Solve(ctx, plan.Grid())
		if err != nil {
			return plan, err
		}
		plan = PlanOf(revision.Case, solution.Figure(0).Marks)
	}
	switch {
	case plan.outline.Marks() == "":
		return plan, words.Say("there is no loop to take numbers from; paint one, or enter numbers that have a solution")
	case len(plan.Unmet()) > 0:
		return plan, words.Say("some numbers do not fit the painted loop; Paint marks them")
	case !plan.Grid().Review(plan.outline).IsSolved():
		return plan, words.Say("the painted outline is not one loop")
	}
	return plan, nil
}

func (g Grid) size() solvers.Size { return solvers.Size{Rows: g.rows, Cols: g.cols} }

func (g Grid) numberCount() int { return len(g.clues) - strings.Count(g.clues, string(blankChar)) }

func (r *reviser) revised(news words.Message) solvers.ClueChange[Grid] {
	plan := r.plan
	plan.base.Puzzle = r.grid
	return solvers.ClueChange[Grid]{Case: plan.Case(), News: news}
}

// added says how many numbers are new, or else why none is.
func (r *reviser) added(whyNone words.Message) solvers.ClueChange[Grid] {
	count := r.grid.numberCount() - r.plan.Grid().numberCount()
	if count == 0 {
		return solvers.ClueChange[Grid]{Case: r.plan.base, News: whyNone}
	}
	return r.revised(words.Count(count, "Added {n} number.", "Added {n} numbers."))
}

// reach shows few more numbers so that a goal is reached, and reports whether any do that.
func (r *reviser) reach(ctx context.Context, goalFor func(*lattice.Lattice, engine.Loop) fewest.Goal) (bool, error) {
	l := r.grid.lattice()
	places := slices.Collect(l.Cells)
	var groups [][]lattice.Place
	for cell := range places {
		images := r.symmetry.Images(r.grid.size(), cell)
		if r.grid.clues[cell] != blankChar || slices.Min(images) < cell {
			continue
		}
		var group []lattice.Place
		for _, image := range images {
			group = append(group, places[image])
		}
		groups = append(groups, group)
	}
	added, reached := fewest.Find(ctx, r.all.lattice(), groups, goalFor(l, r.plan.outline.states(l)))
	for _, cell := range added {
		l.SetClue(cell, int8(r.all.At(cellAt(spotOf(l, cell)))))
	}
	r.grid = gridOfLattice(l)
	return reached, ctx.Err()
}

// ThinOut is [Kind.Thin] that keeps the loop, the locked numbers and a symmetry.
func (Kind) ThinOut(ctx context.Context, revision solvers.ClueRequest[Grid], level string, random *rand.Rand) (solvers.ClueChange[Grid], error) {
	r, err := newReviser(ctx, revision)
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	isLocked := func(cell int) bool { return r.plan.IsLocked(CellSpot(cell/r.all.cols, cell%r.all.cols)) }
	r.grid, err = thinToLevel(ctx, r.grid, level, compose.Pattern{Symmetry: r.symmetry, Keep: isLocked}, random)
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	return r.revised(words.Count(r.grid.numberCount(), "{n} number is left.", "{n} numbers are left.")), nil
}

// MakeUnique shows numbers until the loop is the only solution.
func (Kind) MakeUnique(ctx context.Context, revision solvers.ClueRequest[Grid]) (solvers.ClueChange[Grid], error) {
	r, err := newReviser(ctx, revision)
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	reached, err := r.reach(ctx, fewest.Unique)
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	if !reached {
		return solvers.ClueChange[Grid]{}, words.Say("even all of its numbers do not single this loop out; change its shape where the edges are dotted")
	}
	return r.added(words.Say("The puzzle already has one solution.")), nil
}

// MakeEasier shows numbers until the puzzle needs a lower tier of techniques.
// One with several solutions counts as the hardest, and so gets just one.
func (Kind) MakeEasier(ctx context.Context, revision solvers.ClueRequest[Grid]) (solvers.ClueChange[Grid], error) {
	r, err := newReviser(ctx, revision)
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	tier, err := grade(ctx, r.plan.Grid())
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	easier := max(tier-1, deduce.Statement)
	reached, err := r.reach(ctx, func(l *lattice.Lattice, loop engine.Loop) fewest.Goal { return fewest.Deducible(l, loop, easier) })
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	if !reached {
		return solvers.ClueChange[Grid]{}, words.Say("even all of its numbers do not make this loop easier to find; change its shape")
	}
	return r.added(words.Say("The puzzle already needs only the simplest rules.")), nil
}

// ShowAll shows every number of the loop.
func (Kind) ShowAll(ctx context.Context, revision solvers.ClueRequest[Grid]) (solvers.ClueChange[Grid], error) {
	plan, err := loopPlan(ctx, revision)
	if err != nil {
		return solvers.ClueChange[Grid]{}, err
	}
	r := reviser{plan: plan, grid: plan.outline.Numbers()}
	return r.added(words.Say("Every number is shown already.")), nil
}
