package scan_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

// Each of these has one solution.
var puzzles = []model.Grid{
	model.GridOfChars(5, 5, "..2..1....3.221.....33323"),
	model.GridOfChars(5, 5, "...2.312....313.3...23.2."),
	model.GridOfChars(5, 5, "3322322132221233323222123"),
}

// A look is how a grid is drawn. Its sizes are in pixels, and what is zero is left out.
type look struct{ cell, digit, frameGap, ruling int }

var plain = look{cell: 40, digit: 26}

func blankPage() *image.NRGBA { return imaging.New(800, 640, color.White) }

func (l look) draw(t *testing.T, page *image.NRGBA, grid model.Grid, at image.Point) {
	t.Helper()
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(l.digit), DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	fill := func(area image.Rectangle, with image.Image) {
		draw.Draw(page, area.Add(at), with, image.Point{}, draw.Src)
	}
	whole := image.Rect(0, 0, grid.Cols()*l.cell, grid.Rows()*l.cell)
	if l.frameGap > 0 {
		fill(whole.Inset(-l.frameGap-3), image.Black)
		fill(whole.Inset(-l.frameGap), image.White)
	}
	for row := range grid.Rows() + 1 {
		for col := range grid.Cols() + 1 {
			x, y := col*l.cell, row*l.cell
			fill(image.Rect(x, y, x, y).Inset(-3), image.Black)
			fill(image.Rect(x, 0, x, whole.Max.Y).Inset(-l.ruling), image.Black)
			fill(image.Rect(0, y, whole.Max.X, y).Inset(-l.ruling), image.Black)
			if row < grid.Rows() && col < grid.Cols() && grid.At(row, col) != model.Blank {
				pen := font.Drawer{Dst: page, Src: image.Black, Face: face, Dot: fixed.P(at.X+x+l.cell/2-l.digit*2/7, at.Y+y+l.cell/2+l.digit*3/8)}
				pen.DrawString(fmt.Sprint(int(grid.At(row, col))))
			}
		}
	}
}

func wantSure(t *testing.T, picture image.Image, want ...model.Grid) []solvers.Reading[model.Grid] {
	t.Helper()
	readings, err := slink.Kind{}.ReadPicture(t.Context(), picture)
	var got []model.Grid
	for _, reading := range readings {
		got = append(got, reading.Puzzle)
		if !reading.IsSure() {
			t.Errorf("not sure: %q, %v", reading.Warning, reading.Doubtful)
		}
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %v and %v, want %v", got, err, want)
	}
	return readings
}

func TestEveryGridIsReadOnceInReadingOrder(t *testing.T) {
	for _, gap := range []int{40, 47, 80, 135} {
		t.Run(fmt.Sprint("a gap of ", gap), func(t *testing.T) {
			page := blankPage()
			for i, grid := range append(slices.Clone(puzzles), puzzles[0]) {
				plain.draw(t, page, grid, image.Pt(i%2, i/2).Mul(5*plain.cell+gap).Add(image.Pt(50, 50)))
			}
			wantSure(t, page, puzzles...)
		})
	}
}

func TestTheCopyWithLessDrawnOnItIsKept(t *testing.T) {
	page := blankPage()
	look{cell: 40, digit: 26, ruling: 1}.draw(t, page, puzzles[0], image.Pt(50, 50))
	plain.draw(t, page, puzzles[0], image.Pt(400, 50))
	if left := wantSure(t, page, puzzles[0])[0].Frame.Corners[0].X; left < 390 {
		t.Errorf("the grid at %v was kept", left)
	}
}

func TestSmallDigitsAndCloseFramesAreReadInAnUprightFrame(t *testing.T) {
	for _, l := range []look{{cell: 100, digit: 18}, {cell: 60, digit: 40, frameGap: 11}, {cell: 80, digit: 16, frameGap: 20}} {
		t.Run(fmt.Sprint(l), func(t *testing.T) {
			page := blankPage()
			l.draw(t, page, puzzles[1], image.Pt(70, 70))
			c := wantSure(t, page, puzzles[1])[0].Frame.Corners
			if c[0].Y != c[1].Y || c[1].X != c[2].X || c[2].Y != c[3].Y || c[3].X != c[0].X {
				t.Errorf("the frame %v is skewed", c)
			}
		})
	}
}

func TestAGridThatRunsOffIsToldFromATightCrop(t *testing.T) {
	for _, l := range []look{plain, {cell: 40, digit: 26, ruling: 1}} {
		page := blankPage()
		l.draw(t, page, puzzles[2], image.Pt(50, 50))
		wantSure(t, imaging.Crop(page, image.Rect(44, 44, 256, 256)), puzzles[2])
		reading, err := readFirst(t, imaging.Crop(page, image.Rect(0, 0, 300, 232)))
		if err != nil || !strings.Contains(fmt.Sprint(reading.Warning), "runs off") || reading.FrameWarning != reading.Warning {
			t.Errorf("%v: got the warning %q and %v", l, reading.Warning, err)
		}
	}
}
