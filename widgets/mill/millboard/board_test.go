package millboard

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
)

const a1, a4, a7, d1 mill.Point = 0, 1, 2, 9

func at(point mill.Point) paint.Point { return millpaint.Fit(boardtest.Size).Centre(point.Spot()) }

func TestMouse(t *testing.T) {
	r := boardtest.New(t, New, mill.Position{})
	r.Click(boardtest.Left, at(a1))
	r.Click(boardtest.Right, at(a4))
	r.Click(boardtest.Left, boardtest.Size.Times(0.5)) // no point there
	if want := (mill.Position{a1: mill.White, a4: mill.Black}); r.Case.Puzzle != want {
		t.Fatalf("after clicks %v, want %v", r.Case.Puzzle, want)
	}
	r.Drag(boardtest.Left, at(a1), at(a7))
	r.Drag(boardtest.Left, at(a4), paint.Pt(-50, -50)) // dropped off the board
	if want := (mill.Position{a7: mill.White, a4: mill.Black}); r.Case.Puzzle != want || r.Edits != 3 {
		t.Errorf("after drags %v in %d edits, want %v in 3", r.Case.Puzzle, r.Edits, want)
	}
	r.Hover(at(d1))
	if !strings.HasPrefix(r.Advice, "d1:") {
		t.Errorf("over d1 the advice is %q", r.Advice)
	}
}

func TestKeyboard(t *testing.T) {
	r := boardtest.New(t, New, mill.Position{})
	r.Press(fyne.KeyRight, fyne.KeySpace, fyne.KeyLeft)
	r.PressShifted(fyne.KeySpace, fyne.KeyDown)
	if want := (mill.Position{a4: mill.White, d1: mill.Black}); r.Case.Puzzle != want {
		t.Errorf("got %v, want %v", r.Case.Puzzle, want)
	}
}
