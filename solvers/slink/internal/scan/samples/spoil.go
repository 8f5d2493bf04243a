package samples

import (
	"fmt"
	"image"
	"math"

	"golang.org/x/image/draw"
)

var (
	smallPhoto = image.Pt(1600, 1200)
	largePhoto = image.Pt(4000, 3000)
)

const (
	degree        = math.Pi / 180
	bytesPerPixel = 4
	channels      = 3 // those before alpha
)

// asSaved sometimes enlarges or compresses the scene, as sharing it does.
func (s scene) asSaved(random dice) scene {
	if random.chance(0.2) && max(s.Rect.Dx(), s.Rect.Dy()) < mostOnSide/2 {
		s = s.scaled(random.between(1.1, 1.8))
	}
	if random.chance(0.3) {
		s.quality = random.from(45, 90)
	}
	return s
}

func (s scene) scaled(factor float64) scene {
	width, height := s.size()
	scaled := newCanvas(width*factor, height*factor, s.paper)
	draw.ApproxBiLinear.Scale(scaled.RGBA, scaled.Rect, s.RGBA, s.Rect, draw.Src, nil)
	newWidth, newHeight := scaled.size()
	for i, corner := range s.corners {
		s.corners[i] = Point{corner.X * newWidth / width, corner.Y * newHeight / height}
	}
	s.canvas = scaled
	s.style += fmt.Sprintf(" scaled=%.1f", factor)
	return s
}

func (s scene) scanned(random dice) scene {
	width, height := s.size()
	seen := view{turn: random.between(-4, 4) * degree, zoom: 1}
	s = s.viewed(seen, newCanvas(1.05*width, 1.05*height, s.paper))
	s.blur(random.from(0, 1))
	s.light(random, random.between(0, 0.12), random.between(2, 9))
	s.quality = random.from(45, 90)
	return s
}

func (s scene) photographed(random dice, size image.Point) scene {
	width, height := s.size()
	if height > width {
		size.X, size.Y = size.Y, size.X
	}
	const mostTilt = 0.22 // by which the far edge of the page is smaller than the near one
	seen := view{
		turn:  random.between(-1, 1) * pick(random, 6.0, 12, 30) * degree,
		tiltX: random.between(-mostTilt, mostTilt) / width,
		tiltY: random.between(-mostTilt, mostTilt) / height,
		zoom:  1,
	}
	table := newCanvas(float64(size.X), float64(size.Y), pick[ink](random, 0x6b4a2f, 0x30343a, 0xb8b0a0, 0xe8e8e8))
	seen.zoom = random.between(0.68, 0.95) * s.zoomToFit(seen, table)
	s = s.viewed(seen, table)
	s.blur(random.from(0, 2))
	s.light(random, random.between(0.15, 0.55), random.between(2, 8))
	s.quality = random.from(60, 92)
	return s
}

// A view maps a page to a picture, both measured from their middles.
// It shares no code with package locate, so that a slip there cannot cancel itself in the tests.
type view struct{ turn, tiltX, tiltY, zoom float64 }

func (v view) apply(p Point) Point {
	sin, cos := math.Sincos(v.turn)
	scale := v.zoom / (1 + v.tiltX*p.X + v.tiltY*p.Y)
	return Point{scale * (cos*p.X - sin*p.Y), scale * (sin*p.X + cos*p.Y)}
}

func (v view) inverse() func(Point) Point {
	sin, cos := math.Sincos(v.turn)
	return func(p Point) Point {
		x, y := (cos*p.X+sin*p.Y)/v.zoom, (cos*p.Y-sin*p.X)/v.zoom
		scale := 1 / (1 - v.tiltX*x - v.tiltY*y)
		return Point{x * scale, y * scale}
	}
}

// zoomToFit returns the zoom at which a corner of the grid reaches the edge of a picture.
func (s scene) zoomToFit(seen view, picture canvas) float64 {
	width, height := s.size()
	roomX, roomY := picture.size()
	zoom := math.Inf(1)
	for _, corner := range s.corners {
		p := seen.apply(corner.plus(-width/2, -height/2))
		zoom = min(zoom, roomX/2/math.Abs(p.X), roomY/2/math.Abs(p.Y))
	}
	return zoom
}

// viewed draws the scene over a background.
func (s scene) viewed(seen view, background canvas) scene {
	width, height := s.size()
	newWidth, newHeight := background.size()
	back := seen.inverse()
	const toCentre = 0.5 // of a pixel, from its corner
	for y := range background.Rect.Dy() {
		for x := range background.Rect.Dx() {
			p := back(Point{float64(x) + toCentre - newWidth/2, float64(y) + toCentre - newHeight/2})
			p = p.plus(width/2-toCentre, height/2-toCentre)
			if p.X >= 0 && p.Y >= 0 && p.X < width-1 && p.Y < height-1 {
				s.interpolate(p, background.Pix[background.PixOffset(x, y):])
			}
		}
	}
	for i, corner := range s.corners {
		s.corners[i] = seen.apply(corner.plus(-width/2, -height/2)).plus(newWidth/2, newHeight/2)
	}
	s.canvas = background
	s.style += fmt.Sprintf(" turn=%.0f zoom=%.1f", seen.turn/degree, seen.zoom)
	return s
}

func (c canvas) interpolate(p Point, pixel []uint8) {
	x, y := int(p.X), int(p.Y)
	right, down := p.X-float64(x), p.Y-float64(y)
	upper := c.Pix[c.PixOffset(x, y):]
	lower := upper[c.Stride:]
	for i := range channels {
		above := float64(upper[i])*(1-right) + float64(upper[i+bytesPerPixel])*right
		below := float64(lower[i])*(1-right) + float64(lower[i+bytesPerPixel])*right
		pixel[i] = uint8(above*(1-down) + below*down)
	}
}

// blur mixes each pixel with its neighbours, some number of times.
func (c canvas) blur(times int) {
	before := make([]uint8, len(c.Pix))
	for range times {
		for _, step := range []int{bytesPerPixel, c.Stride} {
			copy(before, c.Pix)
			for i := step; i < len(before)-step; i++ {
				c.Pix[i] = uint8((int(before[i-step]) + 2*int(before[i]) + int(before[i+step])) / 4)
			}
		}
	}
}

// light darkens one side by up to a share, casts a soft shadow, and adds noise.
func (c canvas) light(random dice, dimming, noise float64) {
	width, height := c.size()
	slopeY, slopeX := math.Sincos(random.between(0, 2*math.Pi))
	shadowY, shadowX := math.Sincos(random.between(0, 2*math.Pi))
	shadow, sharpness := pick(random, 0, 0.7*dimming), random.between(5, 40)
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			across, down := float64(x)/width-0.5, float64(y)/height-0.5
			level := 1 - dimming*(0.5+across*slopeX+down*slopeY)
			level *= 1 - shadow*min(1, max(0, sharpness*(across*shadowX+down*shadowY-0.1)))
			grain := noise * random.NormFloat64()
			pixel := c.Pix[c.PixOffset(x, y):]
			for i := range channels {
				pixel[i] = uint8(min(math.MaxUint8, max(0, float64(pixel[i])*level+grain)))
			}
		}
	}
}
