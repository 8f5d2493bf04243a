package locate

import (
	"image"
	"math"
)

// polished fits a perspective to the middles of the dots and lines in a box of cells. It is
// truer than a fit to features, which lie on the inside of a thick line's corners.
func (s *survey) polished(view perspective, box image.Rectangle) perspective {
	const leastMatches = 6
	var matches []match
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for x := box.Min.X; x <= box.Max.X; x++ {
			if vertex := image.Pt(x, y); s.isDrawn(vertex) {
				seen := gridPoint(vertex) + s.at(vertex).offset
				matches = append(matches, match{gridPoint(vertex), view.at(real(seen), imag(seen))})
			}
		}
	}
	if len(matches) < leastMatches {
		return view
	}
	// Most pictures are screenshots, where any tilt is an error of the fit.
	const worse, slack = 1.3, 0.01
	free := fit(matches, stiffness)
	pitch := length(free.at(1, 0) - free.at(0, 0))
	if flat := fitUpright(matches, free); flat.miss(matches) < worse*free.miss(matches)+slack*pitch {
		return flat
	}
	return free
}

// offset is how far across, in cells, the middle of what is drawn at a vertex lies from it.
// At a dot it leaves out lines that run past, since a close frame would draw the fit to itself.
func (c chart) offset(vertex, along, across int, isDot bool) float64 {
	const reach, past = 4, dotRadius + 1
	slopeAt := func(at int) float64 { return float64(c.values[at+across] - c.values[at-across]) }
	var moment, weight float64
	for i := -reach; i <= reach; i++ {
		row := vertex + i*across
		passing := one(isDot) * (slopeAt(row-past*along) + slopeAt(row+past*along)) / 2
		for j := -reach; j <= reach; j++ {
			slope := math.Abs(slopeAt(row + j*along))
			slope = min(slope, math.Abs(slopeAt(row+j*along)-passing)) - float64(c.faintest)/2
			if slope > 0 {
				moment += float64(i) * slope
				weight += slope
			}
		}
	}
	return moment / (weight + reach*float64(c.faintest)) / side
}
