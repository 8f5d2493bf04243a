package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"puzzlebench/widgets/paint"
)

// SVG returns the picture as an SVG file.
func (p Picture) SVG() []byte {
	s := &svg{}
	width, height := number(p.extent.X), number(p.extent.Y)
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s"`, width, height)
	s.WriteString(` font-family="Noto Sans, Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">` + "\n")
	fmt.Fprintf(s, "<title>%s</title>\n", escaped(p.Title))
	s.Rect(paint.Point{}, p.extent, paint.Print().Paper)
	p.draw(s, p.extent)
	s.WriteString("</svg>\n")
	return s.Bytes()
}

// An svg is a surface that writes elements.
type svg struct{ bytes.Buffer }

func (s *svg) Rect(topLeft, bottomRight paint.Point, fill paint.Color) {
	size := bottomRight.Sub(topLeft)
	// Crisp, or hairlines would show between rectangles that touch.
	fmt.Fprintf(s, `<rect x="%s" y="%s" width="%s" height="%s" shape-rendering="crispEdges" %s/>`+"\n",
		number(topLeft.X), number(topLeft.Y), number(size.X), number(size.Y), colour("fill", fill))
}

func (s *svg) Polygon(corners []paint.Point, fill paint.Color) {
	fmt.Fprintf(s, `<polygon points="%s" %s/>`+"\n", list(corners), colour("fill", fill))
}

func (s *svg) Disc(centre paint.Point, radius float64, fill paint.Color) {
	fmt.Fprintf(s, `<circle cx="%s" cy="%s" r="%s" %s/>`+"\n", number(centre.X), number(centre.Y), number(radius), colour("fill", fill))
}

func (s *svg) Line(width float64, ink paint.Color, points ...paint.Point) {
	fmt.Fprintf(s, `<polyline points="%s" fill="none" stroke-width="%s" %s/>`+"\n", list(points), number(width), colour("stroke", ink))
}

func (s *svg) Text(text string, centre paint.Point, size float64, font paint.Font, ink paint.Color) {
	style := [...]string{paint.Bold: ` font-weight="bold"`, paint.Mono: ` font-family="monospace"`}[font]
	fmt.Fprintf(s, `<text x="%s" y="%s" font-size="%s"%s %s>%s</text>`+"\n",
		number(centre.X), number(centre.Y+size*paint.DigitHeight/2), number(size), style, colour("fill", ink), escaped(text))
}

// number writes a value with at most two decimals.
func number(value float64) string { return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64) }

func list(points []paint.Point) string {
	pairs := make([]string, len(points))
	for i, point := range points {
		pairs[i] = number(point.X) + "," + number(point.Y)
	}
	return strings.Join(pairs, " ")
}

func colour(attribute string, c paint.Color) string {
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A != opaque {
		text += fmt.Sprintf(` %s-opacity="%s"`, attribute, number(float64(c.A)/opaque))
	}
	return text
}

func escaped(text string) string {
	var safe strings.Builder
	_ = xml.EscapeText(&safe, []byte(text)) // a Builder never fails
	return safe.String()
}
