package paint

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

var _ Surface = (*Raster)(nil)

const (
	opaque        = 0xff
	bytesPerPixel = 4
)

// A Raster is a surface of pixels that is meant to be drawn again and again.
// Rectangles, straight lines and text keep to whole pixels, so they are sharp
// at any scale; other shapes are anti-aliased.
type Raster struct {
	image   *image.RGBA
	scale   float64
	paths   vector.Rasterizer
	discs   map[int]*image.Alpha // by diameter in pixels
	crosses map[int]*image.Alpha // by reach in pixels
	glyphs  glyphCache
}

// NewRaster returns a raster that has no pixels until [Raster.Start].
func NewRaster(fonts Fonts) *Raster {
	return &Raster{image: new(image.RGBA), discs: map[int]*image.Alpha{}, crosses: map[int]*image.Alpha{}, glyphs: glyphCache{fonts: fonts}}
}

// Start begins a picture with so many pixels, scale of them to a unit, and
// returns its image. The last picture's memory is used again.
func (r *Raster) Start(width, height int, scale float64, background Color) *image.RGBA {
	r.scale = scale
	r.image.Rect = image.Rect(0, 0, width, height)
	r.image.Stride = bytesPerPixel * width
	if size := bytesPerPixel * width * height; size <= cap(r.image.Pix) {
		r.image.Pix = r.image.Pix[:size]
	} else {
		r.image.Pix = make([]byte, size)
	}
	r.fill(r.image.Rect, background)
	return r.image
}

// pixel rounds to the nearest pixel, far enough within an int for any zoom.
func (r *Raster) pixel(units float64) int { return int(math.Floor(units*r.scale + 0.5)) }

// Rect fills the rectangle between two corners.
func (r *Raster) Rect(topLeft, bottomRight Point, fill Color) {
	r.fill(image.Rect(r.pixel(topLeft.X), r.pixel(topLeft.Y), r.pixel(bottomRight.X), r.pixel(bottomRight.Y)), fill)
}

// Polygon fills a polygon.
func (r *Raster) Polygon(corners []Point, fill Color) { r.fillPolygons(fill, corners) }

// Disc fills a circle.
func (r *Raster) Disc(centre Point, radius float64, fill Color) {
	const largestStamp = 16
	if size := max(r.pixel(2*radius), 1); size <= largestStamp {
		r.stamp(r.disc(size), r.square(centre, size).Min, fill)
	} else {
		r.fillPolygons(fill, Circle(centre, radius))
	}
}

// Line draws through points, with round ends and corners.
func (r *Raster) Line(width float64, ink Color, points ...Point) {
	if len(points) == 2 && ink.A == opaque && (points[0].X == points[1].X || points[0].Y == points[1].Y) {
		r.straightLine(points[0], points[1], max(r.pixel(width), 1), ink)
		return
	}
	var parts [][]Point
	for i, to := range points {
		parts = append(parts, Circle(to, width/2))
		if from := points[max(i-1, 0)]; from != to {
			// Clockwise like the circles, so that overlaps add up instead of cancelling.
			aside := Pt(to.Y-from.Y, from.X-to.X).Times(width / 2 / from.Distance(to))
			parts = append(parts, []Point{from.Add(aside), to.Add(aside), to.Sub(aside), from.Sub(aside)})
		}
	}
	r.fillPolygons(ink, parts...)
}

func (r *Raster) straightLine(from, to Point, size int, ink Color) {
	const widestSquareEnded = 2 // pixels: too thin for round ends to show
	a := r.square(from, size)
	b := r.square(to, size)
	body := a.Union(b)
	if size > widestSquareEnded {
		r.stamp(r.disc(size), a.Min, ink)
		r.stamp(r.disc(size), b.Min, ink)
		cut := image.Pt(size/2, 0)
		if from.X == to.X {
			cut = image.Pt(0, size/2)
		}
		body.Min = body.Min.Add(cut)
		body.Max = body.Max.Sub(cut)
	}
	r.fill(body, ink)
}

// Text writes one line, centred on a point.
func (r *Raster) Text(text string, centre Point, size float64, font Font, ink Color) {
	pixels := max(r.pixel(size), 1)
	width := 0.0
	for _, char := range text {
		width += r.glyphs.get(char, font, pixels).advance
	}
	x := centre.X*r.scale - width/2
	baseline := r.pixel(centre.Y + size*DigitHeight/2)
	for _, char := range text {
		glyph := r.glyphs.get(char, font, pixels)
		r.stamp(glyph.mask, image.Pt(int(math.Round(x)), baseline), ink)
		x += glyph.advance
	}
}

// square returns the pixels of a square about a point.
func (r *Raster) square(centre Point, size int) image.Rectangle {
	corner := image.Pt(r.pixel(centre.X)-size/2, r.pixel(centre.Y)-size/2)
	return image.Rectangle{corner, corner.Add(image.Pt(size, size))}
}

func (r *Raster) disc(size int) *image.Alpha {
	if r.discs[size] == nil {
		mask := image.NewAlpha(image.Rect(0, 0, size, size))
		radius := float64(size) / 2
		for i := range mask.Pix {
			depth := radius + 0.5 - Pt(radius, radius).Distance(Pt(float64(i%size)+0.5, float64(i/size)+0.5))
			mask.Pix[i] = uint8(opaque * min(max(depth, 0), 1))
		}
		r.discs[size] = mask
	}
	return r.discs[size]
}

func (r *Raster) fillPolygons(fill Color, polygons ...[]Point) {
	var box image.Rectangle
	for _, corners := range polygons {
		for _, corner := range corners {
			box = box.Union(r.square(corner, 2))
		}
	}
	box = box.Intersect(r.image.Rect)
	if box.Empty() {
		return
	}
	r.paths.Reset(box.Dx(), box.Dy())
	for _, corners := range polygons {
		for i, corner := range corners {
			x, y := float32(corner.X*r.scale)-float32(box.Min.X), float32(corner.Y*r.scale)-float32(box.Min.Y)
			if i == 0 {
				r.paths.MoveTo(x, y)
			} else {
				r.paths.LineTo(x, y)
			}
		}
		r.paths.ClosePath()
	}
	r.paths.Draw(r.image, box, image.NewUniform(fill), image.Point{})
}

// fill and stamp do what image/draw does, without its cost for each call: a
// large grid is tens of thousands of shapes of a few pixels.
func (r *Raster) fill(box image.Rectangle, c Color) {
	box = box.Intersect(r.image.Rect)
	if box.Empty() {
		return
	}
	first := r.image.Pix[r.image.PixOffset(box.Min.X, box.Min.Y):][:bytesPerPixel*box.Dx()]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := r.image.Pix[r.image.PixOffset(box.Min.X, y):][:len(first)]
		if y > box.Min.Y && c.A == opaque {
			copy(row, first)
			continue
		}
		for x := 0; x < len(row); x += bytesPerPixel {
			blend(row[x:], c, uint32(c.A))
		}
	}
}

func (r *Raster) stamp(mask *image.Alpha, at image.Point, c Color) {
	box := mask.Rect.Add(at).Intersect(r.image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := r.image.Pix[r.image.PixOffset(box.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(box.Min.X-at.X, y-at.Y):][:box.Dx()] {
			if cover != 0 {
				blend(row[bytesPerPixel*x:], c, uint32(cover)*uint32(c.A)/opaque)
			}
		}
	}
}

func blend(pixel []byte, c Color, alpha uint32) {
	mix := func(under, over uint8) uint8 {
		return uint8((uint32(under)*(opaque-alpha) + uint32(over)*alpha) / opaque)
	}
	pixel[0] = mix(pixel[0], c.R)
	pixel[1] = mix(pixel[1], c.G)
	pixel[2] = mix(pixel[2], c.B)
	pixel[3] = opaque
}
