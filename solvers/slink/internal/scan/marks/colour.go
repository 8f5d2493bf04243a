package marks

import (
	"image"
	"math"
	"slices"
)

// A colour is red, green and blue from 0 to 255, or the difference of two colours.
type colour [3]float64

var black, white = colour{}, colour{255, 255, 255}

func colourAt(picture *image.NRGBA, place image.Point) colour {
	c := picture.NRGBAAt(place.X, place.Y)
	return colour{float64(c.R), float64(c.G), float64(c.B)}
}

func (c colour) plus(d colour) colour    { return colour{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }
func (c colour) minus(d colour) colour   { return c.plus(d.times(-1)) }
func (c colour) times(by float64) colour { return colour{c[0] * by, c[1] * by, c[2] * by} }
func (c colour) dot(d colour) float64    { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }
func (c colour) brightness() float64     { return c.dot(colour{0.3, 0.59, 0.11}) }

// strength is 255 for the difference of black and white.
func (c colour) strength() float64 { return math.Sqrt(c.dot(c) / 3) }

// likeness is 1 for differences that point the same way, as those of one ink do, thick or thin.
func (c colour) likeness(d colour) float64 { return c.dot(d) / math.Sqrt(c.dot(c)*d.dot(d)+1) }

// papers are the colours on the two sides of an edge.
type papers [2]colour

// inkOf returns how a colour differs from every blend of the papers. So the border of a shaded cell is no ink.
func (p papers) inkOf(c colour) colour {
	step := p[1].minus(p[0])
	share := c.minus(p[0]).dot(step) / (step.dot(step) + 1)
	return c.minus(p[0].plus(step.times(min(max(share, 0), 1))))
}

// medianColour returns the usual colour of an area.
func medianColour(picture *image.NRGBA, area image.Rectangle) (median colour) {
	var counts [3][256]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			for channel, level := range picture.Pix[picture.PixOffset(x, y):][:3] {
				counts[channel][level]++
			}
		}
	}
	for channel := range counts {
		level := 0
		for seen := counts[channel][0]; 2*seen < area.Dx()*area.Dy(); seen += counts[channel][level] {
			level++
		}
		median[channel] = float64(level)
	}
	return median
}

// quantile returns the value that a share of the others lie below, or 0 if there are none.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[int(share*float64(len(sorted)-1))]
}
