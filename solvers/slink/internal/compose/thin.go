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
	t := thinner{ctx: ctx, tier: tier, grid: grid, region: grid.RegionOf(loop)}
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
	region  lattice.Region
	byDepth []deduce.Solver
}

// keepOrBlank decides on each of some groups. The solver at this depth has been
// given every other clue that the grid still has.
func (t *thinner) keepOrBlank(groups []group, depth int) {
	solver := &t.byDepth[depth]
	// Only the test of a single group must be thorough; the others only save it work.
	solver.Hasty = len(groups) > 1
	if err := solver.Run(t.ctx, t.tier); err != nil {
		return
	}
	if solver.IsSolved() {
		for _, cell := range slices.Concat(groups...) {
			t.grid.SetClue(cell, lattice.Blank)
		}
		return
	}
	if len(groups) <= 1 {
		return
	}
	halves := [2][]group{groups[:len(groups)/2], groups[len(groups)/2:]}
	for i, half := range halves {
		if len(half) == 1 && slices.ContainsFunc(half[0], t.isPlainlyNeeded) {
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
