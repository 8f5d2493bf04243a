package hexboard

import (
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/boardtest"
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
