package desk_test

import (
	"context"
	"image"
	"image/png"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/tasks/review"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/slink/slinkpaint"
)

// pictured returns a published-looking grid, and a PNG file of it.
func pictured(r *rig) (slink.Grid, string) {
	r.choose("View", "Slink")
	r.choose("Puzzle", "Examples", "Easy, 6 x 6")
	grid := r.slink.Doc.Current().Puzzle
	r.choose("Edit", "Undo")
	r.choose("View", "Mill")
	file, err := render.Of(slinkpaint.Painter{}, "", grid, solvers.Figure{}).PNG(render.Fonts())
	if err != nil {
		r.Fatal(err)
	}
	return grid, string(file)
}

func TestAPictureIsReviewedCorrectedAndAdded(t *testing.T) {
	r := newRig(t)
	grid, file := pictured(r)
	before := r.slink.Doc.Current()
	r.openText("no-extension", file)
	r.sees("As read: 6 x 6, one solution.")
	sheet := r.top().Sheet
	const four = 5
	read, _ := sheet.Cell(0)
	sheet.Correct(0, four)
	r.sees("As read: 6 x 6, no solution.")
	sheet.Correct(0, read)
	if r.slink.Doc.Current() != before {
		t.Fatal("the review changed the open file")
	}
	r.tap("Add the puzzle")
	if r.slink.Doc.Current().Puzzle != grid || !r.slink.IsPlaying() || !r.slink.IsInFront() {
		t.Errorf("the tab holds %v", r.slink.Doc.Current())
	}
	r.choose("Edit", "Undo")
	if r.slink.Doc.Current() != before {
		t.Error("one undo did not take the picture's case back")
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
	r := newRig(t)
	r.openText("blank.png", blankPicture(t))
	r.sees("No grid was found")
	*r.top().field("Rows").Text = "none"
	r.tap("Read the grid")
	r.sees("Rows must be a number")
	*r.top().field("Rows").Text = "2"
	r.tap("Read the grid")
	r.sees("As read: 2 x 7, several.")
	r.tap("Cancel")
	if r.IsBlocked() || r.slink.Doc.CanUndo() {
		t.Error("cancelling left a dialog, or changed the file")
	}
}

func TestAPictureAmongOtherFiles(t *testing.T) {
	r := newRig(t)
	_, file := pictured(r)
	r.Open(r.put("grid.png", file), r.put("nuts.in", nuts))
	r.sees("As read: 6 x 6")
	r.tap("Cancel")
	r.sees("Opened nuts.in")
}

func TestFilesOfOtherPuzzlesBesideAList(t *testing.T) {
	r := newRig(t)
	_, file := pictured(r)
	r.Open(r.put("a.in", noPieces), r.put("b.in", onePiece), r.put("grid.png", file),
		r.put("nuts.in", strings.Replace(nuts, "162453", "16245", 1)), r.put("with fours.txt", "44244\n14243\n"))
	r.sees("1 file did not open")
	r.sees("nuts.in: line 4: tile D has 5 digits")
	r.tap("OK")
	r.sees("As read: 6 x 6")
	r.tap("Cancel")
	r.sees("4 seems to stand for a blank")
	r.lists("a.in", "b.in")
}

// A stalledReader reads no frame until it is cancelled.
type stalledReader struct{ slink.Kind }

func (stalledReader) ReadFrame(ctx context.Context, _ image.Image, _ solvers.Frame) (solvers.Reading[slink.Grid], error) {
	<-ctx.Done()
	return solvers.Reading[slink.Grid]{}, ctx.Err()
}

func TestCancellingTheReadingKeepsTheCorners(t *testing.T) {
	r := newRig(t)
	stalled := review.Review[slink.Grid]{User: r.User, Kind: slink.Kind{}, Reader: stalledReader{}}
	stalled.Start(r.put("blank.png", blankPicture(t)))
	r.sees("No grid was found")
	*r.top().field("Rows").Text = "2"
	r.press("Read the grid")
	r.press("Cancel")
	r.sees("Place the corners")
	if rows := *r.top().field("Rows").Text; rows != "2" {
		t.Errorf("the form has %s rows", rows)
	}
}
