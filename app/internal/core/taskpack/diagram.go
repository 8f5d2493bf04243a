package taskpack

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"strings"

	"puzzlebench/app/internal/core/render/fonts"
	"puzzlebench/widgets/paint"
)

// A form is one case of a Slink rule: rows of dots, edges and cells, half a cell apart.
// A digit is a cell's number, o is a dot, and a full stop is nothing. A line is # and a
// crossed-out edge is x if the rule needs it, and L or X if the rule gives it.
type form []string

// In points.
const (
	halfCell = 11
	arrowGap = 28
	formGap  = 32
	rim      = 5
)

const pixelsPerPoint = 4

// A diagram is the picture of a rule.
type diagram struct {
	name string // of its file
	png  []byte
	size paint.Point
}

// newDiagram draws each form before and after its rule.
// The forms have spaces between them, and their rows have slashes.
func newDiagram(rule int, text string) (diagram, error) {
	var forms []form
	size := paint.Pt(2*rim-formGap, 0)
	for rows := range strings.FieldsSeq(text) {
		f := form(strings.Split(rows, "/")).endingAtDots()
		forms = append(forms, f)
		size = paint.Pt(size.X+2*f.size().X+arrowGap+formGap, max(size.Y, f.size().Y+2*rim))
	}
	// fpdf orders pictures by width, and those of equal width differently on each run.
	size.X += float64(rule) / pixelsPerPoint
	palette := paint.Print()
	raster := paint.NewRaster(fonts.Files())
	pixels := raster.Start(int(math.Ceil(size.X*pixelsPerPoint)), int(math.Ceil(size.Y*pixelsPerPoint)), pixelsPerPoint, palette.Paper)
	corner := paint.Pt(rim, rim)
	for _, f := range forms {
		f.draw(raster, corner, false)
		drawArrow(raster, corner.Add(paint.Pt(f.size().X+arrowGap/2, f.size().Y/2)))
		corner.X += f.size().X + arrowGap
		f.draw(raster, corner, true)
		corner.X += f.size().X + formGap
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, pixels)
	return diagram{fmt.Sprintf("rule-%d.png", rule), encoded.Bytes(), size}, err
}

// endingAtDots pads a form so that its first and last rows and columns are those of dots.
func (f form) endingAtDots() form {
	var above, left int
	for y, row := range f {
		if x := strings.IndexAny(row, "0123"); x >= 0 {
			above, left = (y+1)%2, (x+1)%2
		} else if x := strings.IndexByte(row, 'o'); x >= 0 {
			above, left = y%2, x%2
		}
	}
	const odd = 1
	padded := make(form, (above+len(f))|odd)
	width := (left + len(f[0])) | odd
	for y := range padded {
		row := strings.Repeat(".", left)
		if above <= y && y < above+len(f) {
			row += f[y-above]
		}
		padded[y] = row + strings.Repeat(".", width-len(row))
	}
	return padded
}

func (f form) size() paint.Point {
	return paint.Pt(float64(len(f[0])-1), float64(len(f)-1)).Times(halfCell)
}

func (f form) draw(s paint.Surface, corner paint.Point, isApplied bool) {
	const lineWidth, crossReach, crossWidth, dotRadius, digitSize = 2, 2.5, 1.2, 1.3, 12
	palette := paint.Print()
	ground := paint.Color{R: codeBackground, G: codeBackground, B: codeBackground, A: math.MaxUint8}
	s.Rect(corner.Sub(paint.Pt(rim, rim)), corner.Add(f.size()).Add(paint.Pt(rim, rim)), ground)
	for y, row := range f {
		halfEdge := paint.Pt(halfCell, 0)
		if y%2 == 1 {
			halfEdge = paint.Pt(0, halfCell)
		}
		for x, mark := range row {
			at := corner.Add(paint.Pt(float64(x), float64(y)).Times(halfCell))
			ink := palette.Ink
			if mark == 'L' || mark == 'X' {
				if !isApplied {
					continue
				}
				ink = palette.Accent
			}
			switch {
			case x%2 == 0 && y%2 == 0:
				s.Disc(at, dotRadius, palette.Muted)
			case mark == '#' || mark == 'L':
				s.Line(lineWidth, ink, at.Sub(halfEdge), at.Add(halfEdge))
			case mark == 'x' || mark == 'X':
				paint.Cross(s, at, crossReach, crossWidth, ink)
			case mark != '.':
				s.Text(string(mark), at, digitSize, paint.Regular, ink)
			}
		}
	}
}

func drawArrow(s paint.Surface, centre paint.Point) {
	const reach, barb, width = 5, 3, 1
	tip, ink := centre.Add(paint.Pt(reach, 0)), paint.Print().Muted
	s.Line(width, ink, centre.Sub(paint.Pt(reach, 0)), tip)
	s.Line(width, ink, tip.Add(paint.Pt(-barb, -barb)), tip, tip.Add(paint.Pt(-barb, barb)))
}
