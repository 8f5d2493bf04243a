package suite

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/solvers/slink/internal/judge"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/shape"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// Simpler yields valid grids with a shorter longest side, fewer cells or lower
// numbers. Some keep a part of this grid's loop, and the others are stock.
func (Tester) Simpler(ctx context.Context, grid model.Grid) iter.Seq[model.Grid] {
	return func(yield func(model.Grid) bool) {
		// A fixed seed offers the same stock in each round of shrinking.
		s := sampler{ctx: ctx, random: rand.New(rand.NewPCG(0, 0))}
		candidates := append(s.stock(), s.reductions(grid)...)
		slices.SortFunc(candidates, func(a, b model.Grid) int {
			return cmp.Or(compareSimplicity(a, b), cmp.Compare(a.Rows(), b.Rows()), strings.Compare(a.Chars(), b.Chars()))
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

func compareSimplicity(a, b model.Grid) int {
	if bySize := compareSize(a, b); bySize != 0 {
		return bySize
	}
	return cmp.Compare(lattice.Of(a).ClueSum, lattice.Of(b).ClueSum)
}

// compareSize goes by the longest side first, since 5 x 5 is easier to take in than 2 x 12.
func compareSize(a, b model.Grid) int {
	return cmp.Or(cmp.Compare(max(a.Rows(), a.Cols()), max(b.Rows(), b.Cols())), cmp.Compare(len(a.Chars()), len(b.Chars())))
}

// stock returns small grids of many sorts, and plain ones of every length. Each
// may cost a run of the user's program, so they are few. Not all are valid.
func (s *sampler) stock() (grids []model.Grid) {
	for rows := judge.ContestMinSide; rows <= readableSide; rows++ {
		for cols := judge.ContestMinSide; cols <= readableSide; cols++ {
			grids = append(grids, s.winding(rows, cols), s.blot(rows, cols))
		}
	}
	shapes := slices.Concat(shape.Every(2, 3), shape.Every(3, 2), shape.Turns(shape.Chains()...), islands(3), islands(4))
	for rule := 1; rule <= shape.RuleCount; rule++ {
		shapes = append(shapes, shape.Images(shape.Needing(rule)[0])...)
	}
	for side := judge.ContestMinSide; side <= judge.ContestMaxSide; side++ {
		shapes = append(shapes, shape.Full(judge.ContestMinSide, side), shape.Full(side, judge.ContestMinSide), shape.Full(side, side))
	}
	for _, one := range shapes {
		grids = append(grids, numbered(one))
	}
	return grids
}

// reductions returns grids that keep a part of a grid's loop. Not all are valid.
func (s *sampler) reductions(grid model.Grid) (grids []model.Grid) {
	if max(grid.Rows(), grid.Cols()) > judge.ContestMaxSide {
		return nil
	}
	solution, err := solve.Solve(s.ctx, grid)
	if err != nil || len(solution.Loops) == 0 {
		return nil
	}
	inside := shape.From(grid.Rows(), grid.Cols(), func(row, col int) bool { return solution.Loops[0].Encloses(model.CellSpot(row, col)) })
	for _, reduction := range inside.Reductions() {
		grids = append(grids, numbered(reduction))
	}
	return grids
}
