package scan_test

import (
	"context"
	"image"
	"net/url"
	"runtime"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

func TestPastingAPictureOrItsFile(t *testing.T) {
	r := desktest.New(t)
	_, file := pictured(r)
	path := r.Put("my grid.png", file)
	copies := []struct{ text, other string }{{other: file}, {other: path}, {text: `"` + path + `"`}}
	if runtime.GOOS != "windows" {
		address := url.URL{Scheme: "file", Path: path}
		copies = append(copies, struct{ text, other string }{other: address.String() + "\r\n"})
	}
	for _, copied := range copies {
		r.CopiedOther = []byte(copied.other)
		r.PasteText(copied.text)
		r.Sees("As read: 6 x 6, one solution.")
		r.Tap("Cancel")
	}
}

func TestPastingNothingOrADamagedPicture(t *testing.T) {
	r := desktest.New(t)
	r.PasteText("")
	r.Sees("neither text nor a picture")
	r.Tap("OK")
	r.CopiedOther = []byte(blankPicture(t)[:40])
	r.PasteText("")
	r.Sees("picture is damaged")
}

// A pageReader finds two grids with a line each, and warns of the second.
type pageReader struct{ slink.Kind }

var topEdge, leftEdge = solvers.Spot{Col: 1}, solvers.Spot{Row: 1}

func (pageReader) ReadPicture(_ context.Context, picture image.Image) ([]solvers.Reading[slink.Grid], error) {
	var readings []solvers.Reading[slink.Grid]
	for _, grid := range []slink.Grid{model.GridOfChars(1, 1, "4"), model.GridOfChars(1, 2, "33")} {
		readings = append(readings, solvers.Reading[slink.Grid]{
			Puzzle: grid, Marks: model.NewDrawing(grid).With(model.Line, topEdge).Marks(),
			Frame: solvers.Frame{Size: grid.Size()}, Straightened: picture,
		})
	}
	readings[1].Warning = words.Text("It is cut off.")
	return readings, nil
}

func TestChoosingAGridAndCorrectingItsMarks(t *testing.T) {
	r := desktest.NewWith(t, t.TempDir(), pageReader{})
	r.PasteText("1 3\n3 . .\n")
	r.OpenText("page.png", blankPicture(t))
	r.Sees("Grid 1 of 2")
	r.Tap("Clear the lines")
	r.Tap("Next grid")
	r.Sees("As read: 1 x 2, one solution.")
	if !r.Says("It is cut off.") || r.Top().Card.Tone != ui.Doubtful {
		t.Errorf("the verdict is %v", r.Top().Card)
	}
	r.Top().Scan.Correct(0, 0) // a correction does not bring back what is cut off
	r.Sees("As read")
	r.Sees("It is cut off.")
	const three = 4
	r.Top().Scan.Correct(0, three)
	r.Top().Scan.CorrectEdge(leftEdge, solvers.CrossedEdge)
	r.Tap("Next grid")
	if edges := r.Top().Scan.MarkedEdges(); len(edges) > 0 {
		t.Errorf("the cleared grid has %v", edges)
	}
	r.Tap("Next grid")
	r.Tap("Play the puzzle")
	r.Sees("In no file")
	if drawing := r.Drawing(); drawing.At(topEdge) != model.Line || drawing.At(leftEdge) != model.Cross {
		t.Errorf("the marks are %s", drawing.Marks())
	}
	r.Tap("Hint")
	r.Sees("You crossed this edge out")
}

// A cutOffReader finds a grid that runs off the picture, and has no solution as read.
type cutOffReader struct{ slink.Kind }

func (cutOffReader) ReadPicture(_ context.Context, picture image.Image) ([]solvers.Reading[slink.Grid], error) {
	grid, warning := model.GridOfChars(1, 2, "03"), words.Text("It is cut off.")
	return []solvers.Reading[slink.Grid]{{
		Puzzle: grid, Frame: solvers.Frame{Size: grid.Size()}, Straightened: picture,
		Warning: warning, FrameWarning: warning,
	}}, nil
}

func TestAGridThatIsCutOffStaysInDoubtWithOneSolution(t *testing.T) {
	r := desktest.NewWith(t, t.TempDir(), cutOffReader{})
	r.OpenText("cut.png", blankPicture(t))
	r.Sees("no solution")
	const three = 4
	r.Top().Scan.Correct(0, three)
	r.Sees("As read: 1 x 2, one solution.")
	if !r.Says("It is cut off.") || r.Top().Card.Tone != ui.Doubtful {
		t.Errorf("the verdict is %v", r.Top().Card)
	}
}
