package slink

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
)

// explained checks a grid's steps against all of its loops, and returns them.
// Each edge on which the loops agree must be decided so, once, and no other.
func explained(t *testing.T, grid Grid, loops []Drawing) []deduce.Step {
	t.Helper()
	result, err := Kind{}.Explain(t.Context(), grid, func(solvers.Explanation) {})
	if err != nil {
		t.Fatal(err)
	}
	e := result.(*explanation)
	decided := make([]lattice.State, e.lattice.Size())
	for i, step := range e.steps {
		if step.Rule.IsFailure() != (len(loops) == 0 && i == len(e.steps)-1) || e.Step(i).Text.IsZero() {
			t.Fatalf("%v: step %d of %d is %+v", grid, i+1, len(e.steps), step)
		}
		if last := len(step.Chain) - 1; step.Rule == deduce.Supposition && (last < 0 || !step.Chain[last].Rule.IsFailure()) {
			t.Fatalf("%v: the chain of step %d ends in no contradiction", grid, i+1)
		}
		for _, p := range step.Basis {
			if e.lattice.IsEdge(p) && decided[p] == lattice.Unknown {
				t.Fatalf("%v: step %d rests on an undecided edge", grid, i+1)
			}
		}
		for _, move := range step.Moves {
			if decided[move.Edge] != lattice.Unknown {
				t.Fatalf("%v: step %d decides an edge again", grid, i+1)
			}
			decided[move.Edge] = move.State
		}
	}
	for edge, got := range drawingOfStates(e.lattice, decided).edges() {
		inSome := slices.ContainsFunc(loops, func(loop Drawing) bool { return loop.At(edge) == Line })
		notInSome := slices.ContainsFunc(loops, func(loop Drawing) bool { return loop.At(edge) != Line })
		if len(loops) > 0 && (inSome != (got != Cross) || notInSome != (got != Line)) {
			t.Fatalf("%v: edge %v ends as %c", grid, edge, got)
		}
	}
	if len(loops) == 0 && len(e.steps) == 0 {
		t.Fatalf("%v: no contradiction", grid)
	}
	return e.steps
}

func hardestOf(steps []deduce.Step) (tier deduce.Tier) {
	for _, step := range steps {
		tier = max(tier, step.Rule.Tier())
	}
	return tier
}

// graded explains a grid with one solution, and checks that grading agrees.
func graded(t *testing.T, grid Grid) (deduce.Tier, []deduce.Step) {
	t.Helper()
	solution, _ := Solve(t.Context(), grid)
	steps := explained(t, grid, solution.loops)
	if tier, _ := grade(t.Context(), grid); tier != hardestOf(steps) {
		t.Fatalf("%v: graded %d, but the steps reach %d", grid, tier, hardestOf(steps))
	}
	return hardestOf(steps), steps
}

func TestStepsAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 1500 {
		grid := smallGrid(random)
		explained(t, grid, everyLoop(grid))
	}
	for _, text := range []string{"33/11", "33", "32/23", "00/00", ".", "4"} {
		explained(t, gridOf(text), everyLoop(gridOf(text)))
	}
}

func TestStepsOnLargerGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 120 {
		switch grid := randomGrid(random, 7, 8, 0.55+0.3*random.Float64()); verdictOf(t, grid) {
		case solvers.Unique:
			graded(t, grid)
		case solvers.None:
			explained(t, grid, nil)
		}
	}
}

func TestTheFifteenRulesSolveTheJudgeFile(t *testing.T) {
	for i, grid := range kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, "judge/slink.in")) {
		if tier, _ := graded(t, grid); tier != deduce.Statement {
			t.Errorf("case %d needs tier %d", i+1, tier)
		}
	}
}

func TestStepsOfOutsideFiles(t *testing.T) {
	if testing.Short() {
		t.Skip("explaining hundreds of puzzles takes seconds")
	}
	for _, grid := range kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, "slitherlink/traps.in")) {
		explained(t, grid, everyLoop(grid))
	}
	for _, name := range []string{"published", "full-20", "large"} {
		grids := kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, "slitherlink/"+name+".in"))
		var tiers [deduce.Searches + 1]int
		var chains []int
		for _, grid := range grids {
			tier, steps := graded(t, grid)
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
	if e, err := (Kind{}).Explain(t.Context(), NewGrid(150, 150), func(solvers.Explanation) {}); err != nil || e.Len() != 0 {
		t.Errorf("got %v, %v", e, err)
	}
}

func TestEachLessonShowsItsRule(t *testing.T) {
	for i, lesson := range (Kind{}).Lessons() {
		if lesson.Title.String() != "Rule "+strconv.Itoa(i+1) || len(lesson.Figure.Decided) == 0 {
			t.Errorf("lesson %d is %v and decides %v", i+1, lesson.Title, lesson.Figure.Decided)
		}
	}
}

func TestHintsFinishAnyPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	for range 300 {
		grid := smallGrid(random)
		loops := everyLoop(grid)
		played := solvers.Case[Grid]{Puzzle: grid, Marks: NewDrawing(grid).filled(func(solvers.Spot) Mark {
			return []Mark{Line, Cross, Undecided, Undecided, Undecided, Undecided, Undecided}[random.IntN(7)]
		}).Marks()}
		for hints := 0; len(loops) > 0 && !(Kind{}).IsFinished(played); hints++ {
			drawing := DrawingOf(played.Marks, grid)
			onTrack := slices.ContainsFunc(loops, func(loop Drawing) bool {
				for edge, mark := range drawing.edges() {
					if mark != Undecided && (mark == Line) != (loop.At(edge) == Line) {
						return false
					}
				}
				return true
			})
			hint, err := Kind{}.Hint(t.Context(), played, played.Marks)
			if err != nil || hint.Mistake == onTrack || hints > 100 {
				t.Fatalf("%v, hint %d: %+v, %v", played, hints, hint, err)
			}
			played.Marks = hint.Marks
		}
	}
}
