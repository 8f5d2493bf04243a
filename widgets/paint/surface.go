// Package paint is what a puzzle's painter draws on and with. It knows nothing
// of Fyne, so the commands can make the same pictures as the window.
package paint

import (
	"image/color"
	"math"
)

// A Color is a colour that may be translucent.
type Color = color.NRGBA

// A Surface takes shapes, later ones on top. Its y axis points down.
type Surface interface {
	// Rect fills the rectangle between two corners.
	Rect(topLeft, bottomRight Point, fill Color)
	// Polygon fills a polygon.
	Polygon(corners []Point, fill Color)
	// Disc fills a circle.
	Disc(centre Point, radius float64, fill Color)
	// Line draws through points, with round ends and corners.
	Line(width float64, ink Color, points ...Point)
	// Text writes one line, centred on a point.
	Text(text string, centre Point, size float64, font Font, ink Color)
}

// A Font is one of the three typefaces that every surface has.
type Font int

// The fonts.
const (
	Regular Font = iota
	Bold
	Mono
)

// DigitHeight is about how tall digits and capitals are, as a share of the
// font size. Surfaces centre text by it.
const DigitHeight = 0.72

// A Point is a position, or a size.
type Point struct{ X, Y float64 }

// Pt returns the point at x and y.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled.
func (p Point) Times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Distance returns how far q is from p.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Toward returns the point at a distance from p, in a direction given as a
// share of a clockwise turn from straight up.
func (p Point) Toward(turns, distance float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{p.X + sin*distance, p.Y - cos*distance}
}
