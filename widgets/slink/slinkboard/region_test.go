package slinkboard

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/scene"
)

func TestTheLoopStaysWhileNumbersAreHiddenAndLocked(t *testing.T) {
	r := newRig(t, 2, 3)
	r.SetMode(scene.Paint)
	expect := func(after, want string) {
		t.Helper()
		if r.input() != "2 3\n"+want {
			t.Fatalf("after %s got\n%swant\n%s", after, r.input(), want)
		}
	}
	r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 5))
	r.choose(lockKey)
	r.Click(boardtest.Left, r.at(1, 3))
	r.choose(showKey)
	r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 5), r.at(3, 5))
	expect("hiding", ". 2 .\n1 1 .\n")
	r.Hover(r.at(1, 3))
	if !strings.Contains(r.Advice, "is locked") {
		t.Errorf("over a lock the advice is %q", r.Advice)
	}
	r.choose(loopKey)
	r.Click(boardtest.Left, r.at(3, 3))
	expect("painting", ". 1 .\n2 3 .\n")
	r.Click(boardtest.Right, r.at(3, 5))
	expect("a right-click", ". 1 .\n2 3 2\n")

	r.Type("l")
	r.Press(fyne.KeyUp, fyne.KeyLeft, fyne.KeySpace)
	r.Type("n")
	r.Press(fyne.KeySpace, fyne.KeyLeft, fyne.KeySpace)
	expect("the keys", "3 . .\n2 3 2\n")
}

func TestATypedPuzzleLendsItsSolution(t *testing.T) {
	r := newRig(t, 1, 3)
	r.Type("3.1")
	solution, _ := slink.Solve(t.Context(), r.Case.Puzzle)
	r.Figure = solution.Figure(0)
	r.SetMode(scene.Paint)
	r.Click(boardtest.Left, r.at(1, 5))
	if want := "1 3\n3 . 3\n"; r.input() != want {
		t.Errorf("got\n%swant\n%s", r.input(), want)
	}
}

func TestTheLoopAndItsLocksTurnWithTheGrid(t *testing.T) {
	r := newRig(t, 1, 3)
	r.SetMode(scene.Paint)
	r.Drag(boardtest.Left, r.at(1, 3), r.at(1, 5))
	r.Type("l")
	r.Click(boardtest.Left, r.at(1, 5))
	r.SetMode(scene.Enter)
	r.Choose("Turn or mirror", "Turn clockwise")
	plan := model.PlanOf(r.Case, "")
	if !plan.IsLocked(model.CellSpot(2, 0)) || plan.Outline().Numbers() != r.Case.Puzzle {
		t.Errorf("the case became %+v", r.Case)
	}
}

func TestShowingAndHidingKeepTheSymmetry(t *testing.T) {
	r := newRig(t, 2, 3)
	r.Symmetry = solvers.HalfTurn
	r.SetMode(scene.Paint)
	r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 5))
	for _, step := range []struct {
		tool     padKey
		row, col int
		want     string
	}{
		{showKey, 1, 1, ". 2 3\n1 1 .\n"},
		{lockKey, 1, 1, "3 2 3\n1 1 1\n"},
		{showKey, 3, 5, "3 2 3\n1 1 1\n"}, // its partner is locked
		{showKey, 3, 3, "3 . 3\n1 . 1\n"},
		{showKey, 1, 3, "3 2 3\n1 1 1\n"},
	} {
		r.choose(step.tool)
		r.Click(boardtest.Left, r.at(step.row, step.col))
		if r.input() != "2 3\n"+step.want {
			t.Fatalf("after %+v got\n%s", step, r.input())
		}
	}
}
