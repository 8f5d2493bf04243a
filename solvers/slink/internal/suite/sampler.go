package suite

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/generate"
	"puzzlebench/solvers/slink/internal/judge"
	"puzzlebench/solvers/slink/internal/shape"
	"puzzlebench/solvers/slink/model"
)

// readableSide is the longest side of a grid that a person can work through at once.
const readableSide = 6

// RandomTest returns a few grids of any size and sort, most of them small.
func (Tester) RandomTest(ctx context.Context, random *rand.Rand) ([]model.Grid, error) {
	const mostCases = 12
	s := sampler{ctx: ctx, random: random}
	longestSides := [...]int{readableSide, readableSide, judge.ContestMaxSide / 2, judge.ContestMaxSide}
	grids := make([]model.Grid, 1+random.IntN(mostCases))
	for i := range grids {
		longest := longestSides[random.IntN(len(longestSides))]
		grids[i] = s.anySort(s.between(judge.ContestMinSide, longest), s.between(judge.ContestMinSide, longest))
	}
	return grids, s.err
}

// A sampler makes grids that keep the statement. After an error its grids mean nothing.
type sampler struct {
	ctx    context.Context
	random *rand.Rand
	err    error // the first
}

func (s *sampler) between(least, most int) int { return least + s.random.IntN(most-least+1) }

// valid numbers the shapes, and leaves out repeats and grids that break the statement.
func (s *sampler) valid(shapes ...shape.Shape) (grids []model.Grid) {
	for _, one := range shapes {
		grid := numbered(one)
		if !slices.Contains(grids, grid) && s.isValid(grid) {
			grids = append(grids, grid)
		}
	}
	return grids
}

func (s *sampler) isValid(grid model.Grid) bool {
	if s.err != nil {
		return false
	}
	broken, err := judge.Validator{}.Validate(s.ctx, grid)
	s.err = err
	return err == nil && len(broken) == 0
}

// winding returns a grid whose loop reaches every part of it.
func (s *sampler) winding(rows, cols int) (grid model.Grid) {
	if s.err == nil {
		order := solvers.Order{Level: "contest", Size: solvers.Size{Rows: rows, Cols: cols}}
		grid, s.err = generate.Generator{}.Generate(s.ctx, order, s.random)
	}
	return grid
}

// blot returns a grid with wide places, where the loop may leave whole rows alone.
func (s *sampler) blot(rows, cols int) model.Grid {
	const attempts = 20
	for range attempts {
		if grid := numbered(shape.Blot(rows, cols, s.random)); s.isValid(grid) {
			return grid
		}
	}
	return s.winding(rows, cols)
}

func (s *sampler) anySort(rows, cols int) model.Grid {
	if s.random.IntN(2) == 0 {
		return s.blot(rows, cols)
	}
	return s.winding(rows, cols)
}

// several returns grids of any sort whose sides lie in a range.
func (s *sampler) several(count, shortest, longest int) []model.Grid {
	grids := make([]model.Grid, count)
	for i := range grids {
		grids[i] = s.anySort(s.between(shortest, longest), s.between(shortest, longest))
	}
	return grids
}

func numbered(s shape.Shape) model.Grid {
	return model.GridFrom(s.Rows, s.Cols, func(row, col int) model.Clue { return model.Clue(s.Number(row, col)) })
}
