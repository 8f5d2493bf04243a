package mutation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/solve"
)

// A jury knows the right answers, and keeps those that it has worked out.
type jury struct {
	t         *testing.T
	solutions map[slink.Grid]solve.Solution
	simpler   map[slink.Grid][]slink.Grid
}

func newJury(t *testing.T) jury {
	return jury{t, map[slink.Grid]solve.Solution{}, map[slink.Grid][]slink.Grid{}}
}

func (j jury) suite(seed int) []solvers.Test[slink.Grid] {
	suite, err := slink.Kind{}.Suite(j.t.Context(), rand.New(rand.NewPCG(uint64(seed), 0)))
	if err != nil {
		j.t.Fatal(err)
	}
	return suite
}

func (j jury) solution(grid slink.Grid) solve.Solution {
	if _, ok := j.solutions[grid]; !ok {
		solution, err := solve.Solve(j.t.Context(), grid)
		if err != nil {
			j.t.Fatal(err)
		}
		j.solutions[grid] = solution
	}
	return j.solutions[grid]
}

func (j jury) fails(s slip, grids []slink.Grid) bool {
	var input, answer []byte
	for i, grid := range grids {
		input = slink.Kind{}.AppendInput(input, grid)
		answer = j.solution(grid).AppendAnswer(answer, i+1, solvers.Judge)
	}
	return run(s, string(input)+"0 0\n") != string(answer)
}

// firstFault returns the grids of the first test that a program fails, or nil.
func (j jury) firstFault(s slip, suite []solvers.Test[slink.Grid]) []slink.Grid {
	for _, test := range suite {
		if j.fails(s, test.Puzzles) {
			return test.Puzzles
		}
	}
	return nil
}

// shrink drops cases, and then takes the first simpler grid that still fails, as long as it can.
func (j jury) shrink(s slip, grids []slink.Grid) []slink.Grid {
	for count := (len(grids) + 1) / 2; count > 0; count /= 2 {
		for end := len(grids); end >= count; end -= count {
			if fewer := slices.Concat(grids[:end-count], grids[end:]); len(fewer) > 0 && j.fails(s, fewer) {
				grids = fewer
			}
		}
	}
	for i := range grids {
		for j.simplify(s, grids, i) {
		}
	}
	return grids
}

func (j jury) simplify(s slip, grids []slink.Grid, i int) bool {
	grid := grids[i]
	if _, ok := j.simpler[grid]; !ok {
		j.simpler[grid] = slices.Collect(slink.Kind{}.Simpler(j.t.Context(), grid))
	}
	for _, grids[i] = range j.simpler[grid] {
		if j.fails(s, grids) {
			return true
		}
	}
	grids[i] = grid
	return false
}

func (j jury) expectShrunk(s slip, grids []slink.Grid) {
	const readableSide = 6
	if len(grids) > 100 && (s.mostCases > 0 || s.quirk == numberInByte) {
		return // the count of cases is the cause, and a hundred are slow to simplify
	}
	for _, grid := range j.shrink(s, slices.Clone(grids)) {
		if max(grid.Rows(), grid.Cols()) > max(s.side, readableSide) {
			j.t.Errorf("%s: shrinks only to %d x %d", s.name, grid.Rows(), grid.Cols())
		}
	}
}

func allSlips() []slip { return slices.Concat(plainSlips(), omissions(), mistakes()) }

// sample returns one slip in every few, and ten times fewer with -short.
func sample(every int) (slips []slip) {
	if testing.Short() {
		every *= 10
	}
	for i, s := range allSlips() {
		if i%every == 0 {
			slips = append(slips, s)
		}
	}
	return slips
}

func TestRightProgramPasses(t *testing.T) {
	j := newJury(t)
	for seed := range 2 {
		if grids := j.firstFault(slip{}, j.suite(seed)); grids != nil {
			t.Errorf("seed %d: it fails on %v", seed, j.shrink(slip{}, grids))
		}
	}
}

// chosen returns a suite with only the grids that the same test has under two other seeds.
func (j jury) chosen(seed int) []solvers.Test[slink.Grid] {
	suite := j.suite(seed)
	for _, other := range slices.Concat(j.suite(seed+1), j.suite(seed+2)) {
		i := slices.IndexFunc(suite, func(test solvers.Test[slink.Grid]) bool { return test.Name == other.Name })
		suite[i].Puzzles = slices.DeleteFunc(suite[i].Puzzles, func(grid slink.Grid) bool { return !slices.Contains(other.Puzzles, grid) })
	}
	return slices.DeleteFunc(suite, func(test solvers.Test[slink.Grid]) bool { return len(test.Puzzles) == 0 })
}

// The random grids are left out, so that no slip is caught by luck.
func TestSuiteCatchesEverySlipWhateverTheSeed(t *testing.T) {
	j := newJury(t)
	fixed := j.chosen(0)
	for _, s := range sample(1) {
		if j.firstFault(s, fixed) == nil {
			t.Errorf("not caught: %s", s.name)
		}
	}
}

func TestEachRuleIsNeededByItsOwnTest(t *testing.T) {
	j := newJury(t)
	suite := j.chosen(0)
	for rule := 1; rule < len(forms); rule++ {
		name := fmt.Sprintf("rule-%d", rule)
		i := slices.IndexFunc(suite, func(test solvers.Test[slink.Grid]) bool { return test.Name == name })
		without := slip{skips: func(p *pattern, _ site) bool { return p.rule == rule }}
		for _, grid := range suite[i].Puzzles {
			if !j.fails(without, []slink.Grid{grid}) {
				t.Errorf("%s: the other rules solve %v", name, grid)
			}
		}
	}
}

func TestFirstFaultsShrink(t *testing.T) {
	j := newJury(t)
	suite := j.suite(0)
	for _, s := range sample(3) {
		j.expectShrunk(s, j.firstFault(s, suite))
	}
}

// A user's own input may have only a large grid.
func TestLargeGridsShrink(t *testing.T) {
	j := newJury(t)
	order := solvers.Order{Level: "contest", Size: solvers.Size{Rows: mostSide, Cols: mostSide}}
	large := []slink.Grid{kindtest.Generate(t, slink.Kind{}, order, 0)}
	for _, s := range sample(3) {
		if j.fails(s, large) {
			j.expectShrunk(s, large)
		}
	}
}
