package marks

import (
	"image"
	"math"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
)

// Lengths are in pixels of the straightened picture.
const (
	halfCell   = digits.Cell / 2
	halfLength = 10 // of a strip, which stops short of the dots
	halfWidth  = 6  // of a strip, which stops short of the digits
	reach      = 4  // how far a line may run beside its edge
)

// A strip is the ink on and beside one edge, indexed along it and then across.
type strip struct {
	papers   papers
	ink      [2 * halfLength][2 * halfWidth]colour
	strength [2 * halfLength][2 * halfWidth]float64
}

func stripOf(straight *image.NRGBA, edge solvers.Spot) *strip {
	middle := straight.Rect.Min.Add(image.Pt(edge.Col+1, edge.Row+1).Mul(halfCell))
	place := func(along, across int) image.Point {
		if edge.Row%2 == 0 {
			return middle.Add(image.Pt(along, across))
		}
		return middle.Add(image.Pt(across, along))
	}
	const near, far, long = 4, 9, 12 // the band beside an edge that is mostly paper
	s := &strip{papers: papers{
		medianColour(straight, image.Rectangle{place(-long, -far), place(long, -near)}),
		medianColour(straight, image.Rectangle{place(-long, near), place(long, far)}),
	}}
	for along := range s.ink {
		for across := range s.ink[along] {
			ink := s.papers.inkOf(colourAt(straight, place(along-halfLength, across-halfWidth)))
			s.ink[along][across] = ink
			s.strength[along][across] = ink.strength()
		}
	}
	return s
}

// A stroke is what runs along an edge: a line, a ruling, or next to nothing.
type stroke struct {
	colour   colour
	ink      colour  // its difference from the paper
	contrast float64 // of its fainter parts, so it is low for dashes and for a cross
	width    float64
	weight   float64 // the width of a black or white line with as much ink
}

func (s *strip) stroke() stroke {
	var peaks, amounts []float64
	var ink colour
	for along := range s.ink {
		peak, amount := ridgeOf(s.strength[along][:])
		peaks = append(peaks, s.strength[along][peak])
		amounts = append(amounts, amount)
		ink = ink.plus(s.ink[along][peak])
	}
	ink = ink.times(1 / float64(len(peaks)))

	// One line must weigh the same on a light cell and on a shaded one.
	const leastRoom, fainterParts = 80, 0.15
	fullInk := white
	if ink.brightness() < 0 {
		fullInk = black
	}
	room := max(s.papers.inkOf(fullInk).strength(), leastRoom)
	amount := quantile(amounts, 0.5)
	return stroke{
		colour:   s.papers[0].plus(s.papers[1]).times(0.5).plus(ink),
		ink:      ink,
		contrast: quantile(peaks, fainterParts),
		width:    amount / max(quantile(peaks, 0.5), 1),
		weight:   amount / room,
	}
}

// ridgeOf finds the strongest ink near the middle of a cut across a strip, and adds up the ink that joins it.
func ridgeOf(cut []float64) (peak int, amount float64) {
	const foot = 0.15 // the share of the peak at which a ridge ends
	near := cut[halfWidth-reach : halfWidth+reach]
	peak = halfWidth - reach + slices.Index(near, slices.Max(near))
	for i := peak; i < len(cut) && cut[i] > foot*cut[peak]; i++ {
		amount += cut[i]
	}
	for i := peak - 1; i >= 0 && cut[i] > foot*cut[peak]; i-- {
		amount += cut[i]
	}
	return peak, amount
}

// hasCross looks near the middle of the edge for four slanting arms that meet.
func (s *strip) hasCross() bool {
	const faintestArm, slack = 14, 2
	ruling := s.atEnds()
	for along := halfLength - slack; along <= halfLength+slack; along++ {
		for across := halfWidth - slack; across <= halfWidth+slack; across++ {
			for _, arm := range []int{2, 3} {
				if s.weakestArm(along, across, arm, &ruling) >= faintestArm {
					return true
				}
			}
		}
	}
	return false
}

// atEnds returns, for each place across the strip, the ink that both ends have. That is the ruling's.
func (s *strip) atEnds() (ruling [2 * halfWidth]float64) {
	const endLength = 6
	for across := range ruling {
		var first, last float64
		for along := range endLength {
			first = max(first, s.strength[along][across])
			last = max(last, s.strength[len(s.strength)-1-along][across])
		}
		ruling[across] = min(first, last)
	}
	return ruling
}

// weakestArm measures a cross whose middle is at the corner of four pixels, and whose arms are so many pixels long.
func (s *strip) weakestArm(along, across, arm int, ruling *[2 * halfWidth]float64) float64 {
	weakest := math.Inf(1)
	for step := range arm {
		for _, x := range [2]int{along + step, along - 1 - step} {
			for _, y := range [2]int{across + step, across - 1 - step} {
				ink := s.strength[x][y]
				if step == arm-1 {
					ink -= ruling[y]
				}
				weakest = min(weakest, ink)
			}
		}
	}
	return weakest
}
