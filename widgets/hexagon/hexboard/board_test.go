package hexboard

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

var places = layOut(boardtest.Size)

func side(tile, side int) paint.Point {
	hex := places.tray(tile)
	return hex.Centre.Toward(float64(side)/hexagon.Sides, hex.Radius*0.6)
}

func peg(peg int) paint.Point { return places.pegs.Hex(peg).Centre }

func TestEntering(t *testing.T) {
	r := boardtest.New(t, New, hexagon.Set{})
	r.Click(boardtest.Left, side(1, 4))
	r.Type("1x23") // runs on to the next tile
	seven, _ := places.padKey(7)
	r.Click(boardtest.Left, seven)
	r.Type("5")
	r.Press(fyne.KeyBackspace)
	r.Scroll(side(6, 0), -1)
	r.Scroll(side(6, 1), 0.5)
	r.Scroll(side(6, 1), 0.5)
	want := hexagon.Set{1: {4: 1, 5: 2}, 2: {3, 7, hexagon.Unset}, 6: {9, 1}}
	if r.Case.Puzzle != want {
		t.Errorf("got %v, want %v", r.Case.Puzzle, want)
	}
}

func TestPlaying(t *testing.T) {
	r := boardtest.New(t, New, hexagon.Set{{1, 2, 3, 4, 5, 6}})
	for _, step := range []struct {
		what string
		do   func()
		want solvers.Marks
	}{
		{"drag from the tray", func() { r.Drag(boardtest.Left, side(0, 0), peg(0)) }, "A0............"},
		{"drag another", func() { r.Drag(boardtest.Left, side(2, 0), peg(1)) }, "A0C0.........."},
		{"click", func() { r.Click(boardtest.Left, peg(0)) }, "A1C0.........."},
		{"right-click", func() { r.Click(boardtest.Right, peg(1)) }, "A1C5.........."},
		{"scroll", func() { r.Scroll(peg(0), -1) }, "A2C5.........."},
		{"swap", func() { r.Drag(boardtest.Left, peg(0), peg(1)) }, "C5A2.........."},
		{"drop on a tile", func() { r.Drag(boardtest.Left, side(3, 0), peg(0)) }, "D0A2.........."},
		{"drag off", func() { r.Drag(boardtest.Left, peg(1), side(0, 0)) }, "D0............"},
		{"keys", func() { r.Press(fyne.KeyDown); r.Type("g"); r.PressShifted(fyne.KeySpace) }, "D0......G5...."},
		{"delete", func() { r.Press(fyne.KeyDelete) }, "D0............"},
	} {
		step.do()
		if r.Case.Marks != step.want || r.Mode != scene.Play {
			t.Fatalf("%s: marks %q in mode %d, want %q in Play", step.what, r.Case.Marks, r.Mode, step.want)
		}
	}
}

func TestEntryStopsAtBothEnds(t *testing.T) {
	r := boardtest.New(t, New, hexagon.Set{})
	r.Press(fyne.KeyBackspace)
	if r.Edits != 0 {
		t.Fatalf("Backspace on the first side gave %v", r.Case.Puzzle)
	}
	r.Type(strings.Repeat("123456", hexagon.Tiles))
	want := r.Case.Puzzle
	r.Type("9")
	if r.Case.Puzzle != want || !strings.Contains(r.Advice, "last side") {
		t.Fatalf("a 43rd digit gave %v and the advice %q", r.Case.Puzzle, r.Advice)
	}
	for _, step := range []struct {
		do   func()
		want hexagon.Digit
	}{
		{func() { r.Press(fyne.KeyBackspace) }, hexagon.Unset},
		{func() { r.Type("78") }, 7},
		{func() { r.Press(fyne.KeyLeft); r.Type("2") }, 2},
	} {
		step.do()
		want[6][5] = step.want
		if r.Case.Puzzle != want {
			t.Fatalf("got %v, want %v", r.Case.Puzzle, want)
		}
	}
}

// withSolution shows tile C, turned by two sixths, on peg 1.
func withSolution(t *testing.T) *boardtest.Rig[hexagon.Set] {
	r := boardtest.New(t, New, threeTiles)
	r.Figure.Marks = "A0C2B0D0E0F0G0"
	r.Board.Present(r.Scene)
	return r
}

func topPegBottom() paint.Point {
	const side = 3
	hex := places.pegs.Hex(1)
	return hex.Centre.Toward(side/float64(hexagon.Sides), hex.Radius*0.6)
}

func TestADragChangesNothingBeforeTheDrop(t *testing.T) {
	r := withSolution(t)
	b := r.Board.(*board)
	follow := b.drag(stage.Press{At: side(1, 0)})
	follow(peg(3), false)
	if r.Mode != scene.Enter || r.Edits != 0 || b.figure().Marks != "" {
		t.Errorf("over the pegs: mode %d, %d edits, and they show %q", r.Mode, r.Edits, b.figure().Marks)
	}
	follow(peg(3), true)
	if r.Mode != scene.Play || r.Case.Marks != "......B0......" {
		t.Errorf("after the drop: mode %d and marks %q", r.Mode, r.Case.Marks)
	}
}

func TestClickingATileAndThenAPeg(t *testing.T) {
	hub := places.tray(1).Centre
	for _, try := range []struct {
		what   string
		shown  solvers.Marks
		mode   scene.Mode
		clicks []paint.Point
		want   solvers.Marks
	}{
		{"its hub", "A0", scene.Enter, []paint.Point{hub}, "......B0......"},
		{"a side", "A0", scene.Enter, []paint.Point{side(1, 2)}, ""},
		{"a side, with empty pegs", "", scene.Enter, []paint.Point{side(1, 2)}, "......B0......"},
		{"a side, in Play", "", scene.Play, []paint.Point{side(1, 2)}, "......B0......"},
		{"its hub twice", "A0", scene.Enter, []paint.Point{hub, hub}, ""},
		{"its hub and nothing", "A0", scene.Enter, []paint.Point{hub, {}}, ""},
	} {
		r := boardtest.New(t, New, threeTiles)
		r.Figure.Marks = try.shown
		r.SetMode(try.mode)
		for _, at := range append(try.clicks, peg(3)) {
			r.Click(boardtest.Left, at)
		}
		if r.Case.Marks != try.want || (r.Mode == scene.Play) != (try.want != "") {
			t.Errorf("%s: marks %q in mode %d, want %q", try.what, r.Case.Marks, r.Mode, try.want)
		}
	}
}

func TestPointingLightsTheSameSideInBothPlaces(t *testing.T) {
	r := withSolution(t)
	plain := r.Picture()
	r.Hover(side(2, 1))
	fromTray := r.Picture()
	r.Hover(topPegBottom())
	if reflect.DeepEqual(fromTray, plain) || !reflect.DeepEqual(fromTray, r.Picture()) {
		t.Error("the side is not lit alike from the tray and from the peg")
	}
}

func TestCorrectingASideOnItsPeg(t *testing.T) {
	r := withSolution(t)
	r.Click(boardtest.Left, topPegBottom())
	r.Type("4")
	r.Scroll(topPegBottom(), 1)
	r.Figure.Marks = "C0A0B0D0E0F0G0" // the new digit has another nearest miss
	r.Board.Present(r.Scene)
	r.Scroll(topPegBottom(), 1)
	want := threeTiles
	want[2][1] = 6
	if r.Case.Puzzle != want {
		t.Errorf("got %v, want %v", r.Case.Puzzle, want)
	}
	r.Hover(side(0, 0))
	if got := r.Board.(*board).figure().Marks; got != r.Figure.Marks {
		t.Errorf("after the pointer has left, the pegs show %q", got)
	}
}

func TestATileDroppedOnAPegDoesNotEndEntry(t *testing.T) {
	draft := threeTiles
	draft[6][5] = hexagon.Unset
	r := boardtest.New(t, New, draft)
	r.Board.(*board).drag(stage.Press{At: side(1, 0)})(peg(3), true)
	if r.Mode != scene.Enter || r.Edits != 0 {
		t.Errorf("mode %d, %d edits", r.Mode, r.Edits)
	}
}
