package marks_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/locate"
	"puzzlebench/solvers/slink/internal/scan/marks"
	"puzzlebench/solvers/slink/internal/scan/samples"
	"puzzlebench/solvers/slink/model"
)

func TestSamplesAreReadAsDrawn(t *testing.T) {
	for seed := range uint64(12) {
		sample, err := samples.Make(t.Context(), samples.Render, seed)
		if err != nil {
			t.Fatal(err)
		}
		frame := solvers.Frame{Size: solvers.Size{Rows: sample.Rows, Cols: sample.Cols}}
		for i, corner := range sample.Corners {
			frame.Corners[i] = solvers.Pixel(corner)
		}
		straight := locate.Straighten(sample.Picture, frame, digits.Cell)
		if got := marks.Read(straight, model.NewGrid(sample.Rows, sample.Cols)); got != sample.Drawing {
			t.Errorf("seed %d, %s:\n got %s\nwant %s", seed, sample.Style, got.Marks(), sample.Drawing.Marks())
		}
	}
}

// A pen draws an edge. Its sizes are in pixels to each side of the edge.
type pen struct {
	colour          color.NRGBA
	inward, outward int
	isLine          bool
}

var pens = map[byte]pen{
	'-': {color.NRGBA{0, 0, 0, 255}, 2, 2, true},
	'r': {color.NRGBA{255, 0, 0, 255}, 2, 2, true},
	'c': {color.NRGBA{0, 0, 0, 255}, 2, digits.Cell / 2, true}, // cropped, and so smeared outwards
	'F': {color.NRGBA{0, 0, 0, 255}, 2, 2, false},              // a frame
	'y': {color.NRGBA{207, 207, 0, 255}, 2, 2, false},          // Loopy's undecided
	'f': {color.NRGBA{207, 207, 207, 255}, 1, 0, false},        // Loopy's ruled out
	'g': {color.NRGBA{90, 90, 90, 255}, 1, 0, false},           // a ruling
	'h': {color.NRGBA{170, 185, 215, 255}, 3, 3, false},        // the pointer's highlight
}

func TestOnlyThePlayersLinesAreRead(t *testing.T) {
	// Each gives the pens of the edges of a 3 x 3 grid, in reading order.
	for name, edges := range map[string]string{
		"untouched Loopy":        "yyy" + "yyyy" + "yyy" + "yyyy" + "yyy" + "yyyy" + "yyy",
		"Loopy with a branch":    "-rr" + "-fry" + "fyy" + "-yyy" + "yyy" + "yyyy" + "yy-",
		"Loopy, nearly done":     "---" + "-ff-" + "fff" + "-ff-" + "f-f" + "----" + "-fy",
		"ruled, in a frame":      "FFF" + "FggF" + "ggg" + "FggF" + "ggg" + "FggF" + "FFF",
		"a line inside a frame":  "FFF" + "FggF" + "g-g" + "FggF" + "ggg" + "FggF" + "FFF",
		"four lines at a dot":    "..." + ".-.." + "--." + ".-.." + "..." + "...." + "...",
		"a highlight alone":      "..." + "...." + ".h." + "...." + "..." + "...." + "...",
		"cropped at its borders": "..." + "...." + ".--" + ".-.c" + "..." + ".-.c" + ".cc",
	} {
		grid := model.NewGrid(3, 3)
		picture := image.NewNRGBA(image.Rect(0, 0, 4*digits.Cell, 4*digits.Cell))
		draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{Y: 230}), image.Point{}, draw.Src)
		want := model.NewDrawing(grid)
		for edge := range want.Edges() {
			p := pens[edges[0]]
			edges = edges[1:]
			dots := model.DotsOf(edge)
			area := image.Rectangle{pixelOf(dots[0]).Sub(image.Pt(p.inward, p.inward)), pixelOf(dots[1]).Add(image.Pt(p.outward, p.outward))}
			draw.Draw(picture, area, image.NewUniform(p.colour), image.Point{}, draw.Over)
			if p.isLine {
				want = want.With(model.Line, edge)
			}
		}
		if got := marks.Read(picture, grid); got != want {
			t.Errorf("%s: got %q, want %q", name, got.Marks(), want.Marks())
		}
	}
}

func pixelOf(dot solvers.Spot) image.Point {
	return image.Pt(dot.Col+1, dot.Row+1).Mul(digits.Cell / 2)
}
