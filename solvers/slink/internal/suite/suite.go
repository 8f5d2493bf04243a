// Package suite makes the inputs that put a contestant's program to the test.
package suite

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/judge"
	"puzzlebench/solvers/slink/internal/shape"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Tester is the part of the Kind that makes test inputs.
type Tester struct{}

type test = solvers.Test[model.Grid]

// Suite returns tests of the sizes, the rules, the picture and the run of cases.
// It lacks a loop round just two cells, which [judge.Validator] refuses.
func (Tester) Suite(ctx context.Context, random *rand.Rand) ([]solvers.Test[model.Grid], error) {
	s := sampler{ctx: ctx, random: random}
	drawn := slices.Concat(s.sequenceTests(), s.sizeTests())
	tests := slices.Concat(s.varied(s.smallTests()), s.varied(s.ruleTests()), drawn, s.varied(s.loopTests()))
	if s.err != nil {
		return nil, s.err
	}
	slices.SortStableFunc(tests, func(a, b test) int {
		return compareSize(slices.MaxFunc(a.Puzzles, compareSize), slices.MaxFunc(b.Puzzles, compareSize))
	})
	return tests, nil
}

func newTest(name string, purpose words.Message, grids ...model.Grid) test {
	return test{Name: name, Purpose: purpose, Puzzles: grids}
}

// varied mixes random grids of the same sizes into tests of chosen grids, so
// that nobody knows a test without its seed. A test of one grid stays as it is.
func (s *sampler) varied(tests []test) []test {
	const chosenPerRandom = 8
	for i := range tests {
		grids := tests[i].Puzzles
		if len(grids) <= 1 {
			continue
		}
		for range 1 + len(grids)/chosenPerRandom {
			like := grids[s.random.IntN(len(grids))]
			grids = append(grids, s.anySort(like.Rows(), like.Cols()))
		}
		s.random.Shuffle(len(grids), func(a, b int) { grids[a], grids[b] = grids[b], grids[a] })
		tests[i].Puzzles = grids
	}
	return tests
}

func (s *sampler) smallTests() []test {
	return []test{
		newTest("least-size", words.Say("One grid of the least size, 2 x 2."),
			s.valid(shape.Full(judge.ContestMinSide, judge.ContestMinSide))...),
		newTest("not-square", words.Say("Every grid of 2 x 3 and 3 x 2, where rows and columns must not be swapped."),
			s.valid(slices.Concat(shape.Every(2, 3), shape.Every(3, 2))...)...),
		newTest("every-3x3", words.Say("Every grid of 3 x 3."),
			s.valid(shape.Every(3, 3)...)...),
		newTest("untouched-rows", words.Say("Rows and columns that the loop never touches, on each side of it."),
			s.valid(slices.Concat(islands(4), islands(readableSide))...)...),
	}
}

// islands returns a loop round four cells in each corner of a square grid, by each side and in the middle.
func islands(side int) []shape.Shape {
	island := shape.Full(2, 2)
	middle := (side - island.Rows) / 2
	shapes := shape.Turns(island.Window(0, 0, side, side), island.Window(0, -middle, side, side))
	return append(shapes, island.Window(-middle, -middle, side, side))
}

func (s *sampler) ruleTests() (tests []test) {
	for rule := 1; rule <= shape.RuleCount; rule++ {
		tests = append(tests, newTest(fmt.Sprintf("rule-%d", rule),
			words.Say("Grids that need rule {number}, in every rotation and reflection.", rule),
			s.valid(shape.Images(shape.Needing(rule)...)...)...))
	}
	return tests
}

// sequenceTests aim at what one case leaves behind for the next.
func (s *sampler) sequenceTests() []test {
	const (
		pastTen     = 12
		pastHundred = 130 // and past a signed byte
		most        = judge.ContestMaxSide
	)
	first, second := numbered(shape.Full(3, 3)), numbered(shape.Comb(3, 3))
	var falling []model.Grid
	for side := most / 2; side >= judge.ContestMinSide; side-- {
		falling = append(falling, s.anySort(side, side))
	}
	return []test{
		newTest("twelve-cases", words.Say("Twelve cases, so that their numbers reach two digits."),
			s.several(pastTen, judge.ContestMinSide, 3)...),
		newTest("same-size", words.Say("Cases of one size in a row, and the same grid more than once."),
			first, first, second, s.winding(3, 3), first),
		newTest("many-cases", words.Say("More than a hundred small cases."),
			s.several(pastHundred, judge.ContestMinSide, readableSide)...),
		newTest("falling-sizes", words.Say("Each case is smaller than the one before."),
			falling...),
		newTest("small-after-large", words.Say("Small and thin cases after large ones, which must leave nothing behind."),
			s.winding(most, most), s.winding(2, 2), s.winding(3, most), s.winding(most, 3), s.blot(5, 5),
			numbered(shape.Full(most, most)), s.winding(most-1, most-1), s.winding(4, 3)),
	}
}

func (s *sampler) sizeTests() []test {
	const least, most = judge.ContestMinSide, judge.ContestMaxSide
	var everySide []model.Grid
	for rows := least; rows <= most; rows++ {
		everySide = append(everySide, s.winding(rows, least+most-rows))
	}
	return []test{
		newTest("middle-sizes", words.Say("Random grids with sides of 7 to 12."),
			s.several(16, 7, 12)...),
		newTest("wide", words.Say("Two or three rows, and 20 columns."),
			s.winding(least, most), numbered(shape.Full(least, most)), s.winding(3, most), s.blot(3, most)),
		newTest("tall", words.Say("Two or three columns, and 20 rows."),
			s.winding(most, least), numbered(shape.Full(most, least)), s.winding(most, 3), s.blot(most, 3)),
		newTest("every-side", words.Say("Every number of rows, and of columns, from 2 to 20."),
			everySide...),
		newTest("greatest-size", words.Say("One grid of the greatest size, 20 x 20."),
			s.winding(most, most)),
		newTest("large-cases", words.Say("Several grids of the greatest size or near it."),
			s.winding(most, most-1), s.blot(most, most), s.winding(most-1, most), s.blot(most, most), s.winding(most, most)),
	}
}

// loopTests have the loops that chance seldom makes.
func (s *sampler) loopTests() []test {
	const most = judge.ContestMaxSide
	chains := shape.Chains()
	last := len(chains) - 1
	return []test{
		newTest("chains", words.Say("Small grids that take many passes, since each deduction waits for another."),
			s.valid(shape.Images(chains[:last]...)...)...),
		{
			Name: "long-chains", Purpose: words.Say("Large grids with a very long chain of deductions, in each direction."),
			Puzzles: s.valid(shape.Turns(chains[last])...),
			TooHard: words.Say("After an edge is decided, try the rules again only near it, and not on the whole grid."),
		},
		newTest("mostly-zeros", words.Say("A tiny loop in a large grid of zeros."),
			s.valid(islands(most)...)...),
		newTest("long-loops", words.Say("Long loops with long straight runs: the border, combs and a spiral."),
			s.valid(shape.Full(most, most), shape.Comb(most, most), shape.Comb(most, most-1).Turned(), shape.Spiral(most-1))...),
	}
}
