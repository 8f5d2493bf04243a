package slinkboard

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

type rig struct {
	*boardtest.Rig[model.Grid]
	*board
}

func newRig(t *testing.T, rows, cols int) rig {
	r := boardtest.New(t, New, model.NewGrid(rows, cols))
	return rig{r, r.Board.(*board)}
}

func (r rig) at(y, x int) paint.Point { return r.view().At(solvers.Spot{Row: y, Col: x}) }

func (r rig) input() string { return string(slink.Kind{}.AppendInput(nil, r.Case.Puzzle)) }

func TestEntering(t *testing.T) {
	r := newRig(t, 2, 3)
	r.Click(boardtest.Left, r.at(1, 3))
	r.choose(0)
	r.Click(boardtest.Left, r.at(1, 1))
	r.choose(4)
	r.Click(boardtest.Right, r.at(1, 3))
	r.Press(fyne.KeyRight)
	r.Type("32")
	r.Press(fyne.KeySpace)
	r.Type(" 91") // moves on to the next row, and ignores the 9 and the key's own character
	if want := "2 3\n4 0 3\n2 . 1\n"; r.input() != want {
		t.Fatalf("got\n%swant\n%s", r.input(), want)
	}
	r.Press(fyne.KeyBackspace)
	r.resize(solvers.Size{Rows: 3, Cols: 2})
	if want := "3 2\n4 0\n2 .\n. .\n"; r.input() != want {
		t.Errorf("resized, got\n%swant\n%s", r.input(), want)
	}
}

func TestEnterEndsARowOnce(t *testing.T) {
	for typed, want := range map[string]string{ // a slash is Enter, and < the left arrow
		"12/30/21/":  "1 2\n3 0\n2 1\n",
		"123021":     "1 2\n3 0\n2 1\n",
		"1/3/2":      "1 .\n3 .\n2 .\n",
		"12//3":      "1 2\n. .\n3 .\n",
		"1./3":       "1 .\n3 .\n. .\n",
		"1230214":    "1 2\n3 0\n2 1\n",
		"12/30/21/4": "1 2\n3 0\n2 1\n",
		"//2/4":      ". .\n. .\n2 .\n",
		"12</3":      "1 2\n. .\n3 .\n",
	} {
		r := newRig(t, 3, 2)
		for _, char := range typed {
			switch char {
			case '/':
				r.Press(fyne.KeyReturn)
			case '<':
				r.Press(fyne.KeyLeft)
			default:
				r.Press(fyne.KeyName(char))
				r.Type(string(char))
			}
		}
		if r.input() != "3 2\n"+want {
			t.Errorf("%s gave\n%swant\n%s", typed, r.input(), want)
		}
	}
}

func TestADeadEndIsMarked(t *testing.T) {
	r := newRig(t, 2, 2)
	r.SetMode(scene.Play)
	r.Click(boardtest.Left, r.at(0, 1))
	r.Click(boardtest.Right, r.at(1, 0))
	if faults := r.picture.Figure.Faults; len(faults) != 1 || faults[0] != (solvers.Spot{}) {
		t.Errorf("marked %v, want the corner", faults)
	}
}

func TestZoomPanAndFit(t *testing.T) {
	r := newRig(t, 100, 100)
	fitted, cell := r.view(), r.at(81, 121)
	for range 4 {
		r.Scroll(cell, 2)
	}
	if r.view().Cell < 5*fitted.Cell || r.at(81, 121).Distance(cell) > 0.5 {
		t.Fatalf("zooming moved the cell under the pointer from %v to %v", cell, r.at(81, 121))
	}
	r.Drag(desktop.MouseButtonTertiary, cell, cell.Add(paint.Pt(-60, 40)))
	if got := r.at(81, 121); got.Distance(cell.Add(paint.Pt(-60, 40))) > 0.5 || r.Edits > 0 {
		t.Fatalf("dragging took the cell from %v to %v, with %d edits", cell, got, r.Edits)
	}
	r.Click(boardtest.Left, r.at(81, 121))
	r.choose(0)
	if r.Case.Puzzle.At(40, 60) != 0 {
		t.Error("a click missed its cell")
	}
	r.Press(fyne.KeyHome)
	if r.at(1, 1).X < 0 || r.at(1, 1).Y < 0 {
		t.Error("the view did not follow the cursor")
	}
	r.Type("f")
	if r.view() != fitted {
		t.Errorf("fitted again the view is %v, want %v", r.view(), fitted)
	}
}

func TestPlaying(t *testing.T) {
	r := newRig(t, 1, 2)
	r.SetMode(scene.Play)
	for _, step := range []struct {
		what string
		do   func()
		want solvers.Marks // two edges along the top, three down, two along the bottom
	}{
		{"drag", func() { r.Drag(boardtest.Left, r.at(0, 0), r.at(0, 4), r.at(2, 4)) }, "1x2:--..-.."},
		{"right-drag", func() { r.Drag(boardtest.Right, r.at(1, -1), r.at(1, 3)) }, "1x2:--xx-.."},
		{"erase", func() { r.Drag(boardtest.Left, r.at(0, 2), r.at(0, 0), r.at(2, 0)) }, "1x2:.-xx-.."},
		{"click", func() { r.Click(boardtest.Left, r.at(1, 0)) }, "1x2:.--x-.."},
		{"right-click", func() { r.Click(boardtest.Right, r.at(1, 2)) }, "1x2:.--.-.."},
		{"keys", func() { r.Press(fyne.KeyDown); r.PressShifted(fyne.KeyRight) }, "1x2:.--.--."},
		{"control", func() {
			r.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyUp, Modifier: fyne.KeyModifierControl})
		}, "1x2:.--x--."},
	} {
		edits := r.Edits
		step.do()
		if r.Case.Marks != step.want || r.Edits != edits+1 {
			t.Fatalf("%s: %q in %d edits, want %q in one", step.what, r.Case.Marks, r.Edits-edits, step.want)
		}
	}
}

func TestMistakesAreMarkedUnlessSwitchedOff(t *testing.T) {
	r := newRig(t, 1, 3)
	r.Type("1")
	r.SetMode(scene.Play)
	r.Drag(boardtest.Left, r.at(0, 0), r.at(0, 2), r.at(2, 2), r.at(2, 0), r.at(0, 0))
	if faults := r.picture.Figure.Faults; len(faults) != 5 {
		t.Errorf("marked %v, want the number and the loop's four edges", faults)
	}
	r.Unaided = true
	r.SetMode(scene.Play)
	if len(r.picture.Figure.Faults) > 0 {
		t.Error("the marks did not go")
	}
}

func TestPainting(t *testing.T) {
	r := newRig(t, 2, 3)
	r.SetMode(scene.Paint)
	r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 5))
	row := r.Case
	r.Click(boardtest.Left, r.at(3, 3))
	if want := "2 3\n3 1 3\n2 3 2\n"; r.input() != want || r.Edits != 2 {
		t.Fatalf("got\n%sin %d edits, want\n%s", r.input(), r.Edits, want)
	}
	r.Edit(row) // as an undo would
	r.Press(fyne.KeyUp, fyne.KeyLeft, fyne.KeySpace)
	if want := "2 3\n1 3 3\n0 1 1\n"; r.input() != want {
		t.Errorf("got\n%swant\n%s", r.input(), want)
	}
}

func TestPaintingTwoPiecesIsExplained(t *testing.T) {
	r := newRig(t, 1, 3)
	r.SetMode(scene.Paint)
	for i, cell := range []struct {
		x       int
		tangled bool
	}{{1, false}, {5, true}, {3, false}} {
		r.Click(boardtest.Left, r.at(1, cell.x))
		if strings.Contains(r.Advice, "not one loop") != cell.tangled {
			t.Errorf("after click %d the advice is %q", i+1, r.Advice)
		}
	}
}
