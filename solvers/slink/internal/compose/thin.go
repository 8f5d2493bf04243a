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
	t.byDepth = make([]deduce.Solver, bits.Len(uint(len(cells)))+2)
	t.byDepth[0] = *deduce.New(&blank, nil)
	t.byDepth[0].Know(loop)
	t.settle(cells, 0)
	return ctx.Err()
}

type thinner struct {
	ctx     context.Context
	tier    deduce.Tier
	grid    *lattice.Lattice // loses its clues as they are found needless
	region  lattice.Region
	byDepth []deduce.Solver
}

// settle keeps or blanks each of some cells. The solver at this depth has been
// given every other clue that the grid still has.
func (t *thinner) settle(cells []place, depth int) {
	solver := &t.byDepth[depth]
	// Only the test of a single clue must be thorough; the rest is a head start.
	if solver.Hasty = len(cells) > 1; solver.Run(t.ctx, t.tier) != nil {
		return
	}
	if solver.IsSolved() {
		for _, cell := range cells {
			t.grid.SetClue(cell, lattice.Blank)
		}
		return
	}
	if len(cells) < 2 {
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
		t.settle(half, depth+1)
	}
}

// isPlainlyNeeded reports whether, without a clue, the loop could just be moved
// across a few cells nearby. That is much cheaper than deducing in vain.
func (t *thinner) isPlainlyNeeded(clue place) bool {
	const mostFlips = 6
	return t.canShift(clue, clue, make([]place, 0, mostFlips), mostFlips)
}

// canShift flips a cell at or beside a clue, and then mends in the same way
// another clue that this breaks, until none is broken but the one let go.
func (t *thinner) canShift(letGo, clue place, flipped []place, flips int) bool {
	around := [...]place{0, -2 * t.grid.Stride, 2, 2 * t.grid.Stride, -2}
	for _, step := range around {
		cell := clue + step
		if t.grid.Roles[cell] != lattice.Cell || slices.Contains(flipped, cell) || !t.grid.CanFlip(t.region, cell) {
			continue
		}
		t.region[cell] = !t.region[cell]
		flipped = append(flipped, cell)
		var broken place
		for _, changed := range flipped {
			for _, step := range around {
				if c := changed + step; c != letGo && t.grid.Clues[c] != lattice.Blank && int(t.grid.Clues[c]) != t.grid.Contrast(t.region, c) {
					broken = c
				}
			}
		}
		shifts := broken == 0 || flips > 1 && t.canShift(letGo, broken, flipped, flips-1)
		flipped = flipped[:len(flipped)-1]
		if t.region[cell] = !t.region[cell]; shifts {
			return true
		}
	}
	return false
}
