package hexboard

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

var threeTiles = hexagon.Set{{1, 2, 3, 4, 5, 6}, {7, 7, 7, 7, 7, 8}, {9, 0, 0, 0, 0, 0}}

func TestEachTrayGestureIsOneEdit(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	clipper := r.Board.(scene.Clipper)
	var clipboard string
	for i, step := range []struct {
		what string
		do   func()
		want string // tiles A to C
	}{
		{"Space", func() { r.Press(fyne.KeySpace) }, "612345 777778 900000"},
		{"Shift+Space", func() { r.PressShifted(fyne.KeySpace) }, "123456 777778 900000"},
		{"right-click", func() { r.Click(boardtest.Right, side(1, 5)) }, "123456 777787 900000"},
		{"typing over the turned digit", func() { r.Type("1") }, "123456 777717 900000"},
		{"turn by menu", func() { r.Choose("Turn clockwise") }, "123456 777771 900000"},
		{"turn back by menu", func() { r.Choose("Turn anticlockwise") }, "123456 777717 900000"},
		{"drag", func() { r.Drag(boardtest.Left, side(0, 0), side(1, 0), side(2, 3)) }, "900000 777717 123456"},
		{"Shift+Left", func() { r.PressShifted(fyne.KeyLeft) }, "900000 123456 777717"},
		{"swap by menu", func() { r.Choose("Swap tile B with", "Tile A") }, "123456 900000 777717"},
		{"cut", func() { clipboard = clipper.Cut() }, "?????? 900000 777717"},
		{"paste", func() { r.Press(fyne.KeyDown); clipper.Paste(clipboard) }, "?????? 123456 777717"},
		{"paste from a spreadsheet", func() { clipper.Paste("0\t1\t2\t3\t4\t?\r\n") }, "?????? 01234? 777717"},
	} {
		step.do()
		set := r.Case.Puzzle
		got := set[0].String() + " " + set[1].String() + " " + set[2].String()
		if got != step.want || r.Edits != i+1 || r.Mode != scene.Enter {
			t.Fatalf("%s: %s after %d edits in mode %d, want %s after %d in Enter", step.what, got, r.Edits, r.Mode, step.want, i+1)
		}
	}
}

func TestPlacedTilesShowTheSameAfterTurnsAndSwaps(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	r.Case.Marks = "A2..B0......C5"
	r.SetMode(scene.Enter)
	want := r.Case.Puzzle.Faces(r.Case.Marks)
	random := rand.New(rand.NewPCG(1, 2))
	anyTile := func() paint.Point { return side(random.IntN(hexagon.Tiles), 0) }
	for range 20 {
		r.Click(boardtest.Right, anyTile())
		r.Drag(boardtest.Left, anyTile(), anyTile())
		got := r.Case.Puzzle.Faces(r.Case.Marks)
		for _, peg := range []int{0, 2, 6} {
			if got[peg] != want[peg] {
				t.Fatalf("peg %d shows %v, want %v", peg, got[peg], want[peg])
			}
		}
	}
}

// Dropping a trial goes back to its start, so that must follow the tiles as the marks do.
func TestTrialsFollowTheTray(t *testing.T) {
	const marks = "A2..B0......C5"
	r := boardtest.New(t, New, threeTiles)
	r.Case.Marks = marks
	r.Case.Trials = solvers.TrialsOf("", marks)
	r.SetMode(scene.Enter)
	for _, step := range []struct {
		what string
		do   func()
		want solvers.Marks
	}{
		{"turn", func() { r.Choose("Turn clockwise") }, "A1..B0......C5"},
		{"swap", func() { r.Choose("Swap tile A with", "Tile D") }, "D1..B0......C5"},
		{"paste", func() { r.Board.(scene.Clipper).Paste("111111") }, "....B0......C5"},
	} {
		step.do()
		if r.Case.Marks != step.want || r.Case.Trials != solvers.TrialsOf("", step.want) {
			t.Fatalf("%s: the marks are %q and the trials %q, want %q for both", step.what, r.Case.Marks, r.Case.Trials, step.want)
		}
	}
}

func TestAReplacedTileLeavesItsPeg(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	r.Case.Marks = "A2B0.........."
	r.SetMode(scene.Enter)
	clipper := r.Board.(scene.Clipper)
	if !clipper.Paste(clipper.Copy()) || r.Edits != 0 {
		t.Errorf("pasting a tile on itself made %d edits", r.Edits)
	}
	clipper.Paste("111111")
	if r.Case.Marks != "..B0.........." {
		t.Errorf("the marks are %q", r.Case.Marks)
	}
}

func TestOnlyOneTileIsPasted(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	for _, text := range []string{"", "12345", "1234567", "12345x", "123456\n123456", "123456\n*", "https://puzz.link/p?slither/2/2/cc"} {
		if r.Board.(scene.Clipper).Paste(text) || r.Edits != 0 {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestPlayLeavesTheTrayAlone(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	r.SetMode(scene.Play)
	r.Drag(boardtest.Left, side(0, 0), side(1, 0))
	r.Click(boardtest.Right, side(0, 0))
	clipper := r.Board.(scene.Clipper)
	if r.Choose("Turn clockwise") || clipper.HasSelection() || clipper.Paste("111111") || r.Edits != 0 {
		t.Errorf("Play offers to edit the tray, which is now %v", r.Case.Puzzle)
	}
}

func TestATileDroppedOnNothingStays(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	r.Drag(boardtest.Left, side(0, 0), paint.Pt(-50, -50))
	if r.Edits != 0 || r.Mode != scene.Enter {
		t.Errorf("%d edits, in mode %d", r.Edits, r.Mode)
	}
}

func TestCommandsAreRefreshedWhenTheCursorChangesTile(t *testing.T) {
	r := boardtest.New(t, New, threeTiles)
	r.Press(fyne.KeyRight, fyne.KeyDown)
	r.Click(boardtest.Left, side(4, 0))
	if r.Refreshes != 2 {
		t.Errorf("%d refreshes, want 2", r.Refreshes)
	}
}
