package scan_test

import (
	"context"
	"image"
	"image/png"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/slink/slinkpaint"
)

// pictured returns a published-looking grid, and a PNG file of it.
func pictured(r *desktest.Rig) (slink.Grid, string) {
	r.Choose("View", "Slink")
	r.Choose("Puzzle", "Examples", "Easy, 6 x 6")
	grid := r.Slink.State.Doc.Current().Puzzle
	r.Choose("Edit", "Undo")
	r.Choose("View", "Mill")
	file, err := render.Of(slinkpaint.Painter{}, "", grid, solvers.Figure{}).PNG(render.Fonts())
	if err != nil {
		r.Fatal(err)
	}
	return grid, string(file)
}

func TestAPictureIsReviewedCorrectedAndAdded(t *testing.T) {
	r := desktest.New(t)
	grid, file := pictured(r)
	before := r.Slink.State.Doc.Current()
	r.OpenText("no-extension", file)
	r.Sees("As read: 6 x 6, one solution.")
	if tone := r.Top().Card.Tone; tone != ui.Good {
		t.Errorf("one solution has the tone %v", tone)
	}
	sheet := r.Top().Scan
	const four = 5
	read, _ := sheet.Cell(0)
	sheet.Correct(0, four)
	r.Sees("As read: 6 x 6, no solution.")
	if tone := r.Top().Card.Tone; tone != ui.Bad {
		t.Errorf("no solution has the tone %v", tone)
	}
	sheet.Correct(0, read)
	if r.Slink.State.Doc.Current() != before {
		t.Fatal("the review changed the open file")
	}
	r.Tap("Play the puzzle")
	if r.Slink.State.Doc.Current().Puzzle != grid || !r.Slink.State.IsPlaying() || !r.Slink.State.IsInFront() {
		t.Errorf("the tab holds %v", r.Slink.State.Doc.Current())
	}
	r.Tap("Back to my file")
	if r.Slink.State.Doc.Current() != before {
		t.Error("the picture changed the open file")
	}
}

func blankPicture(t *testing.T) string {
	var blank strings.Builder
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 90, 90))); err != nil {
		t.Fatal(err)
	}
	return blank.String()
}

func TestPlacingTheCornersByHand(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("blank.png", blankPicture(t))
	r.Sees("No grid was found")
	*r.Top().Field("Rows").Text = "none"
	r.Tap("Read the grid")
	r.Sees("Rows must be a number")
	*r.Top().Field("Rows").Text = "2"
	r.Tap("Read the grid")
	r.Sees("As read: 2 x 7, several.")
	r.Tap("Cancel")
	if r.IsBlocked() || r.Slink.State.Doc.CanUndo() {
		t.Error("cancelling left a dialog, or changed the file")
	}
}

func TestAPictureAmongOtherFiles(t *testing.T) {
	r := desktest.New(t)
	_, file := pictured(r)
	r.Open(r.Put("grid.png", file), r.Put("nuts.in", desktest.Nuts))
	r.Sees("As read: 6 x 6")
	r.Tap("Cancel")
	r.Sees("Opened nuts.in")
}

func TestFilesOfOtherPuzzlesBesideAList(t *testing.T) {
	r := desktest.New(t)
	_, file := pictured(r)
	r.Open(r.Put("a.in", desktest.NoPieces), r.Put("b.in", desktest.OnePiece), r.Put("grid.png", file),
		r.Put("nuts.in", strings.Replace(desktest.Nuts, "162453", "16245", 1)), r.Put("with fours.txt", "44244\n14243\n"))
	r.Sees("1 file did not open")
	r.Sees("nuts.in: line 4: tile D has 5 digits")
	r.Tap("OK")
	r.Sees("As read: 6 x 6")
	r.Tap("Cancel")
	r.Sees("4 seems to stand for a blank")
	r.Lists("a.in", "b.in")
}

// A stalledReader reads no frame until it is cancelled.
type stalledReader struct{ slink.Kind }

func (stalledReader) ReadFrame(ctx context.Context, _ image.Image, _ solvers.Frame) (solvers.Reading[slink.Grid], error) {
	<-ctx.Done()
	return solvers.Reading[slink.Grid]{}, ctx.Err()
}

func TestCancellingTheReadingKeepsTheCorners(t *testing.T) {
	r := desktest.NewWith(t, t.TempDir(), stalledReader{})
	r.Open(r.Put("blank.png", blankPicture(t)))
	r.Sees("No grid was found")
	*r.Top().Field("Rows").Text = "2"
	r.Press("Read the grid")
	r.Press("Cancel")
	r.Sees("Place the corners")
	if rows := *r.Top().Field("Rows").Text; rows != "2" {
		t.Errorf("the form has %s rows", rows)
	}
}
