package paint_test

import (
	"image/color"
	"testing"

	"puzzlebench/widgets/paint"
)

var white, black = paint.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, paint.Color{A: 0xff}

func TestStraightLinesAreSharpAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1, 1.3, 2} {
		raster := paint.NewRaster(paint.Fonts{})
		picture := raster.Start(60, 60, scale, white)
		raster.Line(3, black, paint.Pt(2.2, 10.37), paint.Pt(25, 10.37))
		inked := 0
		for y := range 60 {
			switch shade := picture.RGBAAt(20, y).R; shade {
			case 0:
				inked++
			case 0xff:
			default:
				t.Errorf("scale %v: a blurred pixel at y=%d", scale, y)
			}
		}
		if want := int(3*scale + 0.5); inked != want {
			t.Errorf("scale %v: %d pixels wide, want %d", scale, inked, want)
		}
	}
}

func TestShapesAreClippedAndJoinsAreSolid(t *testing.T) {
	raster := paint.NewRaster(paint.Fonts{})
	picture := raster.Start(20, 20, 1, white)
	raster.Disc(paint.Pt(-500, 3), 4, black)
	raster.Rect(paint.Pt(18, 18), paint.Pt(9000, 9000), black)
	raster.Line(5, black, paint.Pt(-30, -30), paint.Pt(10, 10), paint.Pt(50, -30))
	for _, inked := range [][2]int{{19, 19}, {0, 0}, {10, 9}, {9, 9}, {19, 0}} {
		if got := picture.RGBAAt(inked[0], inked[1]); got != (color.RGBA{A: 0xff}) {
			t.Errorf("pixel %v is %v, want black", inked, got)
		}
	}
	if picture.RGBAAt(2, 17).R != 0xff {
		t.Error("ink where nothing was drawn")
	}
}
