package slinkpaint

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/widgets/paint"
)

var (
	linkRadius        = cellLength{0.15, 6.5}
	impliedCrossReach = cellLength{0.08, 2.5}
	impliedCrossWidth = cellLength{0.045, 1.2}
)

// impliedCross draws a cross that a hint needs and the player has left out.
func (p *painter) impliedCross(edge solvers.Spot) {
	paint.Cross(p, p.At(edge), p.length(impliedCrossReach), p.length(impliedCrossWidth), p.palette.Accent)
}

// links numbers a supposition's marks. Each badge is beside its spot, to leave the mark or number there in view.
func (p *painter) links() {
	const textSize = 1.45 // of the radius
	radius := p.length(linkRadius)
	for _, link := range p.Figure.Links {
		if !p.shows(link.At) {
			continue
		}
		label := "?"
		if link.Number > 0 {
			label = strconv.Itoa(link.Number)
		}
		at := p.At(link.At).Add(badgeOffset(link.At).Times(p.Cell))
		p.Disc(at, radius, p.palette.Trial)
		p.Text(label, at, radius*textSize, paint.Bold, p.palette.Paper)
	}
}

// badgeOffset is in cells: above a level edge, right of an upright one, and up and left of a cell or dot.
func badgeOffset(spot solvers.Spot) paint.Point {
	const aside = 0.27
	switch {
	case spot.Row&1 == spot.Col&1:
		return paint.Pt(-aside, -aside)
	case spot.Row&1 == 1:
		return paint.Pt(aside, 0)
	}
	return paint.Pt(0, -aside)
}
