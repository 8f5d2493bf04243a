package samples

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// An ink is a colour, as 0xRRGGBB.
type ink uint32

const (
	black ink = 0x000000
	white ink = 0xffffff
)

func (i ink) rgba() color.RGBA { return color.RGBA{uint8(i >> 16), uint8(i >> 8), uint8(i), 0xff} }

// towards mixes in a share of another ink.
func (i ink) towards(other ink, share float64) ink {
	from, to := i.rgba(), other.rgba()
	mix := func(a, b uint8) ink { return ink(float64(a)*(1-share) + float64(b)*share) }
	return mix(from.R, to.R)<<16 | mix(from.G, to.G)<<8 | mix(from.B, to.B)
}

func (p Point) plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

func (p Point) towards(other Point, share float64) Point {
	return p.plus((other.X-p.X)*share, (other.Y-p.Y)*share)
}

// A canvas draws smooth shapes and text.
type canvas struct {
	*image.RGBA
	paper ink
}

func newCanvas(width, height float64, paper ink) canvas {
	c := canvas{image.NewRGBA(image.Rect(0, 0, int(width), int(height))), paper}
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(paper.rgba()), image.Point{}, draw.Src)
	return c
}

func (c canvas) size() (width, height float64) { return float64(c.Rect.Dx()), float64(c.Rect.Dy()) }

func (c canvas) polygon(colour ink, points ...Point) {
	var bounds image.Rectangle
	for _, p := range points {
		x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	bounds = bounds.Intersect(c.Rect)
	if bounds.Empty() {
		return
	}
	shape := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	within := func(p Point) (x, y float32) {
		return float32(p.X) - float32(bounds.Min.X), float32(p.Y) - float32(bounds.Min.Y)
	}
	shape.MoveTo(within(points[0]))
	for _, p := range points[1:] {
		shape.LineTo(within(p))
	}
	shape.ClosePath()
	shape.Draw(c.RGBA, bounds, image.NewUniform(colour.rgba()), image.Point{})
}

func (c canvas) box(colour ink, corner Point, width, height float64) {
	c.polygon(colour, corner, corner.plus(width, 0), corner.plus(width, height), corner.plus(0, height))
}

func (c canvas) outline(colour ink, corner Point, width, height, thickness float64) {
	c.line(colour, corner, corner.plus(width, 0), thickness)
	c.line(colour, corner, corner.plus(0, height), thickness)
	c.line(colour, corner.plus(width, 0), corner.plus(width, height), thickness)
	c.line(colour, corner.plus(0, height), corner.plus(width, height), thickness)
}

// line has square ends, so that two lines meet in a full corner.
func (c canvas) line(colour ink, from, to Point, thickness float64) {
	sin, cos := math.Sincos(math.Atan2(to.Y-from.Y, to.X-from.X))
	x, y := cos*thickness/2, sin*thickness/2
	c.polygon(colour, from.plus(-x-y, x-y), to.plus(x-y, x+y), to.plus(x+y, y-x), from.plus(y-x, -x-y))
}

func (c canvas) disc(colour ink, centre Point, radius float64) {
	var rim [40]Point
	for i := range rim {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(rim)))
		rim[i] = centre.plus(radius*cos, radius*sin)
	}
	c.polygon(colour, rim[:]...)
}

// face returns the typeface at a size in pixels.
func (t typeface) face(size float64) font.Face {
	const pointsPerInch = 72
	// NewFace has no way to fail.
	face, _ := opentype.NewFace(t.Font, &opentype.FaceOptions{Size: size, DPI: pointsPerInch})
	return face
}

func fixedOf(pixels float64) fixed.Int26_6 { return fixed.Int26_6(pixels * float64(fixed.I(1))) }

// write starts a text at a point of its baseline.
func (c canvas) write(colour ink, face font.Face, start Point, text string) {
	c.writeAt(colour, face, fixed.Point26_6{X: fixedOf(start.X), Y: fixedOf(start.Y)}, text)
}

// label centres a text on a point.
func (c canvas) label(colour ink, face font.Face, centre Point, text string) {
	bounds, advance := font.BoundString(face, text)
	start := fixed.Point26_6{X: fixedOf(centre.X) - advance/2, Y: fixedOf(centre.Y) - (bounds.Min.Y+bounds.Max.Y)/2}
	c.writeAt(colour, face, start, text)
}

func (c canvas) writeAt(colour ink, face font.Face, start fixed.Point26_6, text string) {
	drawer := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(colour.rgba()), Face: face, Dot: start}
	drawer.DrawString(text)
}
