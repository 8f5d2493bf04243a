package slink

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
)

// sparseCases calls check with small grids that show some numbers of a loop, and all the loops of their size.
func sparseCases(check func(c solvers.Case[Grid], loop Drawing, loops []Drawing)) {
	random := rand.New(rand.NewPCG(14, 0))
	for _, size := range [][2]int{{1, 4}, {2, 2}, {2, 4}, {3, 3}, {3, 4}} {
		loops := everyLoop(NewGrid(size[0], size[1]))
		for range 40 {
			loop := loops[random.IntN(len(loops))]
			grid := masked(loop.Numbers(), random.Uint()&random.Uint())
			check(solvers.Case[Grid]{Puzzle: grid, Design: solvers.Design{Solution: loop.Marks()}}, loop, loops)
		}
	}
}

func masked(grid Grid, shown uint) Grid {
	clues := []byte(grid.clues)
	for i := range clues {
		if shown>>i&1 == 0 {
			clues[i] = blankChar
		}
	}
	return Grid{grid.rows, grid.cols, string(clues)}
}

func shownMask(grid Grid) (mask uint) {
	for i := range grid.clues {
		if grid.clues[i] != blankChar {
			mask |= 1 << i
		}
	}
	return mask
}

func TestSurveyAgreesWithEveryLoop(t *testing.T) {
	sparseCases(func(c solvers.Case[Grid], loop Drawing, loops []Drawing) {
		fitting := slices.DeleteFunc(slices.Clone(loops), func(other Drawing) bool { return !solves(c.Puzzle, other) })
		var open []solvers.Spot
		for edge, mark := range loop.edges() {
			if slices.ContainsFunc(fitting, func(other Drawing) bool { return other.At(edge) != mark }) {
				open = append(open, edge)
			}
		}
		forced := loop.crossedOut().With(Undecided, open...).Marks()
		survey, err := Kind{}.Survey(t.Context(), c.Puzzle)
		if err != nil || survey.Forced != forced || !slices.Equal(survey.Open, open) {
			t.Fatalf("%v: got %v, %v; want %s and %v", c.Puzzle, survey, err, forced, open)
		}
	})
}

func TestASurveyCutShortClaimsOnlyWhatItProved(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	sparseCases(func(c solvers.Case[Grid], loop Drawing, _ []Drawing) {
		l := c.Puzzle.lattice()
		survey := surveyFrom(c.Puzzle, l, deduce.Survey(ended, l, loop.states(l)))
		whole, _ := Kind{}.Survey(t.Context(), c.Puzzle)
		if survey.Forced != "" || slices.ContainsFunc(survey.Open, func(edge solvers.Spot) bool { return !slices.Contains(whole.Open, edge) }) {
			t.Fatalf("%v: got %v", c.Puzzle, survey)
		}
	})
}

// fewestShown tries every choice of numbers that has those of a mask. It returns -1 if none will do.
func fewestShown(all Grid, mask uint, willDo func(shown uint) bool) int {
	best := -1
	for shown := range uint(1) << len(all.clues) {
		if count := bits.OnesCount(shown); shown&mask == mask && (best < 0 || count < best) && willDo(shown) {
			best = count
		}
	}
	return best
}

func checkFewest(t *testing.T, c solvers.Case[Grid], all Grid, add func(context.Context, solvers.ClueRequest[Grid]) (solvers.ClueChange[Grid], error), willDo func(uint) bool) {
	t.Helper()
	before := shownMask(c.Puzzle)
	want := fewestShown(all, before, willDo)
	revised, err := add(t.Context(), solvers.ClueRequest[Grid]{Case: c})
	if (err != nil) != (want < 0) {
		t.Fatalf("%v of %v: got %v, and %d numbers will do", c.Puzzle, all, err, want)
	}
	got := revised.Case.Puzzle
	if after := shownMask(got); err == nil && (got != masked(all, after|before) || !willDo(after) || got.numberCount() != want) {
		t.Fatalf("%v of %v: got %v, want %d numbers", c.Puzzle, all, got, want)
	}
}

func TestMakeUniqueAddsTheFewest(t *testing.T) {
	sparseCases(func(c solvers.Case[Grid], loop Drawing, loops []Drawing) {
		all := loop.Numbers()
		var differences []uint // for each other loop, the cells that tell it from this one
		for _, other := range slices.DeleteFunc(slices.Clone(loops), func(other Drawing) bool { return other == loop }) {
			var differs uint
			for i, char := range []byte(other.Numbers().clues) {
				if char != all.clues[i] {
					differs |= 1 << i
				}
			}
			differences = append(differences, differs)
		}
		checkFewest(t, c, all, Kind{}.MakeUnique, func(shown uint) bool {
			return !slices.ContainsFunc(differences, func(differs uint) bool { return differs&shown == 0 })
		})
	})
}

func TestMakeEasierAddsTheFewest(t *testing.T) {
	sparseCases(func(c solvers.Case[Grid], loop Drawing, _ []Drawing) {
		all := loop.Numbers()
		for ok := len(all.clues) < 10; ok; {
			tier, _ := grade(t.Context(), c.Puzzle)
			checkFewest(t, c, all, Kind{}.MakeEasier, func(shown uint) bool {
				needed, _ := grade(t.Context(), masked(all, shown))
				return needed <= max(tier-1, deduce.Statement)
			})
			revised, err := Kind{}.MakeEasier(t.Context(), solvers.ClueRequest[Grid]{Case: c})
			ok = err == nil && revised.Case != c
			c = revised.Case
		}
	})
}

func TestThinningOutKeepsLocksAndASymmetry(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 1))
	size := solvers.Size{Rows: 7, Cols: 7}
	for _, symmetry := range solvers.Symmetries() {
		typed, _ := Kind{}.Generate(t.Context(), solvers.Order{Level: "easy", Size: size}, random)
		solution, _ := Solve(t.Context(), typed)
		plan := PlanOf(solvers.Case[Grid]{Puzzle: typed}, solution.Figure(0).Marks)
		for col := range size.Cols {
			plan = plan.WithLocked(CellSpot(1, col), true)
		}
		revised, err := Kind{}.ThinOut(t.Context(), solvers.ClueRequest[Grid]{Case: plan.Case(), Symmetry: symmetry}, "medium", random)
		got := revised.Case.Puzzle
		if err != nil || revised.Case.Design != plan.Case().Design || got.row(1) != plan.Grid().row(1) || countBySAT(got) != 1 {
			t.Fatalf("%v: got %v, %v", symmetry, revised, err)
		}
		for cell := range got.clues {
			for _, image := range symmetry.Images(size, cell) {
				if (got.clues[cell] == blankChar) != (got.clues[image] == blankChar) {
					t.Fatalf("%v lacks the symmetry %v", got, symmetry)
				}
			}
		}
	}
}

func TestRevisingNeedsOneLoop(t *testing.T) {
	painted := PlanOf(solvers.Case[Grid]{Puzzle: NewGrid(1, 3)}, "").Flipped(CellSpot(0, 0))
	mistyped := painted.Case()
	mistyped.Puzzle = mistyped.Puzzle.With(0, 2, 2)
	for want, c := range map[string]solvers.Case[Grid]{
		"no loop":      {Puzzle: NewGrid(2, 2)},
		"paint one":    {Puzzle: mistyped.Puzzle},
		"do not fit":   mistyped,
		"not one loop": painted.Flipped(CellSpot(0, 2)).Case(),
	} {
		if _, err := (Kind{}).MakeUnique(t.Context(), solvers.ClueRequest[Grid]{Case: c}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPlanOutlivesASmallerGrid(t *testing.T) {
	plan := PlanOf(solvers.Case[Grid]{Puzzle: NewGrid(2, 3)}, "").Flipped(CellSpot(1, 1)).Flipped(CellSpot(1, 2))
	c := plan.WithLocked(CellSpot(1, 0), true).WithLocked(CellSpot(0, 2), true).Case()
	c.Puzzle = c.Puzzle.Resized(2, 2)
	plan = PlanOf(c, "")
	if numbers := plan.Outline().Numbers().clues; numbers != "0114" || !plan.IsLocked(CellSpot(1, 0)) || plan.IsLocked(CellSpot(0, 2)) {
		t.Errorf("got the numbers %s and %v", numbers, plan.Case().Design)
	}
}
