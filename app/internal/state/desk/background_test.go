package desk_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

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
	r := newRigWith(t, t.TempDir(), buggy{})
	r.pasteText(twoGrids)
	r.sees("Puzzle 2 Could not be solved")
	r.tap("Copy answer")
	r.sees("a bug of its own: one row")
	r.tap("OK")
	r.choose("View", "Next case")
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}

	r = newRigWith(t, r.folder, buggy{})
	r.sees("a bug of its own: one row")
	r.chosen <- "kept.in"
	r.tap("Save")
	r.holds("kept.in", twoGrids)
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
	r := newRigWith(t, t.TempDir(), kind)
	awaitRunning := func(count int32) {
		t.Helper()
		r.until(fmt.Sprint(count, " are running"), func() bool {
			r.text() // the list asks for the grades that it shows
			return kind.running.Load() == count
		})
	}
	r.choose("View", "Slink")
	awaitRunning(3)
	r.until("it offers to stop", func() bool { return r.has("Stop solving") })
	r.tap("Stop solving")
	awaitRunning(0)
	r.tap("Go on solving")
	awaitRunning(3)
	r.tap("Stop solving")
}
