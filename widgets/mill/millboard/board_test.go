package millboard

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/controls"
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

func TestTools(t *testing.T) {
	const empty, white, black = mill.Empty, mill.White, mill.Black
	for label, want := range map[string]mill.Position{
		"Both colours": {a1: white, a4: black, a7: empty, d1: black},
		"White":        {a1: white, a4: empty, a7: white, d1: black},
		"Black":        {a1: black, a4: black, a7: empty, d1: white},
		"Eraser":       {},
	} {
		r := boardtest.New(t, New, mill.Position{a4: white, a7: black})
		for _, object := range test.LaidOutObjects(r.Board.Tools()[0]) {
			if button, isButton := object.(*controls.Button); isButton && button.Text == label {
				test.Tap(button)
			}
		}
		for _, point := range []mill.Point{a1, a4, a7} {
			r.Click(boardtest.Left, at(point))
		}
		r.Click(boardtest.Right, at(d1))
		if r.Case.Puzzle != want {
			t.Errorf("%s: got %v, want %v", label, r.Case.Puzzle, want)
		}
	}
}

func TestTheComingPieceIsShownAndNamed(t *testing.T) {
	r := boardtest.New(t, New, mill.Position{})
	x, y := int(at(a1).X), int(at(a1).Y)
	before := r.Picture().At(x, y)
	r.Hover(at(a1))
	if r.Picture().At(x, y) == before || r.Edits != 0 {
		t.Errorf("the point looks the same, after %d edits", r.Edits)
	}
	if !strings.Contains(r.Advice, "click to place a white piece. Right-click to place a black piece") {
		t.Errorf("the advice is %q", r.Advice)
	}
}
