package slinkboard

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/resources/theme"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/boardtest"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
)

func newAidedRig(t *testing.T, rows, cols int, aids scene.Aids) rig {
	r := newRig(t, rows, cols)
	r.Rig.Aids = aids
	r.SetMode(scene.Play)
	return r
}

func (r rig) wantMarks(t *testing.T, want solvers.Marks, edits int) {
	t.Helper()
	if r.Case.Marks != want || r.Edits != edits {
		t.Fatalf("%q in %d edits, want %q in %d", r.Case.Marks, r.Edits, want, edits)
	}
}

func TestALineFollowsItsOnlyWayOn(t *testing.T) {
	r := newAidedRig(t, 1, 3, followLines)
	r.Click(boardtest.Left, r.at(1, 0))
	r.wantMarks(t, "1x3:-..-...-..", 1)
	r.Click(boardtest.Left, r.at(1, 0))
	r.wantMarks(t, "1x3:-......-..", 2)

	r = newAidedRig(t, 1, 3, followLines)
	r.Click(boardtest.Right, r.at(1, 2))
	r.PressShifted(fyne.KeyRight)
	r.wantMarks(t, "1x3:--.-x..--.", 2)
	r.PressShifted(fyne.KeyDown) // the cursor has come along
	r.wantMarks(t, "1x3:--.-x-.--.", 3)
	if !r.picture.Won {
		t.Error("the finished loop is not shown as won")
	}
}

func TestAStretchKeepsItsColour(t *testing.T) {
	r := newAidedRig(t, 3, 4, colourStretches)
	colour := func(y, x int) int { return r.picture.Stretch(solvers.Spot{Row: y, Col: x}) }
	r.Click(boardtest.Left, r.at(0, 1))
	r.Drag(boardtest.Left, r.at(4, 0), r.at(4, 6))
	short, long := colour(0, 1), colour(4, 1)
	r.Drag(boardtest.Left, r.at(4, 6), r.at(0, 6))
	if short == long || colour(1, 6) != long || colour(0, 1) != short {
		t.Fatal("growing changed the colours")
	}
	r.Drag(boardtest.Left, r.at(0, 2), r.at(0, 6))
	if colour(0, 1) != long {
		t.Fatal("joining did not keep the longer one's colour")
	}
	r.Click(boardtest.Left, r.at(0, 3))
	if colour(4, 1) != long || colour(0, 1) == long {
		t.Error("parting did not leave the colour to the longer one")
	}
}

func TestPointingShowsBothEnds(t *testing.T) {
	r := newAidedRig(t, 2, 2, showEnds)
	r.Drag(boardtest.Left, r.at(0, 0), r.at(0, 4), r.at(2, 4))
	ends := func() []solvers.Spot { return r.tool().(*lineTool).pointedAt().Ends }
	want := []solvers.Spot{{}, {Row: 2, Col: 4}}
	r.Hover(r.at(0, 3))
	if !slices.Equal(ends(), want) {
		t.Errorf("the pointer shows %v", ends())
	}
	r.Hover(r.at(4, 1))
	if len(ends()) > 0 {
		t.Errorf("off the line it shows %v", ends())
	}
	r.Press(fyne.KeyRight)
	if !slices.Equal(ends(), want) {
		t.Errorf("the cursor shows %v", ends())
	}
}

func TestMarkingCells(t *testing.T) {
	r := newAidedRig(t, 1, 3, 0)
	r.Type("i")
	r.wantMarks(t, "", 0)

	r = newAidedRig(t, 1, 3, markSides)
	r.Drag(boardtest.Left, r.at(1, 1), r.at(1, 5))
	r.wantMarks(t, "1x3:..........:iii", 1)
	r.Click(boardtest.Right, r.at(1, 5))
	r.Type("i")
	r.Click(boardtest.Left, r.at(0, 1))
	r.wantMarks(t, "1x3:-.........:.io", 4)
	r.Press(fyne.KeyRight)
	r.Type("O")
	r.wantMarks(t, "1x3:-.........:.oo", 5)
}

func TestEditsKeepTrialsAndDesign(t *testing.T) {
	r := newAidedRig(t, 1, 2, 0)
	r.Case.Marks = "1x2:-......:i."
	r.Case.Trials = solvers.TrialsOf("", "1x2:-......")
	r.Case.Design.Solution = "1x2:-x--x-x"
	want := r.Case
	r.SetMode(scene.Play)
	r.Click(boardtest.Left, r.at(1, 0))
	r.SetMode(scene.Enter)
	r.Type("3")
	if r.Case.Trials != want.Trials || r.Case.Design != want.Design || r.Edits != 2 {
		t.Fatalf("the case became %+v", r.Case)
	}
	want.Marks = "1x2:.-.....:.i"
	want.Trials = solvers.TrialsOf("", "1x2:.-.....")
	want.Design.Solution = "1x2:x-x--x-"
	if got := gridedit.Mirrored(gridedit.Mirrored(want)); got != want {
		t.Errorf("mirrored twice it is %+v", got)
	}
	if got := gridedit.Mirrored(want); got.Marks != "1x2:-......:i." || got.Trials != r.Case.Trials || got.Design != r.Case.Design {
		t.Errorf("mirrored it is %+v", got)
	}
}

// BenchmarkAMove presents and draws a 100x100 full of short lines.
func BenchmarkAMove(b *testing.B) {
	grid := model.GridFrom(100, 100, func(row, col int) model.Clue { return model.Clue((row + col) % 4) })
	drawing := model.DrawingFrom(grid, func(edge solvers.Spot) model.Mark {
		return [...]model.Mark{model.Line, model.Cross, model.Undecided}[(edge.Row+edge.Col/2)%3]
	})
	for name, aids := range map[string]scene.Aids{"plain": 0, "aided": ^scene.Aids(0)} {
		b.Run(name, func(b *testing.B) {
			r := boardtest.New(b, New, grid)
			r.Aids, r.Mode, r.Unaided = aids, scene.Play, true
			r.Board.Resize(fyne.NewSquareSize(1000))
			raster := paint.NewRaster(theme.Fonts())
			for i := 0; b.Loop(); i++ {
				r.Case.Marks = drawing.With(model.Line, solvers.Spot{Row: 2 * (i % 100), Col: 3}).Marks()
				r.Board.Present(r.Scene)
				raster.Start(1000, 1000, 1, paint.Light().Paper)
				r.Board.(*board).draw(raster, paint.Pt(1000, 1000), paint.Light())
			}
		})
	}
}

func TestAWideGridUsesTheRoomAboveTheZoomButtons(t *testing.T) {
	r := newAidedRig(t, 10, 36, 0)
	if left, right := r.at(0, 0).X, r.at(0, 72).X; left >= margin.X || right <= boardtest.Size.X-margin.X || right >= boardtest.Size.X {
		t.Errorf("the grid runs from %v to %v", left, right)
	}
}
