package main

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A point is x + iy, in cells from the middle of the cell. Multiplying turns it.
type point = complex128

type colour [3]float64

func (c colour) mixed(with colour, share float64) colour {
	return colour{c[0] + share*(with[0]-c[0]), c[1] + share*(with[1]-c[1]), c[2] + share*(with[2]-c[2])}
}

// A canvas is one cell. Shapes are added to its outline, and then filled together.
type canvas struct {
	side        int
	pixels      []colour
	turn, shift point // how the grid is misaligned
	outline     vector.Rasterizer
}

func (c *canvas) reset(side int, paper colour) {
	c.side = side
	c.pixels = c.pixels[:0]
	for range side * side {
		c.pixels = append(c.pixels, paper)
	}
	c.outline.Reset(side, side)
}

func (c *canvas) pixel(p point) (x, y float32) {
	p = p*c.turn + c.shift + complex(0.5, 0.5)
	return float32(real(p) * float64(c.side)), float32(imag(p) * float64(c.side))
}

func (c *canvas) polygon(corners ...point) {
	c.outline.MoveTo(c.pixel(corners[0]))
	for _, corner := range corners[1:] {
		c.outline.LineTo(c.pixel(corner))
	}
	c.outline.ClosePath()
}

func (c *canvas) line(from, to point, width float64) {
	along := to - from
	across := along * complex(0, width/2/math.Hypot(real(along), imag(along)))
	c.polygon(from-across, to-across, to+across, from+across)
}

func (c *canvas) disc(centre point, radius float64) {
	var corners [12]point
	for i := range corners {
		corners[i] = centre + complex(radius, 0)*turnBy(2*math.Pi*float64(i)/float64(len(corners)))
	}
	c.polygon(corners[:]...)
}

func (c *canvas) glyph(segments sfnt.Segments, place func(fixed.Point26_6) point) {
	for _, segment := range segments {
		ax, ay := c.pixel(place(segment.Args[0]))
		bx, by := c.pixel(place(segment.Args[1]))
		cx, cy := c.pixel(place(segment.Args[2]))
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.outline.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			c.outline.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			c.outline.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo:
			c.outline.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
}

// takeMask returns how much of each pixel the outline covers, and clears the outline.
func (c *canvas) takeMask() []uint8 {
	mask := image.NewAlpha(image.Rect(0, 0, c.side, c.side))
	c.outline.DrawOp = draw.Src
	c.outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.outline.Reset(c.side, c.side)
	return mask.Pix
}

func (c *canvas) paint(mask []uint8, ink colour) {
	for i, cover := range mask {
		if cover > 0 {
			c.pixels[i] = c.pixels[i].mixed(ink, float64(cover)/math.MaxUint8)
		}
	}
}

func (c *canvas) fill(ink colour) { c.paint(c.takeMask(), ink) }

func turnBy(angle float64) point { return complex(math.Cos(angle), math.Sin(angle)) }
