package slinkboard

import (
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/paint"
)

type rig struct {
	*boardtest.Rig[slink.Grid]
	*board
}

func newRig(t *testing.T, rows, cols int) rig {
	r := boardtest.New(t, New, slink.NewGrid(rows, cols))
	return rig{r, r.Board.(*board)}
}

func (r rig) at(y, x int) paint.Point { return r.view().At(solvers.Spot{Row: y, Col: x}) }

func (r rig) input() string { return string(slink.Kind{}.AppendInput(nil, r.Case.Puzzle)) }

func TestEntering(t *testing.T) {
	r := newRig(t, 2, 3)
	r.Click(boardtest.Right, r.at(1, 1))
	r.Click(boardtest.Left, r.at(1, 3))
	r.Press(fyne.KeyRight)
	r.Type("32 91") // moves on to the next row, and ignores the 9
	if want := "2 3\n4 0 3\n2 . 1\n"; r.input() != want {
		t.Fatalf("got\n%swant\n%s", r.input(), want)
	}
	r.Press(fyne.KeyBackspace)
	r.editGrid(r.grid().Resized(3, 2))
	if want := "3 2\n4 0\n2 .\n. .\n"; r.input() != want {
		t.Errorf("resized, got\n%swant\n%s", r.input(), want)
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
	r.Drag(boardtest.Left, cell, cell.Add(paint.Pt(-60, 40)))
	if got := r.at(81, 121); got.Distance(cell.Add(paint.Pt(-60, 40))) > 0.5 || r.Edits > 0 {
		t.Fatalf("dragging took the cell from %v to %v, with %d edits", cell, got, r.Edits)
	}
	if r.Click(boardtest.Left, r.at(81, 121)); r.Case.Puzzle.At(40, 60) != 0 {
		t.Error("a click missed its cell")
	}
	if r.Press(fyne.KeyHome); r.at(1, 1).X < 0 || r.at(1, 1).Y < 0 {
		t.Error("the view did not follow the cursor")
	}
	if r.Type("f"); r.view() != fitted {
		t.Errorf("fitted again the view is %v, want %v", r.view(), fitted)
	}
}
