package samples

import (
	"fmt"
	"math"
)

// A palette is the colours of an app or a book.
type palette struct {
	name                              string
	paper, digit, line, cross, inside ink
}

var screenPalettes = []palette{
	{"white", white, black, black, 0xdd2222, 0xffe9a8},
	{"white-blue", white, 0x222222, 0x1c56c4, 0x888888, 0xcfe2ff},
	{"white-green", white, black, 0x10a010, 0x10a010, 0xd2f5d2},
	{"grey", 0xe6e6e6, black, black, 0x777777, 0xbdbdbd},
	{"cream", 0xfaf3df, 0x4a3826, 0xb4482a, 0x9a8a70, 0xecd29c},
	{"sky", 0x9ad4ee, 0x102030, black, 0xc02020, 0x58b070},
	{"yellow", 0xfff27a, black, 0x303030, 0x806000, 0xf4f4f4},
	{"dark", 0x1e1e22, 0xeeeeee, 0x6cb4ff, 0xc06060, 0x23405c},
	{"black", black, 0xd0d0d0, white, 0x707070, 0x4a2408},
	{"navy", 0x14284b, 0xffe08a, 0xff8c42, 0x8090b0, 0x2c4a7c},
}

var printPalettes = []palette{
	{"paper-pencil", white, 0x101010, 0x555555, 0x707070, 0xd8d8d8},
	{"paper-pen", 0xfbf8ee, 0x181818, 0x23389c, 0x23389c, 0xdcdce8},
	{"newsprint", 0xdedacd, 0x2a2a2a, 0x404048, 0x606068, 0xc4c0b4},
}

// A dotShape is what marks the corners of cells.
type dotShape string

const (
	noDots     dotShape = "none"
	roundDots  dotShape = "round"
	squareDots dotShape = "square"
)

// A ruling is how the edges look before any is drawn.
type ruling string

const (
	unruled ruling = "none"
	solid   ruling = "solid"
	dashed  ruling = "dashed"
	faint   ruling = "faint"
)

// A style is one look of a grid. Sizes other than cell are shares of a cell.
type style struct {
	palette
	font       typeface
	cell       float64 // in pixels
	dots       dotShape
	ruling     ruling
	dotRadius  float64
	lineWidth  float64
	digitSize  float64
	digitDrop  float64 // how far the digits sit below the middle
	margin     float64
	solved     float64 // the share of the rows that are worked on
	wobble     float64 // how far a drawn line misses its dots
	crosses    bool
	shaded     bool
	dimsDigits bool // those that are met
	framed     bool
}

const (
	leastCell   = 16
	mostCell    = 300
	mostOnSide  = 1800 // pixels of a grid's longer side
	usualCell   = 70
	leastOnPage = 26
)

func screenStyle(random dice, fonts []typeface, shown puzzle) style {
	s := anyStyle(random, fonts)
	s.palette = pick(random, screenPalettes...)
	s.cell = cellSize(random, shown, leastCell, pick(random, usualCell, usualCell, float64(mostCell)))
	s.solved = pick(random, 0, 0, random.between(0.2, 0.8), 1)
	s.shaded = random.chance(0.35)
	s.dimsDigits = random.chance(0.3)
	if random.chance(0.7) {
		s.cell = math.Round(s.cell)
	}
	return s
}

func printStyle(random dice, fonts []typeface, shown puzzle) style {
	s := anyStyle(random, fonts)
	s.palette = pick(random, printPalettes...)
	s.cell = cellSize(random, shown, leastOnPage, 1.4*usualCell)
	s.solved = pick(random, 0, 0, random.between(0.2, 0.8), random.between(0.2, 0.8), 1)
	s.lineWidth = random.between(0.03, 0.08)
	s.wobble = random.between(0.02, 0.07)
	return s
}

func anyStyle(random dice, fonts []typeface) style {
	s := style{
		font:      pick(random, fonts...),
		dots:      pick(random, roundDots, roundDots, roundDots, squareDots, squareDots, noDots),
		ruling:    pick(random, unruled, unruled, unruled, solid, dashed, faint),
		dotRadius: random.between(0.04, 0.13),
		lineWidth: random.between(0.05, 0.16),
		digitSize: random.between(0.48, 0.82),
		digitDrop: random.between(-0.05, 0.05),
		margin:    random.between(0.2, 1.1),
		crosses:   random.chance(0.6),
		framed:    random.chance(0.3),
	}
	if s.dots == noDots {
		s.ruling = pick(random, solid, dashed, faint)
	}
	return s
}

// cellSize is as likely to double as to halve, and keeps the grid to a screen's size.
func cellSize(random dice, shown puzzle, least, most float64) float64 {
	most = min(most, mostOnSide/float64(max(shown.Rows, shown.Cols)))
	return math.Exp(random.between(math.Log(least), math.Log(most)))
}

func (s style) String() string {
	text := fmt.Sprintf("cell=%.0f %s %s dots=%s ruling=%s solved=%.1f", s.cell, s.name, s.font.name, s.dots, s.ruling, s.solved)
	add := func(word string, applies bool) {
		if applies {
			text += " " + word
		}
	}
	add("crosses", s.crosses && s.solved > 0)
	add("shaded", s.shaded && s.solved > 0)
	add("dimmed", s.dimsDigits && s.solved > 0)
	add("framed", s.framed)
	return text
}
