// Package compose makes Slitherlink puzzles: a winding loop, its numbers, and
// then as few of them as a tier of techniques needs.
package compose

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
)

type place = lattice.Place

// Number gives every cell of a blank grid the number of a new loop that a tier
// of techniques can find. It reports false if this loop could not be made so.
func Number(ctx context.Context, grid *lattice.Lattice, tier deduce.Tier, random *rand.Rand) bool {
	return numberRegion(ctx, grid, grow(grid, random), tier, random)
}

// NumberWithZeros is [Number] for a loop that leaves more cells untouched.
func NumberWithZeros(ctx context.Context, grid *lattice.Lattice, tier deduce.Tier, random *rand.Rand) bool {
	region := grow(grid, random)
	makeZeros(grid, region, random)
	return numberRegion(ctx, grid, region, tier, random)
}

func numberRegion(ctx context.Context, grid *lattice.Lattice, region lattice.Region, tier deduce.Tier, random *rand.Rand) bool {
	// Where the techniques get stuck the loop is reshaped, which on a large grid
	// is far likelier to work than starting again.
	const repairs = 60
	for range repairs {
		for cell := range grid.Cells {
			grid.SetClue(cell, int8(grid.Contrast(region, cell)))
		}
		deducer := deduce.New(grid, nil)
		err := deducer.Run(ctx, tier)
		if err != nil || deducer.IsSolved() {
			return deducer.IsSolved()
		}
		var undecided []place
		for cell := range grid.Cells {
			if slices.ContainsFunc(grid.Steps[:], func(step place) bool { return deducer.IsOpen(cell + step) }) {
				undecided = append(undecided, cell)
			}
		}
		reshape(grid, region, undecided, random)
	}
	return false
}

// grow makes a thin, branching region from one cell, so that its outline reaches
// every part of the grid.
func grow(grid *lattice.Lattice, random *rand.Rand) lattice.Region {
	const (
		newestCells = 5 // growing only from these gives long, winding branches
		reshapings  = 3
	)
	cells := slices.Collect(grid.Cells)
	region := make(lattice.Region, grid.Size())
	var frontier []place
	take := func(cell place) {
		region[cell] = true
		for _, step := range grid.Steps {
			if next := cell + 2*step; grid.Roles[next] == lattice.Cell && !region[next] {
				frontier = append(frontier, next)
			}
		}
	}
	take(cells[random.IntN(len(cells))])
	for len(frontier) > 0 {
		i := len(frontier) - 1 - random.IntN(min(len(frontier), newestCells))
		cell := frontier[i]
		frontier = slices.Delete(frontier, i, i+1)
		if !region[cell] && grid.Contrast(region, cell) == 1 && grid.CanFlip(region, cell) {
			take(cell)
		}
	}
	for range reshapings {
		reshape(grid, region, cells, random)
	}
	return region
}

// reshape moves the loop across some of the cells. It favours a long loop, but
// lets a few wider places form, where the 0s and 1s come from.
func reshape(grid *lattice.Lattice, region lattice.Region, cells []place, random *rand.Rand) {
	percentByClue := [...]int{1: 100, 2: 40, 3: 8, 4: 0}
	for range cells {
		cell := cells[random.IntN(len(cells))]
		if random.IntN(100) < percentByClue[grid.Contrast(region, cell)] && grid.CanFlip(region, cell) {
			region[cell] = !region[cell]
		}
	}
}
