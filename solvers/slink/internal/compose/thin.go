package compose

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/shift"
)

// A Pattern limits which clues may be blanked. The zero value sets no limit.
type Pattern struct {
	// Symmetry, which must suit the grid's size, makes a clue stay or go with its images.
	Symmetry solvers.Symmetry
	// Keep, if not nil, reports whether the clue of a cell must stay. Cells count
	// from 0 in reading order.
	Keep func(cell int) bool

	twosFirst bool // 2s are offered for blanking before the other clues
}

// A group is the cells whose clues stay or go together.
type group []place

func (g group) twos(grid *lattice.Lattice) (count int) {
	for _, cell := range g {
		if grid.Clues[cell] == 2 {
			count++
		}
	}
	return count
}

// groups lists the clues that may be blanked, in reading order.
func (p Pattern) groups(grid *lattice.Lattice) []group {
	size := solvers.Size{Rows: grid.Rows, Cols: grid.Cols}
	cells := slices.Collect(grid.Cells)
	var groups []group
	for i := range cells {
		images := p.Symmetry.Images(size, i)
		if slices.Min(images) < i || p.Keep != nil && slices.ContainsFunc(images, p.Keep) {
			continue
		}
		var numbered group
		for _, image := range images {
			if grid.Clues[cells[image]] != lattice.Blank {
				numbered = append(numbered, cells[image])
			}
		}
		if len(numbered) > 0 {
			groups = append(groups, numbered)
		}
	}
	return groups
}

// Thin blanks, in random order, each clue that a tier can do without and the
// pattern lets go. The tier must be able to solve the grid, whose loop is given.
//
// Testing each clue from a clean board would repeat almost the same deductions
// every time. But more clues never make a technique see less, so the clues are
// halved instead: what follows from those outside a range is worked out once,
// and shared by the tests of all the clues within it.
func Thin(ctx context.Context, grid *lattice.Lattice, loop engine.Loop, tier deduce.Tier, pattern Pattern, random *rand.Rand) error {
	t := thinner{ctx: ctx, tier: tier, grid: grid, loop: shift.Loop{Grid: grid, Region: grid.RegionOf(loop)}}
	t.edges = make([]lattice.State, len(loop))
	for edge := 1; edge < len(loop); edge += 2 {
		t.edges[edge] = lattice.Decided(loop[edge])
	}
	groups := pattern.groups(grid)
	random.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	if pattern.twosFirst {
		slices.SortStableFunc(groups, func(a, b group) int { return b.twos(grid) - a.twos(grid) })
	}

	blank := *grid
	blank.Clues = slices.Clone(grid.Clues)
	for _, cell := range slices.Concat(groups...) {
		blank.SetClue(cell, lattice.Blank)
	}
	// A solver for the whole range, one for each halving, and one to spare.
	t.byDepth = make([]deduce.Solver, bits.Len(uint(len(groups)))+2)
	t.byDepth[0] = *deduce.New(&blank, nil)
	t.byDepth[0].Know(loop)
	t.keepOrBlank(groups, 0)
	return ctx.Err()
}

type thinner struct {
	ctx     context.Context
	tier    deduce.Tier
	grid    *lattice.Lattice // loses its clues as they are found needless
	loop    shift.Loop
	edges   []lattice.State // of the solution
	given   []lattice.State // room for a search
	byDepth []deduce.Solver
}

// keepOrBlank decides on each of some groups. The solver at this depth has been
// given every other clue that the grid still has.
func (t *thinner) keepOrBlank(groups []group, depth int) {
	solver := &t.byDepth[depth]
	// Only the test of a single group must be thorough; the others only save it work.
	solver.Hasty = len(groups) > 1
	cells := slices.Concat(groups...)
	if t.tier == deduce.Suppositions {
		// Once their edges are decided the clues could add nothing, and with them the grid is solved.
		solver.Goal = cells
	}
	if err := solver.Run(t.ctx, t.tier); err != nil {
		return
	}
	if solver.IsSolved() || solver.HasReachedGoal() {
		for _, cell := range cells {
			t.grid.SetClue(cell, lattice.Blank)
		}
		return
	}
	if len(groups) <= 1 {
		return
	}
	halves := [2][]group{groups[:len(groups)/2], groups[len(groups)/2:]}
	for i, half := range halves {
		if len(half) == 1 && t.isNeeded(half[0], solver) {
			continue
		}
		next := &t.byDepth[depth+1]
		next.CopyFrom(solver)
		for _, cell := range slices.Concat(halves[1-i]...) {
			if clue := t.grid.Clues[cell]; clue != lattice.Blank {
				next.AddClue(cell, clue)
			}
		}
		t.keepOrBlank(half, depth+1)
	}
}

// isNeeded looks for a second solution that the grid would have without a group.
// What the solver has deduced must not rest on that group.
func (t *thinner) isNeeded(g group, solver *deduce.Solver) bool {
	if slices.ContainsFunc(g, t.isPlainlyNeeded) {
		return true
	}
	// Only suppositions cost more than a search.
	return t.tier == deduce.Suppositions && slices.ContainsFunc(g, func(clue place) bool { return t.isNeededNearby(clue, solver) })
}

// isNeededNearby searches briefly for a loop that, without a clue, differs only near it.
func (t *thinner) isNeededNearby(clue place, solver *deduce.Solver) bool {
	const reach, budget = 7, 200 // cells, conflicts
	t.given = append(t.given[:0], t.edges...)
	for _, cell := range solver.CellsAround(clue, reach) {
		for _, step := range t.grid.Steps {
			if solver.IsOpen(cell + step) {
				t.given[cell+step] = lattice.Unknown
			}
		}
	}
	number := t.grid.Clues[clue]
	t.grid.SetClue(clue, lattice.Blank)
	// A search that is cut short proves nothing, and leaves the clue to be tested.
	result, _ := engine.Solve(t.ctx, engine.Query{Grid: t.grid, Given: t.given, Enough: 2, Budget: budget})
	t.grid.SetClue(clue, number)
	return len(result.Loops) == 2
}

// isPlainlyNeeded reports whether, without a clue, the loop could just be moved
// across a few cells nearby. That is much cheaper than deducing in vain.
func (t *thinner) isPlainlyNeeded(clue place) bool {
	const mostFlips = 6
	t.loop.Ignored = clue
	moved := t.loop.MoveNear(clue, mostFlips)
	t.loop.Undo()
	return moved
}
