package explain_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/explain"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

// playByHints takes hints to the end of a grid with one solution, and checks each against that.
func playByHints(t testing.TB, grid model.Grid, visit func(hint solvers.Hint, before, after model.Drawing)) {
	t.Helper()
	solution, _ := solve.Solve(t.Context(), grid)
	played := solvers.Case[model.Grid]{Puzzle: grid}
	var earlier solvers.Marks
	for !(slink.Kind{}).IsFinished(played) {
		hint, err := slink.Kind{}.Hint(t.Context(), played, earlier)
		if err != nil || hint.Mistake || hint.Marks == played.Marks {
			t.Fatalf("%v: %+v, %v", played, hint, err)
		}
		after := model.DrawingOf(hint.Marks, grid)
		for edge, mark := range after.Edges() {
			if mark != model.Undecided && (mark == model.Line) != (solution.Loops[0].At(edge) == model.Line) {
				t.Fatalf("%v: the hint puts %c on %v", played, mark, edge)
			}
		}
		visit(hint, model.DrawingOf(played.Marks, grid), after)
		earlier, played.Marks = played.Marks, hint.Marks
	}
}

// isWorthTaking reports whether a hint draws a line or uses more than counting.
func isWorthTaking(hint solvers.Hint, before, after model.Drawing) bool {
	title := strings.ToLower(hint.Stages[len(hint.Stages)-1].Title.String())
	counts := false
	for _, rule := range []string{"1", "2", "3", "6", "7", "8"} {
		counts = counts || strings.HasSuffix(strings.TrimSuffix(title, ")"), "rule "+rule)
	}
	return !counts || drawsLine(before, after)
}

func drawsLine(before, after model.Drawing) bool {
	return strings.Count(string(after.Marks()), string(model.Line)) > strings.Count(string(before.Marks()), string(model.Line))
}

func uniqueGrids(t *testing.T, count int) (grids []model.Grid) {
	random := rand.New(rand.NewPCG(15, 16))
	for len(grids) < count {
		if grid := slinktest.RandomGrid(random, 6, 7, 0.55+0.2*random.Float64()); slinktest.SolvabilityOf(t, grid) == solvers.Unique {
			grids = append(grids, grid)
		}
	}
	return grids
}

func TestHintsAreSoundAndWorthTaking(t *testing.T) {
	for _, grid := range uniqueGrids(t, 40) {
		playByHints(t, grid, func(hint solvers.Hint, before, after model.Drawing) {
			if !isWorthTaking(hint, before, after) {
				t.Fatalf("%v: a trivial hint, %+v", grid, hint)
			}
			for _, stage := range hint.Stages {
				supposed := model.DrawingOf(stage.Figure.Supposed, grid)
				for _, spot := range stage.Figure.Basis {
					if model.IsEdge(spot) && after.At(spot) == model.Undecided && supposed.At(spot) == model.Undecided {
						t.Fatalf("%v: a hint rests on %v, which it leaves open", grid, spot)
					}
				}
			}
		})
	}
}

func TestWhatStepsSayOfCornersAndSidesIsTrue(t *testing.T) {
	checked := 0
	for _, grid := range uniqueGrids(t, 60) {
		l := lattice.Of(grid)
		solution, _ := solve.Solve(t.Context(), grid)
		lineOn := func(edge solvers.Spot) int {
			return strings.Count(string(solution.Loops[0].At(edge)), string(model.Line))
		}
		for _, step := range slinktest.Explained(t, grid, solution.Loops) {
			for _, limit := range step.Limits {
				checked++
				cell, dot := l.Spot(limit.Cell), l.Spot(limit.Dot)
				lines := lineOn(solvers.Spot{Row: cell.Row, Col: dot.Col}) + lineOn(solvers.Spot{Row: dot.Row, Col: cell.Col})
				if limit.Counts&(deduce.Neither<<lines) == 0 {
					t.Fatalf("%v: %+v, but there are %d lines", grid, limit, lines)
				}
			}
			if step.Rule != deduce.SidesOfClue {
				continue
			}
			lines := lineOn(l.Spot((step.At+step.Compared[0])/2)) + lineOn(l.Spot((step.At+step.Compared[1])/2))
			if step.Differ != (lines == 1) {
				t.Fatalf("%v: %+v, but there are %d lines", grid, step, lines)
			}
		}
	}
	if checked == 0 {
		t.Error("no grid needed corner parity")
	}
}

func TestHintsNameTheirPatterns(t *testing.T) {
	for text, want := range map[string]string{
		"...../.30../...../.....": "A 3 beside a 0 (rule 2): The 0 rules out this 3's right edge",
		"..../..../...3":          "A 3 in a corner (rule 9): No line can leave this corner",
		"...1/..../....":          "A 1 in a corner (rule 11): No line can leave this corner",
		"..../.0../..3./....":     "A 3 diagonal to a 0 (rule 9): No line can leave this corner",
		"..../.3../..3./....":     "Diagonal 3s",
		"..../.33./....":          "Adjacent 3s",
	} {
		hint, err := slink.Kind{}.Hint(t.Context(), solvers.Case[model.Grid]{Puzzle: slinktest.GridOf(text)}, "")
		if err != nil {
			t.Fatal(err)
		}
		if why := hint.Stages[1]; !strings.HasPrefix(why.Title.String()+": "+why.Text.String(), want) {
			t.Errorf("%s: got %v: %v", text, why.Title, why.Text)
		}
	}
}

func TestAHintStaysNearTheLastMove(t *testing.T) {
	grid := slinktest.GridOf("3......3/......../3......3")
	left, right := solvers.Spot{Row: 0, Col: 1}, solvers.Spot{Row: 0, Col: 15}
	played := solvers.Case[model.Grid]{Puzzle: grid, Marks: model.NewDrawing(grid).With(model.Line, left, right).Marks()}
	for last, first := range map[solvers.Spot]solvers.Spot{left: right, right: left} {
		hint, err := slink.Kind{}.Hint(t.Context(), played, model.NewDrawing(grid).With(model.Line, first).Marks())
		if err != nil {
			t.Fatal(err)
		}
		if got := hint.Stages[1].Figure.Decided[0]; max(got.Col-last.Col, last.Col-got.Col) > 2 {
			t.Errorf("after a move at %v the hint is at %v", last, got)
		}
	}
}

// simplestSteps plays a grid as hints would that always gave the first step of the simplest technique.
func simplestSteps(b *testing.B, grid model.Grid, count func(worthwhile, line bool)) {
	l := lattice.Of(grid)
	states := l.States(model.NewDrawing(grid))
	for !grid.Review(l.Drawing(states)).IsSolved() {
		deducer, _, err := solve.NewDeducer(b.Context(), l, states)
		deducer.Record = func(step deduce.Step) bool {
			explain.ApplyMoves(states, step.Moves)
			count(step.DrawsLine() || !step.Rule.IsCounting(), step.DrawsLine())
			return false
		}
		if err := errors.Join(err, deducer.Run(b.Context(), deduce.Searches)); err != nil {
			b.Fatal(err)
		}
	}
}

func givenHints(b *testing.B, grid model.Grid, count func(worthwhile, line bool)) {
	playByHints(b, grid, func(hint solvers.Hint, before, after model.Drawing) {
		count(isWorthTaking(hint, before, after), drawsLine(before, after))
	})
}

// BenchmarkHints plays every tenth published puzzle to the end, and reports the share of hints worth taking.
func BenchmarkHints(b *testing.B) {
	grids := kindtest.Puzzles(b, slink.Kind{}, kindtest.Shared(b, "slitherlink/published.in"))
	for name, play := range map[string]func(*testing.B, model.Grid, func(bool, bool)){"hints": givenHints, "simplest": simplestSteps} {
		b.Run(name, func(b *testing.B) {
			worthwhile, lines := map[bool]float64{}, map[bool]float64{}
			count := func(isWorthwhile, isLine bool) {
				worthwhile[isWorthwhile]++
				lines[isLine]++
			}
			for b.Loop() {
				for i := 0; i < len(grids); i += 10 {
					play(b, grids[i], count)
				}
			}
			hints := lines[true] + lines[false]
			b.ReportMetric(hints/float64(b.N), "hints")
			b.ReportMetric(100*worthwhile[true]/hints, "%worthwhile")
			b.ReportMetric(100*lines[true]/hints, "%lines")
		})
	}
}

func TestHintsKeepCellMarks(t *testing.T) {
	grid := model.NewGrid(2, 3).With(0, 0, 3).With(0, 1, 3).With(0, 2, 1).With(1, 2, 0)
	for _, marks := range []solvers.Marks{"2x3:.................:i....o", "2x3:................-:i....o"} {
		hint, err := slink.Kind{}.Hint(t.Context(), solvers.Case[model.Grid]{Puzzle: grid, Marks: marks}, marks)
		after := model.DrawingOf(hint.Marks, grid)
		if err != nil || hint.Marks == marks || after.SideAt(model.CellSpot(0, 0)) != model.Inside || after.SideAt(model.CellSpot(1, 2)) != model.Outside {
			t.Errorf("the hint for %q is %q, %v", marks, hint.Marks, err)
		}
	}
}
