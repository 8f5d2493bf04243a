package main

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/math/fixed"

	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/digits/network"
)

type example struct {
	ink    network.Input
	output int
}

func (e *example) class() int { return min(e.output, digits.Other) }

type dice struct{ *rand.Rand }

func (d dice) chance(odds float64) bool          { return d.Float64() < odds }
func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// around returns a number within reach of zero, and mostly near it.
func (d dice) around(reach float64) float64 { return reach * (d.Float64() - d.Float64()) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// A painter draws random cells. Lengths are in cells, and colours in levels of 255.
type painter struct {
	dice
	canvas
	families []family
}

func (p *painter) examples(count int) ([]example, error) {
	examples := make([]example, count)
	for i := range examples {
		output := pick(p.dice, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, digits.Blank, digits.Blank, digits.Blank,
			digits.Blank, digits.Other, digits.Other, digits.Other, digits.Turned, digits.Turned)
		picture, err := p.cell(output)
		if err != nil {
			return nil, err
		}
		examples[i] = example{digits.Ink(picture, image.Point{}), output}
	}
	return examples, nil
}

func (p *painter) cell(output int) (*image.NRGBA, error) {
	paper := p.colour()
	ink := p.inkOn(paper)
	p.reset(pick(p.dice, 16, 18, 21, 24, 28, 32, 32, 32, 32), paper)
	p.turn = turnBy(p.around(0.1))
	p.shift = complex(p.around(0.11), p.around(0.11))
	p.drawEdges(paper, ink)

	if p.chance(0.25) { // greyed out
		ink = paper.mixed(ink, max(p.between(0.1, 0.5), 14/contrast(paper, ink)))
	}
	if output != digits.Blank {
		p.drawContent(output, ink)
	} else if p.chance(0.1) { // a speck of dust
		p.disc(complex(p.around(0.5), p.around(0.5)), p.between(0.01, 0.04))
		p.fill(ink)
	}
	return p.capture(contrast(paper, ink))
}

func (p *painter) colour() colour {
	tint := colour{p.between(0, 255), p.between(0, 255), p.between(0, 255)}
	grey := pick(p.dice, 255, 0, p.between(150, 255), p.between(0, 255))
	return colour{grey, grey, grey}.mixed(tint, pick(p.dice, 0, 0.15, 1))
}

func (p *painter) inkOn(paper colour) colour {
	for {
		if ink := p.colour(); contrast(paper, ink) > 45 {
			return ink
		}
	}
}

// contrast is roughly how different two colours look.
func contrast(a, b colour) float64 {
	r, g, blue := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	luma := 0.3*r + 0.6*g + 0.1*blue
	return math.Hypot(luma, 0.3*math.Hypot(r-luma, blue-luma))
}

// The cell's top edge, which quarterTurns take to the others.
const topLeft, topRight, topMiddle = -0.5 - 0.5i, 0.5 - 0.5i, -0.5i

var quarterTurns = [...]point{1, 1i, -1, -1i}

func (p *painter) drawEdges(paper, ink colour) {
	someInk := func() colour { return pick(p.dice, ink, p.inkOn(paper)) }
	if p.chance(0.25) { // shaded neighbours
		p.drawLines(0.5, -0.25i, 0.5, someInk())
	}
	if p.chance(0.5) { // ruling
		p.drawLines(1, 0, p.between(0.015, 0.09), paper.mixed(someInk(), p.between(0.15, 1)))
	}
	if p.chance(0.55) { // the loop, or a highlight
		p.drawLines(0.5, 0, pick(p.dice, p.between(0.04, 0.16), p.between(0.08, 0.3)), someInk())
	}
	if p.chance(0.3) {
		p.drawCrosses(someInk())
	}
	if p.chance(0.7) {
		radius := p.between(0.03, 0.2)
		for _, turn := range quarterTurns {
			p.disc(topLeft*turn, radius)
		}
		p.fill(someInk())
	}
}

func (p *painter) drawLines(odds float64, offset point, width float64, ink colour) {
	for _, turn := range quarterTurns {
		if p.chance(odds) {
			p.line((topLeft+offset)*turn, (topRight+offset)*turn, width)
		}
	}
	p.fill(ink)
}

func (p *painter) drawCrosses(ink colour) {
	arm, width := complex(p.between(0.05, 0.17), 0), p.between(0.02, 0.07)
	for _, turn := range quarterTurns {
		if middle := topMiddle * turn; p.chance(0.6) {
			p.line(middle-arm*(1+1i), middle+arm*(1+1i), width)
			p.line(middle-arm*(1-1i), middle+arm*(1-1i), width)
		}
	}
	p.fill(ink)
}

func (p *painter) drawContent(output int, ink colour) {
	switch {
	case output == digits.Turned && p.chance(0.35):
		p.addSign(pick(p.dice, '1', '2', '3', '3', '4'), -1)
	case output == digits.Turned:
		p.addSign(pick(p.dice, '1', '2', '3'), pick[point](p.dice, 1i, -1i))
	case output != digits.Other:
		p.addSign('0'+rune(output), 1)
	case p.chance(0.65):
		p.addSign(pick(p.dice, '5', '6', '7', '8', '9'), pick[point](p.dice, 1, 1, 1, 1, 1, 1, 1i, -1i))
	case p.chance(0.7):
		p.addSign(pick(p.dice, []rune(otherSigns)...), 1)
	default:
		p.addClutter()
	}
	mask := p.takeMask()
	// Thin strokes keep some strength, as they do in a hinted font.
	strongest := max(1, int(slices.Max(mask)))
	jagged := p.chance(0.1)
	for i, cover := range mask {
		mask[i] = uint8(int(cover) * math.MaxUint8 / strongest)
		if jagged {
			mask[i] = uint8(min(int(mask[i])/90, 1) * math.MaxUint8)
		}
	}
	p.paint(mask, ink)
}

func (p *painter) addClutter() {
	middle := complex(p.around(0.2), p.around(0.2))
	if p.chance(0.3) {
		p.disc(middle, p.between(0.14, 0.3))
		return
	}
	for range 1 + p.IntN(3) {
		reach := turnBy(p.between(0, math.Pi))
		p.line(middle-reach, middle+reach, p.between(0.03, 0.15))
		middle = complex(p.around(0.4), p.around(0.4))
	}
}

func (p *painter) addSign(sign rune, turn point) {
	segments := pick(p.dice, pick(p.dice, p.families...)...)[sign]
	bounds := segments.Bounds()
	low, high := bounds.Min, bounds.Max
	height := max(pick(p.dice, p.between(0.27, 0.6), p.between(0.35, 0.88)), 6.5/float64(p.side))
	scale := height / float64(max(high.Y-low.Y, high.X-low.X))
	stretch := p.between(0.82, 1.18)
	play := min(0.16, (0.95-height)/2)
	middle := complex(p.around(play), p.around(play))
	if sign == '1' && turn == 1 && p.chance(0.08) { // a plain stroke
		p.line(middle-complex(0, height/2), middle+complex(0, height/2), height*p.between(0.1, 0.22))
		return
	}
	// A second impression, slightly aside, makes the type bolder.
	for _, aside := range []point{0, complex(height*pick(p.dice, 0, 0, p.between(0, 0.06)), 0)} {
		p.glyph(segments, func(at fixed.Point26_6) point {
			x, y := float64(at.X-(low.X+high.X)/2), float64(at.Y-(low.Y+high.Y)/2)
			return middle + turn*(aside+complex(x*scale*stretch, y*scale))
		})
		if p.chance(0.6) {
			return
		}
	}
}
