package fewest

import (
	"context"
	"slices"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
)

// Unique is the goal that a loop, which solves the grid, is its only solution.
func Unique(grid *lattice.Lattice, loop engine.Loop) Goal {
	const (
		loopAndRival = 2
		budget       = 5000 // conflicts, after which the goal counts as missed
	)
	region := grid.RegionOf(loop)
	return func(ctx context.Context, added []place) (bool, []place) {
		numbered := *grid
		numbered.Clues = slices.Clone(grid.Clues)
		for _, cell := range added {
			numbered.SetClue(cell, int8(grid.Contrast(region, cell)))
		}
		result, err := engine.Solve(ctx, engine.Query{Grid: &numbered, Enough: loopAndRival, Budget: budget})
		for _, found := range result.Loops {
			if rival := grid.RegionOf(found); !slices.Equal(rival, region) {
				return false, cellsWhere(grid, func(cell place) bool { return grid.Contrast(rival, cell) != grid.Contrast(region, cell) })
			}
		}
		return err == nil, nil
	}
}

// Deducible is the goal that a tier of techniques finds a loop, which solves the grid.
func Deducible(grid *lattice.Lattice, loop engine.Loop, tier deduce.Tier) Goal {
	region := grid.RegionOf(loop)
	start := deduce.New(grid, nil)
	start.Know(loop)
	var solver deduce.Solver
	return func(ctx context.Context, added []place) (bool, []place) {
		// What follows without the added numbers is worked out only the first time.
		if start.Run(ctx, tier) != nil {
			return false, nil
		}
		solver.CopyFrom(start)
		for _, cell := range added {
			solver.AddClue(cell, int8(grid.Contrast(region, cell)))
		}
		if solver.Run(ctx, tier) != nil {
			return false, nil
		}
		return solver.IsSolved(), cellsWhere(grid, func(cell place) bool {
			return slices.ContainsFunc(grid.Steps[:], func(step place) bool { return solver.IsOpen(cell + step) })
		})
	}
}

func cellsWhere(grid *lattice.Lattice, holds func(cell place) bool) []place {
	var cells []place
	for cell := range grid.Cells {
		if holds(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}
