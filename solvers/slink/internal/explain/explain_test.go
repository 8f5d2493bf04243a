package explain_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/model"
)

func TestStepsAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 1500 {
		grid := slinktest.SmallGrid(random)
		slinktest.Explained(t, grid, slinktest.EveryLoop(grid))
	}
	for _, text := range []string{"33/11", "33", "32/23", "00/00", ".", "4"} {
		slinktest.Explained(t, slinktest.GridOf(text), slinktest.EveryLoop(slinktest.GridOf(text)))
	}
}

func TestStepsOnLargerGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 120 {
		switch grid := slinktest.RandomGrid(random, 7, 8, 0.55+0.3*random.Float64()); slinktest.SolvabilityOf(t, grid) {
		case solvers.Unique:
			slinktest.Graded(t, grid)
		case solvers.None:
			slinktest.Explained(t, grid, nil)
		}
	}
}

func TestTheFifteenRulesSolveTheJudgeFile(t *testing.T) {
	for i, grid := range kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, "judge/slink.in")) {
		if tier, _ := slinktest.Graded(t, grid); tier != deduce.Statement {
			t.Errorf("case %d needs tier %d", i+1, tier)
		}
	}
}

func TestStepsOfOutsideFiles(t *testing.T) {
	if testing.Short() {
		t.Skip("explaining hundreds of puzzles takes seconds")
	}
	for _, grid := range kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, "slitherlink/traps.in")) {
		slinktest.Explained(t, grid, slinktest.EveryLoop(grid))
	}
	for _, name := range []string{"published", "full-20", "large"} {
		grids := kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, "slitherlink/"+name+".in"))
		var tiers [deduce.Searches + 1]int
		var chains []int
		for _, grid := range grids {
			tier, steps := slinktest.Graded(t, grid)
			tiers[tier]++
			for _, step := range steps {
				if step.Rule == deduce.Supposition {
					chains = append(chains, len(step.Chain))
				}
			}
		}
		slices.Sort(chains)
		if len(chains) > 0 {
			t.Logf("%s: by tier %v; chains: median %d, 95%% within %d", name, tiers, chains[len(chains)/2], chains[len(chains)*95/100])
		}
		if name == "published" && tiers[deduce.Searches]*20 > len(grids) {
			t.Errorf("%d of %d published puzzles need a search", tiers[deduce.Searches], len(grids))
		}
	}
}

func TestNothingIsForcedOnALargeBlankGrid(t *testing.T) {
	if e, err := (slink.Kind{}).Explain(t.Context(), model.NewGrid(150, 150), func(solvers.Explanation) {}); err != nil || e.Len() != 0 {
		t.Errorf("got %v, %v", e, err)
	}
}

func TestEachLessonShowsItsRule(t *testing.T) {
	var want, names []string
	for rule := range 15 {
		want = append(want, strconv.Itoa(rule+1))
	}
	want = append(want, "early-loop", "inside-outside", "corner-parity", "suppose")
	for _, lesson := range (slink.Kind{}).Lessons() {
		names = append(names, lesson.Name)
		if len(lesson.Figure.Decided) == 0 {
			t.Errorf("%v decides nothing", lesson.Title)
		}
	}
	if !slices.Equal(names, want) {
		t.Errorf("the lessons are %v, want %v", names, want)
	}
}

func TestHintsFinishAnyPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	for range 300 {
		grid := slinktest.SmallGrid(random)
		loops := slinktest.EveryLoop(grid)
		played := solvers.Case[model.Grid]{Puzzle: grid, Marks: model.DrawingFrom(grid, func(solvers.Spot) model.Mark {
			return []model.Mark{model.Line, model.Cross, model.Undecided, model.Undecided, model.Undecided, model.Undecided, model.Undecided}[random.IntN(7)]
		}).Marks()}
		for hints := 0; len(loops) > 0 && !(slink.Kind{}).IsFinished(played); hints++ {
			drawing := model.DrawingOf(played.Marks, grid)
			onTrack := slices.ContainsFunc(loops, func(loop model.Drawing) bool {
				for edge, mark := range drawing.Edges() {
					if mark != model.Undecided && (mark == model.Line) != (loop.At(edge) == model.Line) {
						return false
					}
				}
				return true
			})
			hint, err := slink.Kind{}.Hint(t.Context(), played, played.Marks)
			if err != nil || hint.Mistake == onTrack || hints > 100 {
				t.Fatalf("%v, hint %d: %+v, %v", played, hints, hint, err)
			}
			played.Marks = hint.Marks
		}
	}
}
