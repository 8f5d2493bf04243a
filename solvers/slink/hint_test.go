package slink

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink/internal/deduce"
)

// playByHints takes hints to the end of a grid with one solution, and checks each against that.
func playByHints(t testing.TB, grid Grid, visit func(hint solvers.Hint, before, after Drawing)) {
	t.Helper()
	solution, _ := Solve(t.Context(), grid)
	played := solvers.Case[Grid]{Puzzle: grid}
	var earlier solvers.Marks
	for !(Kind{}).IsFinished(played) {
		hint, err := Kind{}.Hint(t.Context(), played, earlier)
		if err != nil || hint.Mistake || hint.Marks == played.Marks {
			t.Fatalf("%v: %+v, %v", played, hint, err)
		}
		after := DrawingOf(hint.Marks, grid)
		for edge, mark := range after.edges() {
			if mark != Undecided && (mark == Line) != (solution.loops[0].At(edge) == Line) {
				t.Fatalf("%v: the hint puts %c on %v", played, mark, edge)
			}
		}
		visit(hint, DrawingOf(played.Marks, grid), after)
		earlier, played.Marks = played.Marks, hint.Marks
	}
}

// isWorthTaking reports whether a hint draws a line or uses more than counting.
func isWorthTaking(hint solvers.Hint, before, after Drawing) bool {
	title := strings.ToLower(hint.Stages[len(hint.Stages)-1].Title.String())
	counts := false
	for _, rule := range []string{"1", "2", "3", "6", "7", "8"} {
		counts = counts || strings.HasSuffix(strings.TrimSuffix(title, ")"), "rule "+rule)
	}
	return !counts || drawsLine(before, after)
}

func drawsLine(before, after Drawing) bool {
	return strings.Count(after.marks, string(Line)) > strings.Count(before.marks, string(Line))
}

func uniqueGrids(t *testing.T, count int) (grids []Grid) {
	random := rand.New(rand.NewPCG(15, 16))
	for len(grids) < count {
		if grid := randomGrid(random, 6, 7, 0.55+0.2*random.Float64()); verdictOf(t, grid) == solvers.Unique {
			grids = append(grids, grid)
		}
	}
	return grids
}

func TestHintsAreSoundAndWorthTaking(t *testing.T) {
	for _, grid := range uniqueGrids(t, 40) {
		playByHints(t, grid, func(hint solvers.Hint, before, after Drawing) {
			if !isWorthTaking(hint, before, after) {
				t.Fatalf("%v: a trivial hint, %+v", grid, hint)
			}
			for _, spot := range hint.Stages[len(hint.Stages)-1].Figure.Basis {
				if IsEdge(spot) && after.At(spot) == Undecided {
					t.Fatalf("%v: a hint rests on %v, which it leaves open", grid, spot)
				}
			}
		})
	}
}

func TestWhatStepsSayOfCornersAndSidesIsTrue(t *testing.T) {
	checked := 0
	for _, grid := range uniqueGrids(t, 60) {
		l := grid.lattice()
		solution, _ := Solve(t.Context(), grid)
		lineOn := func(edge solvers.Spot) int { return strings.Count(string(solution.loops[0].At(edge)), string(Line)) }
		for _, step := range explained(t, grid, solution.loops) {
			for _, limit := range step.Limits {
				checked++
				cell, dot := spotOf(l, limit.Cell), spotOf(l, limit.Dot)
				lines := lineOn(solvers.Spot{Row: cell.Row, Col: dot.Col}) + lineOn(solvers.Spot{Row: dot.Row, Col: cell.Col})
				if limit.Counts&(deduce.Neither<<lines) == 0 {
					t.Fatalf("%v: %+v, but there are %d lines", grid, limit, lines)
				}
			}
			if step.Rule != deduce.SidesOfClue {
				continue
			}
			lines := lineOn(spotOf(l, (step.At+step.Compared[0])/2)) + lineOn(spotOf(l, (step.At+step.Compared[1])/2))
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
		"..../..../...3":          "A 3 in a corner (rule 9): No line can leave this 3 at its bottom right corner",
		"...1/..../....":          "A 1 in a corner (rule 11): No line can leave this 1 at its top right corner",
		"..../.0../..3./....":     "A 3 diagonal to a 0 (rule 9): No line can leave this 3 at its top left corner",
		"..../.3../..3./....":     "Diagonal 3s",
		"..../.33./....":          "Adjacent 3s",
	} {
		hint, err := Kind{}.Hint(t.Context(), solvers.Case[Grid]{Puzzle: gridOf(text)}, "")
		if err != nil {
			t.Fatal(err)
		}
		if why := hint.Stages[1]; !strings.HasPrefix(why.Title.String()+": "+why.Text.String(), want) {
			t.Errorf("%s: got %v: %v", text, why.Title, why.Text)
		}
	}
}

func TestAHintStaysNearTheLastMove(t *testing.T) {
	grid := gridOf("3......3/......../3......3")
	left, right := solvers.Spot{Row: 0, Col: 1}, solvers.Spot{Row: 0, Col: 15}
	played := solvers.Case[Grid]{Puzzle: grid, Marks: NewDrawing(grid).With(Line, left, right).Marks()}
	for last, first := range map[solvers.Spot]solvers.Spot{left: right, right: left} {
		hint, err := Kind{}.Hint(t.Context(), played, NewDrawing(grid).With(Line, first).Marks())
		if err != nil {
			t.Fatal(err)
		}
		if got := hint.Stages[1].Figure.Decided[0]; max(got.Col-last.Col, last.Col-got.Col) > 2 {
			t.Errorf("after a move at %v the hint is at %v", last, got)
		}
	}
}

// simplestSteps plays a grid as hints would that always gave the first step of the simplest technique.
func simplestSteps(b *testing.B, grid Grid, count func(worthwhile, line bool)) {
	l := grid.lattice()
	states := NewDrawing(grid).states(l)
	for !grid.Review(drawingOfStates(l, states)).IsSolved() {
		deducer, _, err := newDeducer(b.Context(), l, states)
		deducer.Record = func(step deduce.Step) bool {
			applyMoves(states, step.Moves)
			count(step.DrawsLine() || !step.Rule.IsCounting(), step.DrawsLine())
			return false
		}
		if err := errors.Join(err, deducer.Run(b.Context(), deduce.Searches)); err != nil {
			b.Fatal(err)
		}
	}
}

func givenHints(b *testing.B, grid Grid, count func(worthwhile, line bool)) {
	playByHints(b, grid, func(hint solvers.Hint, before, after Drawing) {
		count(isWorthTaking(hint, before, after), drawsLine(before, after))
	})
}

// BenchmarkHints plays every tenth published puzzle to the end, and reports the share of hints worth taking.
func BenchmarkHints(b *testing.B) {
	grids := kindtest.Puzzles(b, Kind{}, kindtest.Shared(b, "slitherlink/published.in"))
	for name, play := range map[string]func(*testing.B, Grid, func(bool, bool)){"hints": givenHints, "simplest": simplestSteps} {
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
