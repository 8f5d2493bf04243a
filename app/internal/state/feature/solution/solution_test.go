package solution_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
)

// buggy panics on every grid of one row.
type buggy struct{ slink.Kind }

func (k buggy) Solve(ctx context.Context, grid slink.Grid) (solvers.Solution, error) {
	if grid.Rows() == 1 {
		panic("one row")
	}
	return k.Kind.Solve(ctx, grid)
}

func TestAPanicIsReportedAndTheWorkKept(t *testing.T) {
	r := desktest.NewWith(t, t.TempDir(), buggy{})
	r.PasteText(desktest.TwoGrids)
	r.Sees("Case 2 Could not be solved")
	r.Tap("Copy answer")
	r.Sees("a bug of its own: one row")
	r.Tap("OK")
	r.Choose("View", "Next case")
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}

	r = desktest.NewWith(t, r.Folder, buggy{})
	r.Sees("a bug of its own: one row")
	r.Chosen <- "kept.in"
	r.Tap("Save")
	r.Holds("kept.in", desktest.TwoGrids)
}

// endless never finds out how hard a grid is, and counts its tries under way.
type endless struct {
	slink.Kind
	running *atomic.Int32
}

func (k endless) wait(ctx context.Context) (words.Message, error) {
	k.running.Add(1)
	defer k.running.Add(-1)
	<-ctx.Done()
	return words.Message{}, ctx.Err()
}

func (k endless) Tally(ctx context.Context, _ slink.Grid) (words.Message, error) { return k.wait(ctx) }

func (k endless) Difficulty(ctx context.Context, _ slink.Grid) (solvers.Difficulty, error) {
	_, err := k.wait(ctx)
	return solvers.Difficulty{}, err
}

func TestStopReachesTheDifficultyTheTallyAndTheGrade(t *testing.T) {
	kind := endless{running: new(atomic.Int32)}
	r := desktest.NewWith(t, t.TempDir(), kind)
	awaitRunning := func(count int32) {
		t.Helper()
		r.Until(fmt.Sprint(count, " are running"), func() bool {
			r.Text() // the list asks for the grades that it shows
			return kind.running.Load() == count
		})
	}
	r.Choose("View", "Slink")
	r.Choose("View", "Steps")
	r.Tap("Count the steps of each technique")
	awaitRunning(3)
	r.Until("it offers to stop", func() bool { return r.Has("Stop solving") })
	r.Tap("Stop solving")
	awaitRunning(0)
	r.Tap("Go on solving")
	awaitRunning(3)
	r.Tap("Stop solving")
}

func TestSteppingThroughSolutions(t *testing.T) {
	r := desktest.New(t)
	r.Choose("Puzzle", "Examples", "Many solutions")
	r.Sees("Solution 1 of 118")
	first := r.Hexagons.Shown().Scene.Figure
	r.Tap("Previous solution")
	r.Sees("Solution 118 of 118")
	if r.Hexagons.Shown().Scene.Figure.Marks == first.Marks {
		t.Error("the board did not change")
	}
	r.PasteText("2 2\n3 2\n2 3\n")
	r.Sees("Solution 1 of at least 2")
	if len(r.Slink.Shown().Scene.Figure.Open) != 8 {
		t.Errorf("the edges marked are %v, want the 8 that differ", r.Slink.Shown().Scene.Figure.Open)
	}
	r.PasteText("3 4\n2 . . .\n. . 0 .\n. . 4 .\n")
	r.Sees("No loop can meet the 2 ringed numbers together.")
}

func TestAGridThatIsBeingEnteredShowsNoLoop(t *testing.T) {
	r := desktest.New(t)
	isQuiet := func() bool { return r.Slink.Shown().Scene.Figure.Marks == "" && !r.Says("+---") }
	r.Choose("View", "Slink")
	r.Tap("New")
	r.Sees("No numbers yet")
	for i, reveal := range []string{"Show a solution", "Copy answer"} {
		r.Slink.Editor.TypeInput(fmt.Sprintf("3 3\n%d . .\n. . .\n. . .\n", i+1))
		r.Sees("Cells with a number: 1 of 9.")
		if !isQuiet() {
			t.Error("a loop is shown")
		}
		r.Tap(reveal)
		r.Sees("Several solutions")
		if isQuiet() {
			t.Errorf("%s shows no loop", reveal)
		}
	}
}

func TestAnEmptyGridShowsNoLoopBesideTheCheckPane(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Tap("New")
	r.Sees("No numbers yet")
	r.Choose("View", "Check")
	if r.Slink.Shown().Scene.Figure.Marks != "" || !r.Says("No numbers yet") {
		t.Errorf("the board has %v, under %v", r.Slink.Shown().Scene.Figure.Marks, r.Slink.Shown().Verdict.Card)
	}
}
