package compose

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

// Thin blanks, in random order, each clue that a tier can do without. The tier
// must be able to solve the grid, whose loop is given.
//
// Testing each clue from a clean board would repeat almost the same deductions
// every time. But more clues never make a technique see less, so the clues are
// halved instead: what follows from those outside a range is worked out once,
// and shared by the tests of all the clues within it.
func Thin(ctx context.Context, grid *lattice.Lattice, loop engine.Loop, tier deduce.Tier, random *rand.Rand) error {
	t := thinner{ctx: ctx, tier: tier, grid: grid, region: grid.RegionOf(loop)}
	cells := slices.DeleteFunc(slices.Collect(grid.Cells), func(cell place) bool { return grid.Clues[cell] == lattice.Blank })
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })

	blank := *grid
	blank.Clues = slices.Clone(grid.Clues)
	for _, cell := range cells {
		blank.SetClue(cell, lattice.Blank)
	}
	// A solver for the whole range, one for each halving, and one to spare.
	t.byDepth = make([]deduce.Solver, bits.Len(uint(len(cells)))+2)
	t.byDepth[0] = *deduce.New(&blank, nil)
	t.byDepth[0].Know(loop)
	t.keepOrBlank(cells, 0)
	return ctx.Err()
}

type thinner struct {
	ctx     context.Context
	tier    deduce.Tier
	grid    *lattice.Lattice // loses its clues as they are found needless
	region  lattice.Region
	byDepth []deduce.Solver
}

// keepOrBlank decides on each of some cells. The solver at this depth has been
// given every other clue that the grid still has.
func (t *thinner) keepOrBlank(cells []place, depth int) {
	solver := &t.byDepth[depth]
	// Only the test of a single clue must be thorough; the others only save it work.
	solver.Hasty = len(cells) > 1
	if err := solver.Run(t.ctx, t.tier); err != nil {
		return
	}
	if solver.IsSolved() {
		for _, cell := range cells {
			t.grid.SetClue(cell, lattice.Blank)
		}
		return
	}
	if len(cells) <= 1 {
		return
	}
	halves := [2][]place{cells[:len(cells)/2], cells[len(cells)/2:]}
	for i, half := range halves {
		if len(half) == 1 && t.isPlainlyNeeded(half[0]) {
			continue
		}
		next := &t.byDepth[depth+1]
		next.CopyFrom(solver)
		for _, cell := range halves[1-i] {
			if clue := t.grid.Clues[cell]; clue != lattice.Blank {
				next.AddClue(cell, clue)
			}
		}
		t.keepOrBlank(half, depth+1)
	}
}

// isPlainlyNeeded reports whether, without a clue, the loop could just be moved
// across a few cells nearby. That is much cheaper than deducing in vain.
func (t *thinner) isPlainlyNeeded(clue place) bool {
	const mostFlips = 6
	return t.canShift(clue, clue, make([]place, 0, mostFlips), mostFlips)
}

// canShift flips a cell at or beside a clue, and then mends in the same way
// another clue that this breaks, until none is broken but the dropped one.
func (t *thinner) canShift(dropped, clue place, flipped []place, flipsLeft int) bool {
	for _, step := range t.selfAndNeighbours() {
		cell := clue + step
		if t.grid.Roles[cell] != lattice.Cell || slices.Contains(flipped, cell) || !t.grid.CanFlip(t.region, cell) {
			continue
		}
		t.region[cell] = !t.region[cell]
		flipped = append(flipped, cell)
		broken, found := t.lastBrokenClue(dropped, flipped)
		shifts := !found || flipsLeft > 1 && t.canShift(dropped, broken, flipped, flipsLeft-1)
		flipped = flipped[:len(flipped)-1]
		t.region[cell] = !t.region[cell]
		if shifts {
			return true
		}
	}
	return false
}

// lastBrokenClue finds a clue, other than the dropped one, that some flips leave unmet.
func (t *thinner) lastBrokenClue(dropped place, flipped []place) (broken place, found bool) {
	steps := t.selfAndNeighbours()
	for _, changed := range flipped {
		for _, step := range steps {
			cell := changed + step
			clue := t.grid.Clues[cell]
			if cell != dropped && clue != lattice.Blank && int(clue) != t.grid.Contrast(t.region, cell) {
				broken, found = cell, true
			}
		}
	}
	return broken, found
}

// selfAndNeighbours returns the steps from a cell to itself and to the cells beside it.
func (t *thinner) selfAndNeighbours() [1 + lattice.SideCount]place {
	return [...]place{0, -2 * t.grid.Stride, 2, 2 * t.grid.Stride, -2}
}
