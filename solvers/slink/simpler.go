package slink

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/solvers/slink/internal/shape"
)

// Simpler yields valid grids with a shorter longest side, fewer cells or lower
// numbers. Some keep a part of this grid's loop, and the others are stock.
func (Kind) Simpler(ctx context.Context, grid Grid) iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		// A fixed seed offers the same stock in each round of shrinking.
		s := sampler{ctx: ctx, random: rand.New(rand.NewPCG(0, 0))}
		candidates := append(s.stock(), s.reductions(grid)...)
		slices.SortFunc(candidates, func(a, b Grid) int {
			return cmp.Or(compareSimplicity(a, b), cmp.Compare(a.rows, b.rows), strings.Compare(a.clues, b.clues))
		})
		for _, candidate := range slices.Compact(candidates) {
			if ctx.Err() != nil || compareSimplicity(candidate, grid) >= 0 {
				return
			}
			if s.isValid(candidate) && !yield(candidate) {
				return
			}
		}
	}
}

func compareSimplicity(a, b Grid) int {
	if bySize := compareSize(a, b); bySize != 0 {
		return bySize
	}
	return cmp.Compare(a.lattice().ClueSum, b.lattice().ClueSum)
}

// compareSize goes by the longest side first, since 5 x 5 is easier to take in than 2 x 12.
func compareSize(a, b Grid) int {
	return cmp.Or(cmp.Compare(max(a.rows, a.cols), max(b.rows, b.cols)), cmp.Compare(len(a.clues), len(b.clues)))
}

// stock returns small grids of many sorts, and plain ones of every length. Each
// may cost a run of the user's program, so they are few. Not all are valid.
func (s *sampler) stock() (grids []Grid) {
	for rows := contestMinSide; rows <= readableSide; rows++ {
		for cols := contestMinSide; cols <= readableSide; cols++ {
			grids = append(grids, s.winding(rows, cols), s.blot(rows, cols))
		}
	}
	shapes := slices.Concat(shape.Every(2, 3), shape.Every(3, 2), shape.Turns(shape.Chains()...), islands(3), islands(4))
	for rule := 1; rule <= shape.RuleCount; rule++ {
		shapes = append(shapes, shape.Images(shape.Needing(rule)[0])...)
	}
	for side := contestMinSide; side <= contestMaxSide; side++ {
		shapes = append(shapes, shape.Full(contestMinSide, side), shape.Full(side, contestMinSide), shape.Full(side, side))
	}
	for _, one := range shapes {
		grids = append(grids, numbered(one))
	}
	return grids
}

// reductions returns grids that keep a part of a grid's loop. Not all are valid.
func (s *sampler) reductions(grid Grid) (grids []Grid) {
	if max(grid.rows, grid.cols) > contestMaxSide {
		return nil
	}
	solution, err := Solve(s.ctx, grid)
	if err != nil || len(solution.loops) == 0 {
		return nil
	}
	inside := shape.From(grid.rows, grid.cols, func(row, col int) bool { return solution.loops[0].Encloses(CellSpot(row, col)) })
	for _, reduction := range inside.Reductions() {
		grids = append(grids, numbered(reduction))
	}
	return grids
}
