package document_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

// gated solves a grid of three rows only once the gate is open.
type gated struct {
	slink.Kind
	gate      chan struct{}
	cancelled chan struct{}
}

func (g gated) Solve(ctx context.Context, grid slink.Grid) (solvers.Solution, error) {
	if grid.Rows() == 3 {
		select {
		case <-g.gate:
		case <-ctx.Done():
			g.cancelled <- struct{}{}
			return nil, ctx.Err()
		}
	}
	return g.Kind.Solve(ctx, grid)
}

type fixture struct {
	*document.Document[slink.Grid]
	gated
	posted chan func()
}

func newFixture() fixture {
	f := fixture{gated: gated{gate: make(chan struct{}), cancelled: make(chan struct{}, 9)}, posted: make(chan func(), 1e4)}
	f.Document = document.New(f.gated, func(do func()) { f.posted <- do })
	return f
}

func (f fixture) until(condition func() bool) {
	for !condition() {
		(<-f.posted)()
	}
}

func grid(rows, cols int) solvers.Case[slink.Grid] {
	return solvers.Case[slink.Grid]{Puzzle: model.NewGrid(rows, cols)}
}

func TestAnEditCancelsTheSolveBeforeIt(t *testing.T) {
	f := newFixture()
	f.Edit(grid(3, 3))
	f.Edit(grid(1, 1))
	<-f.cancelled
	f.until(func() bool { return f.Solving.Result(0).Done() })
	if got := f.Solving.Result(0).Solution.Outcome().Verdict; got != solvers.Unique {
		t.Errorf("got %s, want the verdict of the later edit", got)
	}
	f.Undo()
	if f.Solving.Result(0).Done() {
		t.Error("after undoing, the later edit's result is still there")
	}
}

func TestStoppingAndGoingOn(t *testing.T) {
	f := newFixture()
	f.Load(document.File[slink.Grid]{Cases: []solvers.Case[slink.Grid]{grid(1, 1), grid(3, 3)}})
	f.until(func() bool { return f.Solving.Unsolved() == 1 })
	f.Solving.Stop()
	if !f.Solving.IsStopped() {
		t.Fatal("not stopped")
	}
	close(f.gate)
	count := 0
	for solution, err := range f.Solving.Solutions(0, 1)(t.Context()) {
		count++
		if err != nil || solution == nil {
			t.Fatalf("case %d: %v", count, err)
		}
	}
	f.Solving.Resume()
	if count != 2 || f.Solving.Unsolved() != 0 {
		t.Errorf("%d solutions, and %d cases left", count, f.Solving.Unsolved())
	}
}

func TestMarksAreUndoneButAreNoModification(t *testing.T) {
	f := newFixture()
	f.Load(document.File[slink.Grid]{Cases: []solvers.Case[slink.Grid]{grid(1, 1)}})
	f.until(func() bool { return f.Solving.Result(0).Done() })
	f.Edit(solvers.Case[slink.Grid]{Puzzle: f.Current().Puzzle, Marks: "1x1:-..."})
	if f.IsModified(0) || f.Current().Marks == "" || !f.Solving.Result(0).Done() {
		t.Error("a mark modified the file, or lost its solution")
	}
	f.Add(grid(2, 2))
	if !f.IsModified(0) {
		t.Error("a new case is no modification")
	}
	f.Undo()
	f.Undo()
	if f.IsModified(0) || f.Current().Marks != "" {
		t.Error("undoing everything did not bring the saved state back")
	}
}

func TestEveryChangeCanBeUndoneAndRedone(t *testing.T) {
	f, random := newFixture(), rand.New(rand.NewPCG(1, 2))
	states := [][]solvers.Case[slink.Grid]{f.Cases(f.WholeSpan())}
	for i := range 300 {
		f.Select(random.IntN(f.Len()))
		fresh := grid(1, i+1)
		direction := []document.Direction{document.Up, document.Down}[random.IntN(2)]
		switch random.IntN(6) {
		case 0:
			f.Take([]solvers.Case[slink.Grid]{fresh, fresh})
		case 1:
			f.Duplicate()
		case 2, 3:
			f.Delete()
		case 4:
			if _, exists := f.Neighbour(direction); !exists {
				continue
			}
			f.Move(direction)
		default:
			f.Edit(fresh)
		}
		states = append(states, f.Cases(f.WholeSpan()))
	}
	for _, want := range slices.Backward(states) {
		if !slices.Equal(f.Cases(f.WholeSpan()), want) || f.Selected() >= f.Len() {
			t.Fatal("undoing did not retrace the changes")
		}
		f.Undo()
	}
	for _, want := range states {
		if !slices.Equal(f.Cases(f.WholeSpan()), want) {
			t.Fatal("redoing did not retrace the changes")
		}
		f.Redo()
	}
}

func TestAnUnsolvedCaseThatUndoSelectsGoesFirst(t *testing.T) {
	f := newFixture()
	f.Load(document.File[slink.Grid]{Cases: []solvers.Case[slink.Grid]{grid(3, 3), grid(1, 1)}})
	f.EditMarks("a move")
	f.Select(1)
	f.Solving.Resume() // the first case is now among the others
	f.until(func() bool { return f.Solving.Result(1).Done() })
	f.Undo()
	if f.Selected() != 0 || f.Solving.Unsolved() != 1 {
		t.Fatalf("case %d is selected, and %d are left", f.Selected(), f.Solving.Unsolved())
	}
	announced := false
	f.OnSolving = func() { announced = f.Solving.Result(0).Done() }
	close(f.gate)
	f.until(func() bool { return announced })
}
