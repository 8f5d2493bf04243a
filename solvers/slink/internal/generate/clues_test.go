package generate_test

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/generate"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// sparseCases calls check with small grids that show some numbers of a loop, and all the loops of their size.
func sparseCases(check func(c solvers.Case[model.Grid], loop model.Drawing, loops []model.Drawing)) {
	random := rand.New(rand.NewPCG(14, 0))
	for _, size := range [][2]int{{1, 4}, {2, 2}, {2, 4}, {3, 3}, {3, 4}} {
		loops := slinktest.EveryLoop(model.NewGrid(size[0], size[1]))
		for range 40 {
			loop := loops[random.IntN(len(loops))]
			grid := masked(loop.Numbers(), random.Uint()&random.Uint())
			check(solvers.Case[model.Grid]{Puzzle: grid, Design: solvers.Design{Solution: loop.Marks()}}, loop, loops)
		}
	}
}

func masked(grid model.Grid, shown uint) model.Grid {
	clues := []byte(grid.Chars())
	for i := range clues {
		if shown>>i&1 == 0 {
			clues[i] = model.BlankChar
		}
	}
	return model.GridOfChars(grid.Rows(), grid.Cols(), string(clues))
}

func shownMask(grid model.Grid) (mask uint) {
	for i := range grid.Chars() {
		if grid.Chars()[i] != model.BlankChar {
			mask |= 1 << i
		}
	}
	return mask
}

func TestSurveyAgreesWithEveryLoop(t *testing.T) {
	sparseCases(func(c solvers.Case[model.Grid], loop model.Drawing, loops []model.Drawing) {
		fitting := slices.DeleteFunc(slices.Clone(loops), func(other model.Drawing) bool { return !slinktest.Solves(c.Puzzle, other) })
		var open []solvers.Spot
		for edge, mark := range loop.Edges() {
			if slices.ContainsFunc(fitting, func(other model.Drawing) bool { return other.At(edge) != mark }) {
				open = append(open, edge)
			}
		}
		forced := loop.CrossedOut().With(model.Undecided, open...).Marks()
		survey, err := slink.Kind{}.Survey(t.Context(), c.Puzzle)
		if err != nil || survey.Forced != forced || !slices.Equal(survey.Open, open) {
			t.Fatalf("%v: got %v, %v; want %s and %v", c.Puzzle, survey, err, forced, open)
		}
	})
}

func TestASurveyCutShortClaimsOnlyWhatItProved(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	sparseCases(func(c solvers.Case[model.Grid], loop model.Drawing, _ []model.Drawing) {
		l := lattice.Of(c.Puzzle)
		survey := generate.SurveyFrom(c.Puzzle, l, deduce.Survey(ended, l, l.States(loop)))
		whole, _ := slink.Kind{}.Survey(t.Context(), c.Puzzle)
		if survey.Forced != "" || slices.ContainsFunc(survey.Open, func(edge solvers.Spot) bool { return !slices.Contains(whole.Open, edge) }) {
			t.Fatalf("%v: got %v", c.Puzzle, survey)
		}
	})
}

// fewestShown tries every choice of numbers that has those of a mask. It returns -1 if none will do.
func fewestShown(all model.Grid, mask uint, willDo func(shown uint) bool) int {
	best := -1
	for shown := range uint(1) << len(all.Chars()) {
		if count := bits.OnesCount(shown); shown&mask == mask && (best < 0 || count < best) && willDo(shown) {
			best = count
		}
	}
	return best
}

func checkFewest(t *testing.T, c solvers.Case[model.Grid], all model.Grid, add func(context.Context, solvers.ClueRequest[model.Grid]) (solvers.ClueChange[model.Grid], error), willDo func(uint) bool) {
	t.Helper()
	before := shownMask(c.Puzzle)
	want := fewestShown(all, before, willDo)
	changed, err := add(t.Context(), solvers.ClueRequest[model.Grid]{Case: c})
	if (err != nil) != (want < 0) {
		t.Fatalf("%v of %v: got %v, and %d numbers will do", c.Puzzle, all, err, want)
	}
	got := changed.Case.Puzzle
	if after := shownMask(got); err == nil && (got != masked(all, after|before) || !willDo(after) || got.NumberCount() != want) {
		t.Fatalf("%v of %v: got %v, want %d numbers", c.Puzzle, all, got, want)
	}
}

func TestMakeUniqueAddsTheFewest(t *testing.T) {
	sparseCases(func(c solvers.Case[model.Grid], loop model.Drawing, loops []model.Drawing) {
		all := loop.Numbers()
		var differences []uint // for each other loop, the cells that tell it from this one
		for _, other := range slices.DeleteFunc(slices.Clone(loops), func(other model.Drawing) bool { return other == loop }) {
			var differs uint
			for i, char := range []byte(other.Numbers().Chars()) {
				if char != all.Chars()[i] {
					differs |= 1 << i
				}
			}
			differences = append(differences, differs)
		}
		checkFewest(t, c, all, slink.Kind{}.MakeUnique, func(shown uint) bool {
			return !slices.ContainsFunc(differences, func(differs uint) bool { return differs&shown == 0 })
		})
	})
}

func TestMakeEasierAddsTheFewest(t *testing.T) {
	sparseCases(func(c solvers.Case[model.Grid], loop model.Drawing, _ []model.Drawing) {
		all := loop.Numbers()
		for ok := len(all.Chars()) < 10; ok; {
			tier, _ := solve.Grade(t.Context(), c.Puzzle)
			checkFewest(t, c, all, slink.Kind{}.MakeEasier, func(shown uint) bool {
				needed, _ := solve.Grade(t.Context(), masked(all, shown))
				return needed <= max(tier-1, deduce.Statement)
			})
			changed, err := slink.Kind{}.MakeEasier(t.Context(), solvers.ClueRequest[model.Grid]{Case: c})
			ok = err == nil && changed.Case != c
			c = changed.Case
		}
	})
}

func TestThinningOutKeepsLocksAndASymmetry(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 1))
	size := solvers.Size{Rows: 7, Cols: 7}
	for _, symmetry := range solvers.Symmetries() {
		typed, _ := slink.Kind{}.Generate(t.Context(), solvers.Order{Level: "easy", Size: size}, random)
		solution, _ := solve.Solve(t.Context(), typed)
		plan := model.PlanOf(solvers.Case[model.Grid]{Puzzle: typed}, solution.Figure(0).Marks)
		for col := range size.Cols {
			plan = plan.WithLocked(model.CellSpot(1, col), true)
		}
		changed, err := slink.Kind{}.ThinOut(t.Context(), solvers.ClueRequest[model.Grid]{Case: plan.Case(), Symmetry: symmetry}, "medium", random)
		got := changed.Case.Puzzle
		if err != nil || changed.Case.Design != plan.Case().Design || got.RowChars(1) != plan.Grid().RowChars(1) || slinktest.CountBySAT(got) != 1 {
			t.Fatalf("%v: got %v, %v", symmetry, changed, err)
		}
		for cell := range got.Chars() {
			for _, image := range symmetry.Images(size, cell) {
				if (got.Chars()[cell] == model.BlankChar) != (got.Chars()[image] == model.BlankChar) {
					t.Fatalf("%v lacks the symmetry %v", got, symmetry)
				}
			}
		}
	}
}

func TestChoosingCluesNeedsOneLoop(t *testing.T) {
	painted := model.PlanOf(solvers.Case[model.Grid]{Puzzle: model.NewGrid(1, 3)}, "").Flipped(model.CellSpot(0, 0))
	mistyped := painted.Case()
	mistyped.Puzzle = mistyped.Puzzle.With(0, 2, 2)
	for want, c := range map[string]solvers.Case[model.Grid]{
		"no loop":      {Puzzle: model.NewGrid(2, 2)},
		"paint one":    {Puzzle: mistyped.Puzzle},
		"do not fit":   mistyped,
		"not one loop": painted.Flipped(model.CellSpot(0, 2)).Case(),
	} {
		if _, err := (slink.Kind{}).MakeUnique(t.Context(), solvers.ClueRequest[model.Grid]{Case: c}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
