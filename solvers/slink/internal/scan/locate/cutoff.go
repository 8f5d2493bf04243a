package locate

import (
	"image"
	"math"

	"puzzlebench/solvers"
)

// RunsOff reports whether the picture's edge cuts off the grid in a frame: a corner
// is missing, or lines or digits go on between a side of the frame and the edge.
func RunsOff(picture image.Image, frame solvers.Frame) bool {
	const cornerSlack = 0.2 // in cells
	if picture.Bounds().Empty() {
		return false
	}
	source := sampler{coloursOf(picture), picture.Bounds().Size()}
	for range frame.Corners {
		b := border{source, perspectiveOf(frame), frame.Size.Cols}
		if !b.shows(cornerSlack, -cornerSlack) || b.hasCutLines() || b.hasCutDashes() || b.hasCutDigits() {
			return true
		}
		frame = Turned(frame)
	}
	return false
}

// A border is what lies beyond the top side of a frame. Its places are in cells: along the side, and out from it.
type border struct {
	source sampler
	view   perspective
	cells  int
}

const (
	borderStep = 0.025 // between the places that are looked at
	wholeRow   = 1.15  // the room that shows another row with its dots, if there is one
	plainInk   = 24    // the least contrast of a line or a digit, in levels of 255
)

func (b border) shows(along, out float64) bool {
	place := b.view.at(along, -out)
	return real(place) >= 0 && imag(place) >= 0 && real(place) <= float64(b.source.size.X) && imag(place) <= float64(b.source.size.Y)
}

// room is how far out the picture reaches, up to a whole row.
func (b border) room(along float64) (out float64) {
	for out < wholeRow && b.shows(along, out+borderStep) {
		out += borderStep
	}
	return out
}

// ink measures a short stretch parallel to the side: how far it differs from both its ends at most, and in sum.
func (b border) ink(along, out, reach float64) (strongest, sum float64) {
	colourAt := func(along float64) (colour [3]float64) {
		b.source.addTo(&colour, b.view.at(along, -out))
		return colour
	}
	difference := func(p, q [3]float64) float64 {
		return max(math.Abs(p[0]-q[0]), math.Abs(p[1]-q[1]), math.Abs(p[2]-q[2]))
	}
	first, last := colourAt(along-reach), colourAt(along+reach)
	for at := along - reach; at < along+reach; at += borderStep / 2 {
		colour := colourAt(at)
		ink := min(difference(colour, first), difference(colour, last))
		strongest, sum = max(strongest, ink), sum+ink
	}
	return strongest, sum
}

// hasCutLines reports whether lines lead from the side's vertices to the picture's edge.
func (b border) hasCutLines() bool {
	const leastRoom, pastDots, reach, wider, fewest = 0.12, 0.3, 0.2, 1.3, 2
	lines := 0
	for vertex := range b.cells + 1 {
		along := float64(vertex)
		room := b.room(along)
		if room < leastRoom || room >= wholeRow {
			continue
		}
		faintest := math.Inf(1)
		for out := room; out > 0; out -= 2 * borderStep {
			strongest, _ := b.ink(along, out, reach)
			faintest = min(faintest, strongest)
		}
		_, outside := b.ink(along, room, reach)
		// So near the vertex it may be a dot, unless it is like the line inside the grid.
		_, inside := b.ink(along, -pastDots, reach)
		if faintest > plainInk && (room > pastDots || outside < wider*inside && inside < wider*outside) {
			lines++
		}
	}
	return lines >= fewest
}

// hasCutDashes reports whether most vertices have a dash like the grid's own in line with them, just inside the picture's edge.
func (b border) hasCutDashes() bool {
	const pastDots, longestGap, thin, stronger, most = 0.22, 0.2, 0.08, 1.3, 0.7
	dashes := 0
	for vertex := range b.cells + 1 {
		along := float64(vertex)
		room := b.room(along)
		inside, gap := 0.0, math.Inf(1)
		for in := pastDots; in < 1-pastDots; in += borderStep {
			dash, _ := b.ink(along, -in, thin)
			inside, gap = max(inside, dash), min(gap, dash)
		}
		if gap*stronger > inside {
			continue // the grid has no dashes here
		}
		for out := room; room < wholeRow && out > max(pastDots, room-longestGap); out -= borderStep {
			dash, _ := b.ink(along, out, thin)
			before, _ := b.ink(along-2*thin, out, thin)
			after, _ := b.ink(along+2*thin, out, thin)
			if dash > max(plainInk, 2*before, 2*after) && dash < stronger*inside {
				dashes++
				break
			}
		}
	}
	return float64(dashes) > most*float64(b.cells+1)
}

// hasCutDigits reports whether some cells of a row that the edge cuts have a mark in their middle.
// A caption also has marks between the cells, and a ruler has one in every cell.
func (b border) hasCutDigits() bool {
	const nearest, farthest, middleReach, betweenReach = 0.3, 0.7, 0.35, 0.2
	const cellsPerDigit = 7 // fewer marks are dirt
	leastInk := 2.0 * plainInk
	for cell := range b.cells {
		digit, _ := b.ink(float64(cell)+0.5, -0.5, middleReach)
		leastInk = max(leastInk, digit/2)
	}
	cut, whole, between := 0, 0, 0
	for cell := range b.cells {
		along := float64(cell) + 0.5
		room := b.room(along)
		if room < nearest || room >= wholeRow {
			continue
		}
		isMarked := func(along, from, reach float64) bool {
			for out := from; out <= min(room, farthest); out += borderStep {
				if strongest, _ := b.ink(along, out, reach); strongest > leastInk {
					return true
				}
			}
			return false
		}
		switch {
		case cell > 0 && isMarked(float64(cell), nearest, betweenReach):
			between++
		case isMarked(along, room, middleReach):
			cut++
		case isMarked(along, nearest, middleReach):
			whole++
		}
	}
	if (cut+whole)*cellsPerDigit < b.cells {
		return false
	}
	return cut > between || cut+whole > between+1 && cut+whole < b.cells
}
