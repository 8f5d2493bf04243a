// Package fewest finds few numbers to add to a grid so that it reaches a goal.
package fewest

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

type place = lattice.Place

// A Goal tests the grid with some cells numbered too. If it is not reached,
// wanted has cells of which at least one more must be numbered, or is empty if
// that is not known.
type Goal func(ctx context.Context, added []lattice.Place) (reached bool, wanted []lattice.Place)

// Find returns the cells of some groups, as few as it can find, that reach a
// goal. It reports false if all of them together do not. The grid is the one
// with every number. On a small grid the search is complete; on a larger one it
// ends after a fixed amount of work.
func Find(ctx context.Context, grid *lattice.Lattice, groups [][]lattice.Place, goal Goal) ([]lattice.Place, bool) {
	s := search{ctx: ctx, groups: groups, goal: goal, random: rand.New(rand.NewPCG(0, 0))}
	all := s.random.Perm(len(groups))
	slices.SortStableFunc(all, func(a, b int) int { return cmp.Compare(worth(grid, groups[a]), worth(grid, groups[b])) })
	if s.reaches(nil) {
		return nil, true
	}
	if !s.reaches(all) {
		return nil, false
	}
	s.best = s.needed(nil, all)

	const cellsPerStage = 200_000 // summed over its tests
	tests := cellsPerStage / (grid.Rows * grid.Cols)
	s.testsLeft = tests
	for round := 0; round < len(groups) && s.canGoOn(); round++ {
		s.exchange()
	}
	s.testsLeft = tests
	s.branch(nil, make([]bool, len(groups)))
	return s.cellsOf(s.best), true
}

// worth guesses how much some numbers tell on average, so that the dullest are dropped first.
func worth(grid *lattice.Lattice, cells []place) float64 {
	byNumber := [...]float64{0: 3, 1: 1, 2: 0, 3: 2, 4: 3}
	sum := 0.0
	for _, cell := range cells {
		sum += byNumber[grid.Clues[cell]]
	}
	return sum / float64(len(cells))
}

// A search names groups by their indexes.
type search struct {
	ctx       context.Context
	groups    [][]place
	goal      Goal
	random    *rand.Rand
	best      []int
	testsLeft int
}

func (s *search) canGoOn() bool { return s.testsLeft > 0 && s.ctx.Err() == nil }

func (s *search) cellsOf(chosen []int) []place {
	var cells []place
	for _, group := range chosen {
		cells = append(cells, s.groups[group]...)
	}
	return cells
}

func (s *search) cost(chosen []int) int { return len(s.cellsOf(chosen)) }

func (s *search) test(chosen []int) (reached bool, wanted []place) {
	s.testsLeft--
	return s.goal(s.ctx, s.cellsOf(chosen))
}

func (s *search) reaches(chosen []int) bool {
	reached, _ := s.test(chosen)
	return reached
}

// needed returns those of the doubtful groups that the kept ones cannot do
// without. Both together must reach the goal. The first are dropped first.
func (s *search) needed(kept, doubtful []int) []int {
	if s.ctx.Err() != nil || s.reaches(kept) {
		return nil
	}
	if len(doubtful) <= 1 {
		return doubtful
	}
	first, second := doubtful[:len(doubtful)/2], doubtful[len(doubtful)/2:]
	first = s.needed(slices.Concat(kept, second), first)
	second = s.needed(slices.Concat(kept, first), second)
	return slices.Concat(first, second)
}

// exchange offers some other groups, in the hope that one stands in for two of the best.
func (s *search) exchange() {
	const offeredShare = 4 // one in so many
	others := slices.DeleteFunc(s.random.Perm(len(s.groups)), func(group int) bool { return slices.Contains(s.best, group) })
	found := s.needed(nil, slices.Concat(s.best, others[:len(others)/offeredShare]))
	if s.cost(found) <= s.cost(s.best) {
		s.best = found
	}
}

// branch tries every way to add to the chosen groups that could beat the best.
// The barred groups are chosen already, or have been tried.
func (s *search) branch(chosen []int, barred []bool) {
	if s.cost(chosen) >= s.cost(s.best) || !s.canGoOn() {
		return
	}
	reached, wanted := s.test(chosen)
	if reached {
		s.best = slices.Clone(chosen)
		return
	}
	barred = slices.Clone(barred)
	isWanted := func(cell place) bool { return slices.Contains(wanted, cell) }
	for group, cells := range s.groups {
		if !barred[group] && slices.ContainsFunc(cells, isWanted) {
			barred[group] = true
			s.branch(append(chosen, group), barred)
		}
	}
}
