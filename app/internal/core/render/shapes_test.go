package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

// The screen's raster gets its shapes straight from the painter, and the golden
// images show what it makes of them. The files are read back into such shapes.
func TestScreenSVGAndPDFDrawTheSameShapes(t *testing.T) {
	compareShapes(t, hexagon.Kind{}, hexpaint.Painter{}, "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n")
	compareShapes(t, slink.Kind{}, slinkpaint.Painter{}, "2 2\n2 2\n2 2\n0 0\n")
	compareShapes(t, mill.Kind{}, millpaint.Painter{}, "4\nb2 c\nd2 c\nf2 c\ng1 b\n")
}

func compareShapes[P comparable](t *testing.T, kind solvers.Kind[P], painter paint.Painter[P], input string) {
	t.Run(kind.Traits().Name, func(t *testing.T) {
		cases, err := solvers.Parse(kind, input)
		if err != nil {
			t.Fatal(err)
		}
		puzzle := cases[0].Puzzle
		solution, err := kind.Solve(t.Context(), puzzle)
		if err != nil {
			t.Fatal(err)
		}
		figure := solution.Figure(0)
		var screen recorder
		painter.Paint(&screen, painter.Extent(puzzle, figure), paint.Print(), puzzle, figure)
		if len(screen.shapes) == 0 {
			t.Fatal("the painter drew nothing")
		}

		picture := Of(painter, "", puzzle, figure)
		rounding := cmpopts.EquateApprox(0, 0.02)
		if diff := cmp.Diff(screen.shapes, shapesOfSVG(t, picture), rounding); diff != "" {
			t.Errorf("-screen +SVG:\n%s", diff)
		}
		if diff := cmp.Diff(screen.shapes, shapesOfPDF(t, picture), rounding); diff != "" {
			t.Errorf("-screen +PDF:\n%s", diff)
		}
	})
}

type shape struct {
	Kind    string
	Points  []paint.Point
	Size    float64 // a radius, a line's width or a font's size
	RGB     [3]uint8
	Opacity float64
	Text    string
	Font    paint.Font
}

// A recorder is a surface that lists its shapes.
type recorder struct{ shapes []shape }

func (r *recorder) add(s shape, c paint.Color, points ...paint.Point) {
	s.Points = append(s.Points, points...)
	s.RGB = [...]uint8{c.R, c.G, c.B}
	s.Opacity = float64(c.A) / opaque
	r.shapes = append(r.shapes, s)
}

func (r *recorder) Rect(from, to paint.Point, fill paint.Color) {
	r.Polygon([]paint.Point{from, paint.Pt(to.X, from.Y), to, paint.Pt(from.X, to.Y)}, fill)
}

func (r *recorder) Polygon(corners []paint.Point, fill paint.Color) {
	r.add(shape{Kind: "polygon"}, fill, corners...)
}

func (r *recorder) Disc(centre paint.Point, radius float64, fill paint.Color) {
	r.add(shape{Kind: "disc", Size: radius}, fill, centre)
}

func (r *recorder) Line(width float64, ink paint.Color, points ...paint.Point) {
	r.add(shape{Kind: "line", Size: width}, ink, points...)
}

func (r *recorder) Text(text string, centre paint.Point, size float64, font paint.Font, ink paint.Color) {
	r.add(shape{Kind: "text", Size: size, Text: text, Font: font}, ink, centre)
}

func numbersIn(text string) []float64 {
	var numbers []float64
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		if value, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, value)
		}
	}
	return numbers
}

func pointsOf(numbers []float64) []paint.Point {
	var points []paint.Point
	for i := 0; i+1 < len(numbers); i += 2 {
		points = append(points, paint.Pt(numbers[i], numbers[i+1]))
	}
	return points
}

func channel(share float64) uint8 { return uint8(math.Round(share * math.MaxUint8)) }

type svgElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
}

func (e svgElement) get(name string) string {
	for _, attribute := range e.Attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

func (e svgElement) number(name string) float64 { return numbersIn(e.get(name))[0] }

func (e svgElement) point(x, y string) paint.Point { return paint.Pt(e.number(x), e.number(y)) }

func (e svgElement) colour(t *testing.T, name string) paint.Color {
	c := paint.Color{A: opaque}
	if _, err := fmt.Sscanf(e.get(name), "#%02x%02x%02x", &c.R, &c.G, &c.B); err != nil {
		t.Fatal(err)
	}
	if e.get(name+"-opacity") != "" {
		c.A = channel(e.number(name + "-opacity"))
	}
	return c
}

func shapesOfSVG(t *testing.T, picture Picture) []shape {
	var file struct {
		Elements []svgElement `xml:",any"`
	}
	if err := xml.Unmarshal(picture.SVG(), &file); err != nil {
		t.Fatal(err)
	}
	var found recorder
	for _, e := range file.Elements {
		points := pointsOf(numbersIn(e.get("points")))
		switch e.XMLName.Local {
		case "rect":
			corner := e.point("x", "y")
			found.Rect(corner, corner.Add(e.point("width", "height")), e.colour(t, "fill"))
		case "polygon":
			found.Polygon(points, e.colour(t, "fill"))
		case "circle":
			found.Disc(e.point("cx", "cy"), e.number("r"), e.colour(t, "fill"))
		case "polyline":
			found.Line(e.number("stroke-width"), e.colour(t, "stroke"), points...)
		case "text":
			font := paint.Regular
			if e.get("font-weight") == "bold" {
				font = paint.Bold
			}
			size := e.number("font-size")
			found.Text(e.Text, e.point("x", "y").Sub(paint.Pt(0, size*paint.DigitHeight/2)), size, font, e.colour(t, "fill"))
		}
	}
	return found.shapes[1:] // the first is the paper
}

var (
	pdfOperation = regexp.MustCompile(`((?:/\w+ |-?[\d.]+ |\([^)]*\) |\[[^\]]*\] )*)([a-zA-Z]+)\s`)
	pdfOpacity   = regexp.MustCompile(`/ca ([\d.]+)`)
)

// A pdfReader follows the operators that the pdf surface writes.
type pdfReader struct {
	dashPeriod float64 // zero for a solid line
	recorder
	document  *pdf
	opacities [][]string            // of the graphics states GS1, GS2 and so on
	fonts     map[string]paint.Font // by their names in the file

	fill, savedFill, stroke paint.Color
	alpha                   uint8
	width, fontSize         float64
	font                    paint.Font
	path                    []paint.Point
	curved                  bool
}

func shapesOfPDF(t *testing.T, picture Picture) []shape {
	document := newPDF(Fonts(), A4)
	document.SetCompression(false)
	document.addPage(func(s paint.Surface) {
		// Selecting these first tells the reader their names.
		document.useFont(paint.Regular, 1)
		document.useFont(paint.Bold, 1)
		picture.draw(s, picture.extent)
	})
	var file bytes.Buffer
	if err := document.Output(&file); err != nil {
		t.Fatal(err)
	}
	_, page, _ := strings.Cut(file.String(), "stream\n")
	page, _, _ = strings.Cut(page, "endstream")

	reader := pdfReader{
		document:  newPDF(Fonts(), A4),
		opacities: pdfOpacity.FindAllStringSubmatch(file.String(), -1),
		fonts:     map[string]paint.Font{},
		alpha:     opaque,
	}
	for _, operation := range pdfOperation.FindAllStringSubmatch(page, -1) {
		reader.setState(operation[2], operation[1])
		reader.draw(operation[2], operation[1])
	}
	return reader.shapes
}

func (r *pdfReader) setState(operator, operands string) {
	numbers := numbersIn(operands)
	switch operator {
	case "rg", "g":
		r.fill = pdfColour(numbers)
	case "RG", "G":
		r.stroke = pdfColour(numbers)
	case "q":
		r.savedFill = r.fill
	case "Q":
		r.fill = r.savedFill
	case "d":
		dashes, _, _ := strings.Cut(strings.TrimPrefix(operands, "["), "]")
		r.dashPeriod = 0
		for _, length := range numbersIn(dashes) {
			r.dashPeriod += length
		}
	case "w":
		r.width = numbers[0]
	case "gs":
		state := int(numbersIn(strings.TrimPrefix(operands, "/GS"))[0])
		r.alpha = channel(numbersIn(r.opacities[state-1][1])[0])
	case "Tf":
		name := strings.Fields(operands)[0]
		if _, known := r.fonts[name]; !known {
			r.fonts[name] = paint.Font(len(r.fonts))
		}
		r.font = r.fonts[name]
		r.fontSize = numbers[0]
	}
}

// pdfColour reads a grey, or red, green and blue.
func pdfColour(shares []float64) paint.Color {
	if len(shares) == 1 {
		return pdfColour([]float64{shares[0], shares[0], shares[0]})
	}
	return paint.Color{R: channel(shares[0]), G: channel(shares[1]), B: channel(shares[2])}
}

func (r *pdfReader) draw(operator, operands string) {
	r.fill.A = r.alpha
	r.stroke.A = r.alpha
	switch operator {
	case "m", "Td":
		r.path = []paint.Point{r.endPoint(operands)}
		r.curved = false
	case "l":
		r.path = append(r.path, r.endPoint(operands))
	case "c":
		r.path = append(r.path, r.endPoint(operands))
		r.curved = true
	case "S":
		r.strokePath()
	case "f":
		if r.curved {
			centre := average(r.path[1:]) // a circle is equal arcs
			r.Disc(centre, centre.Distance(r.path[0]), r.fill)
		} else {
			r.Polygon(r.path, r.fill)
		}
	case "Tj":
		text := strings.ReplaceAll(strings.Trim(operands, "() "), "\x00", "") // ASCII as UTF-16
		r.document.useFont(r.font, r.fontSize)
		centre := r.path[0].Add(paint.Pt(r.document.GetStringWidth(text)/2, -r.fontSize*paint.DigitHeight/2))
		r.Text(text, centre, r.fontSize, r.font, r.fill)
	}
}

// strokePath reads dashes, and a line of next to no length, as dots.
func (r *pdfReader) strokePath() {
	switch {
	case r.dashPeriod > 0:
		for at := r.path[0]; at.X < r.path[1].X; at.X += r.dashPeriod {
			r.Disc(at, r.width/2, r.stroke)
		}
	case len(r.path) == 2 && r.path[0].Distance(r.path[1]) < 3*dotLength:
		r.Disc(r.path[0], r.width/2, r.stroke)
	default:
		r.Line(r.width, r.stroke, r.path...)
	}
}

// endPoint returns the last point of some operands, with y pointing down.
func (r *pdfReader) endPoint(operands string) paint.Point {
	points := pointsOf(numbersIn(operands))
	end := points[len(points)-1]
	_, height := r.document.GetPageSize()
	return paint.Pt(end.X, height-end.Y)
}

func average(points []paint.Point) paint.Point {
	var sum paint.Point
	for _, point := range points {
		sum = sum.Add(point)
	}
	return sum.Times(1 / float64(len(points)))
}

func TestOnlyEvenDotsShareALine(t *testing.T) {
	picture := Picture{draw: func(s paint.Surface, _ paint.Point) {
		for i := range 500 {
			s.Disc(paint.Pt(float64(i)*1.0437, 5), 0.1, paint.Print().Muted)
		}
		for _, x := range []float64{10, 20, 35, 35, 5} {
			s.Disc(paint.Pt(x, 9), 1, paint.Print().Muted)
		}
		s.Disc(paint.Pt(15, 9), 1, paint.Print().Ink)
		s.Disc(paint.Pt(25, 9), 2, paint.Print().Ink)
	}}
	var screen recorder
	picture.draw(&screen, paint.Point{})
	if diff := cmp.Diff(screen.shapes, shapesOfPDF(t, picture), cmpopts.EquateApprox(0, 0.02)); diff != "" {
		t.Errorf("-screen +PDF:\n%s", diff)
	}
}
