package hexpaint

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/paint"
)

// Pegs places the board's seven pegs. Its Hex is that of the centre.
type Pegs Hex

const (
	centrePeg      = 0
	topRightCorner = 1
	smallestNumber = 10 // pixels
)

// As shares of a tile's radius.
const (
	pegGap         = 0.06
	numberGap      = 0.17
	numberSize     = 0.16
	badgeRadius    = 0.115
	highlightWidth = 0.07
)

// spacing is the distance between pegs in radii: two flats and a small gap.
const spacing = 2*flat + pegGap

// boardSpan is the board's width and height in radii, with its peg numbers.
var boardSpan = paint.Pt(5.5, 5.95)

// FitPegs centres the board in an area.
func FitPegs(topLeft, size paint.Point) Pegs {
	return Pegs{topLeft.Add(size.Times(0.5)), min(size.X/boardSpan.X, size.Y/boardSpan.Y)}
}

// Hex returns where the tile on a peg lies.
func (p Pegs) Hex(peg int) Hex {
	if peg == centrePeg {
		return Hex(p)
	}
	return Hex{p.Centre.Toward(sixths(float64(peg-1)), p.Radius*spacing), p.Radius}
}

// Board draws the pegs, with the tiles that marks place on them.
func (p Pegs) Board(s paint.Surface, palette *paint.Palette, set hexagon.Set, marks solvers.Marks) {
	faces := set.Faces(marks)
	for peg, piece := range hexagon.BoardOf(marks) {
		if !piece.Placed {
			p.Hex(peg).Vacancy(s, palette, strconv.Itoa(peg))
			continue
		}
		p.Hex(peg).Tile(s, palette, hexagon.Name(piece.Tile), faces[peg])
		if peg != centrePeg {
			at := p.Centre.Toward(sixths(float64(peg-1)), p.Radius*(spacing+flat+numberGap))
			s.Text(strconv.Itoa(peg), at, max(p.Radius*numberSize, smallestNumber), paint.Regular, palette.Muted)
		}
	}
}

// Highlights draws what a figure points out.
func (p Pegs) Highlights(s paint.Surface, palette *paint.Palette, figure solvers.Figure) {
	p.outline(s, figure.Basis, palette.Amber)
	p.outline(s, figure.Decided, palette.Good)
	for _, side := range figure.Basis {
		if side.Col != hexagon.Whole { // its edge alone would be lost beside the outline of a peg
			paint.Outline(s, p.Hex(side.Row).Sector(side.Col), p.Radius*highlightWidth, palette.Ink)
		}
	}
	p.outline(s, figure.Faults, palette.Fault)
	for _, fault := range figure.Faults {
		hex := p.Hex(fault.Row)
		at := hex.Corners()[topRightCorner]
		if fault.Col != hexagon.Whole {
			at = hex.Centre.Toward(sixths(float64(fault.Col)), p.Radius*spacing/2)
		}
		paint.FaultBadge(s, palette, at, p.Radius*badgeRadius)
	}
}

func (p Pegs) outline(s paint.Surface, spots []solvers.Spot, ink paint.Color) {
	for _, spot := range spots {
		corners := p.Hex(spot.Row).Corners()
		if spot.Col == hexagon.Whole {
			paint.Outline(s, corners, p.Radius*highlightWidth, ink)
		} else {
			s.Line(p.Radius*highlightWidth, ink, corners[spot.Col], corners[(spot.Col+1)%hexagon.Sides])
		}
	}
}
