package slinkpaint

import (
	"slices"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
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

// links numbers a supposition's marks.
func (p *painter) links() {
	for _, link := range p.Figure.Links {
		if !p.shows(link.At) {
			continue
		}
		label := "?"
		if link.Number > 0 {
			label = strconv.Itoa(link.Number)
		}
		at := p.At(link.At).Add(p.badgeOffset(link.At).Times(p.Cell))
		p.badge(label, at, p.length(linkRadius), p.palette.Trial)
	}
}

func (p *painter) badge(label string, at paint.Point, radius float64, fill paint.Color) {
	const textSize = 1.45 // of the radius
	p.Disc(at, radius, fill)
	p.Text(label, at, radius*textSize, paint.Bold, p.palette.Paper)
}

// badgeOffset, in cells, leaves marks and numbers in view: a badge goes between a
// line's dashes, further along the edge from a cross or fault, and up and left of a cell or dot.
func (p *painter) badgeOffset(spot solvers.Spot) paint.Point {
	const aside = 0.27
	switch {
	case !model.IsEdge(spot):
		return paint.Pt(-aside, -aside)
	case p.Supposed.At(spot) == model.Line && !p.isSettled(spot) && !slices.Contains(p.Figure.Faults, spot):
		return paint.Point{}
	case spot.Row&1 == 1:
		return paint.Pt(0, aside)
	}
	return paint.Pt(aside, 0)
}
