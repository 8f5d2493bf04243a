package render

import (
	"fmt"

	"puzzlebench/widgets/paint"
)

// In points.
const (
	largestDot = 3    // radius
	dotLength  = 0.01 // some viewers leave out a line of no length
	samePlace  = 1e-6
)

// A dotRow is evenly spaced dots, from left to right. A PDF draws it as one
// dashed line with round ends, where circles would take most of a grid's bytes.
type dotRow struct {
	first, last paint.Point
	count       int
	radius      float64
	ink         paint.Color
}

func (r dotRow) step() float64 { return (r.last.X - r.first.X) / float64(r.count-1) }

func (r dotRow) continuesWith(centre paint.Point, radius float64, ink paint.Color) bool {
	if r.count == 0 || radius != r.radius || ink != r.ink {
		return false
	}
	if r.count == 1 {
		return centre.Y == r.last.Y && centre.X > r.last.X+radius+dotLength
	}
	return centre.Distance(r.last.Add(paint.Pt(r.step(), 0))) < samePlace
}

// addDot holds a dot back until its row ends.
func (p *pdf) addDot(centre paint.Point, radius float64, ink paint.Color) {
	if !p.dots.continuesWith(centre, radius, ink) {
		p.endDots()
		p.dots = dotRow{first: centre, radius: radius, ink: ink}
	}
	p.dots.last = centre
	p.dots.count++
}

// endDots draws the dots that were held back.
func (p *pdf) endDots() {
	row := p.dots
	p.dots = dotRow{}
	switch {
	case row.count == 1:
		p.Line(2*row.radius, row.ink, row.first, row.first.Add(paint.Pt(dotLength, 0)))
	case row.count > 1:
		// fpdf would round the gap, and the error would add up along the row.
		p.RawWriteStr(fmt.Sprintf("[%g %.6f] 0 d", dotLength, row.step()-dotLength))
		// The line ends in a gap, so that rounding cannot lose the last dot.
		p.Line(2*row.radius, row.ink, row.first, row.last.Add(paint.Pt(row.step()/2, 0)))
		p.RawWriteStr("[] 0 d")
	}
}
