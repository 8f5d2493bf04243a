package slinkboard

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/scene"
)

func (r rig) expect(t *testing.T, numbers, advice string) {
	t.Helper()
	if r.numbers() != numbers || !strings.Contains(r.Advice, advice) {
		t.Errorf("got %s and %q, want %s and %q", r.numbers(), r.Advice, numbers, advice)
	}
}

func TestAStrayClickChangesNothing(t *testing.T) {
	for name, before := range map[string]func(r rig){
		"at first":                     func(rig) {},
		"with a brush but no number":   func(r rig) { r.choose(brushKey) },
		"after putting the brush away": func(r rig) { r.choose(brushKey, 3, brushKey) },
		"after Escape":                 func(r rig) { r.choose(brushKey, 3); r.Press(fyne.KeyEscape) },
		"in another case":              func(r rig) { r.choose(brushKey, 3); r.Visit++; r.Present(r.Scene) },
	} {
		r := filledRig(t)
		before(r)
		r.Click(boardtest.Left, r.at(1, 1))
		r.Drag(boardtest.Left, r.at(3, 3), r.at(5, 5))
		if r.Edits > 0 {
			t.Errorf("%s: the grid became %s", name, r.numbers())
		}
	}
}

func TestThePadStopsAtTheLastCell(t *testing.T) {
	r := newRig(t, 2, 2)
	r.choose(1, blankKey, 2)
	beforeLast := r.Case
	r.choose(3, 0)
	r.expect(t, "1./23/", "last cell")
	r.Edit(beforeLast) // as an undo would
	r.choose(0, 1)
	r.expect(t, "1./20/", "last cell")
	r.Click(boardtest.Left, r.at(3, 3))
	r.choose(2)
	r.expect(t, "1./22/", "last cell")
	r.Press(fyne.KeyBackspace, fyne.KeyBackspace)
	r.expect(t, "1./../", "Click to write 2")
}

func TestBackspaceStopsAtTheFirstCell(t *testing.T) {
	r := filledRig(t)
	r.Press(fyne.KeyBackspace, fyne.KeyBackspace)
	r.expect(t, ".12/34./221/", "Click a cell")
}

func TestEachKeyOfThePadExplainsItself(t *testing.T) {
	r := newRig(t, 2, 2)
	seen := map[string]bool{r.Advice: true}
	for range 2 { // without the brush, and with it
		for key := zeroKey; key <= brushKey; key++ {
			r.Hover(r.pad().keyCentre(key))
			if seen[r.Advice] {
				t.Errorf("key %d repeats %q", key, r.Advice)
			}
			seen[r.Advice] = true
		}
		r.choose(brushKey)
	}
}

func TestTakingASuggestion(t *testing.T) {
	r := filledRig(t)
	r.Figure.Suggestion = solvers.Suggestion{At: model.CellSpot(0, 2), Number: 3}
	r.Present(r.Scene)
	bubble, _ := r.board.numbers.bubble()
	r.Click(boardtest.Left, r.at(1, 5))
	r.Click(boardtest.Right, bubble.centre)
	r.expect(t, "012/34./221/", "change this number to 3")

	r.ReadOnly = true
	r.Present(r.Scene)
	r.Click(boardtest.Left, bubble.centre)
	r.ReadOnly = false
	r.SetMode(scene.Play)
	r.Click(boardtest.Left, bubble.centre)
	r.SetMode(scene.Enter)
	r.expect(t, "012/34./221/", "Click a cell")

	r.Click(boardtest.Left, bubble.centre)
	if want := "013/34./221/"; r.numbers() != want {
		t.Errorf("got %s, want %s", r.numbers(), want)
	}
}

func TestInsertDropsNoNumber(t *testing.T) {
	r := filledRig(t)
	r.Press(fyne.KeyInsert)
	r.expect(t, "012/34./221/", "off the end of row 1")
	r.Drag(boardtest.Left, r.at(3, 1), r.at(5, 1))
	r.named("Insert cells, shifting right").Run()
	r.Hover(r.at(1, 1))
	r.expect(t, "012/34./221/", "off the end of row 3")
	r.Click(boardtest.Left, r.at(3, 1))
	r.named("Insert cells, shifting right").Run()
	r.expect(t, "012/.34/221/", "Click a cell")
}

func TestShrinkingSaysWhatItCutsOff(t *testing.T) {
	r := filledRig(t)
	before, smaller := r.Case, solvers.Size{Rows: 2, Cols: 2}
	if got := r.sizeWarning(smaller).String(); got != "This cuts off 4 numbers." {
		t.Errorf("the warning is %q", got)
	}
	r.resize(smaller)
	r.expect(t, "01/34/", "4 numbers were cut off")
	r.Edit(before) // as an undo would
	r.resize(solvers.Size{Rows: 3, Cols: 4})
	r.expect(t, "012./34../221./", "Click a cell")
}

func TestTheSelectionTurnsWithItsNumbers(t *testing.T) {
	for _, label := range []string{"Turn clockwise", "Turn anticlockwise", "Mirror left to right", "Mirror top to bottom"} {
		r := newRig(t, 3, 5)
		r.Type("00000" + "00000" + "00012")
		r.Drag(boardtest.Left, r.at(5, 7), r.at(5, 9))
		r.named(label).Run()
		atCursor := r.grid().At(r.board.numbers.cell())
		r.Press(fyne.KeyDelete)
		if atCursor != 2 || strings.ContainsAny(r.numbers(), "12") || r.grid().NumberCount() != 13 {
			t.Errorf("%s: the cursor was on %d, and clearing the selection left %s", label, atCursor, r.numbers())
		}
	}
}
