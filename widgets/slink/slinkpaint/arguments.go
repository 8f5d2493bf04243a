package slinkpaint

import (
	"math"

	"puzzlebench/solvers"
	"puzzlebench/widgets/paint"
)

var (
	cornerRadius     = cellLength{0.45, 6}
	cornerWidth      = cellLength{0.05, 1.5}
	cornerTextSize   = cellLength{0.25, 9}
	wayWidth         = cellLength{0.05, 1.5}
	wayEndRadius     = cellLength{0.17, 7}
	wayOutsideOffset = cellLength{0.26, 8} // from the border
)

// cornerLabels say how many lines a corner can have.
var cornerLabels = map[[3]bool]string{
	{true, false, false}: "0",
	{false, true, false}: "1",
	{false, false, true}: "2",
	{true, true, false}:  "0/1",
	{true, false, true}:  "0/2",
	{false, true, true}:  "1+",
}

// corners joins the two edges of each corner by an arc, with its count within.
// The arcs that a sentence points at are bold, and earlier ones are thin.
func (p *painter) corners() {
	const (
		arcPoints = 9
		labelAt   = 0.46 // of the radius, along each edge
		inset     = 0.02 // of a cell, which leaves the edges in view
	)
	for _, corner := range p.Figure.Corners {
		if !p.shows(corner.Cell) {
			continue
		}
		inward := paint.Pt(float64(corner.Cell.Col-corner.Dot.Col), float64(corner.Cell.Row-corner.Dot.Row))
		tip, radius := p.At(corner.Dot).Add(inward.Times(inset*p.Cell)), p.length(cornerRadius)
		arc := make([]paint.Point, arcPoints)
		for i := range arc {
			sin, cos := math.Sincos(math.Pi / 2 * float64(i) / (arcPoints - 1))
			arc[i] = tip.Add(paint.Pt(inward.X*cos, inward.Y*sin).Times(radius))
		}
		fill, ink, width, font := p.palette.Tint, p.palette.Ink, p.length(cornerWidth), paint.Bold
		if corner.Earlier {
			fill, ink, width, font = p.palette.Paper, p.palette.Muted, 1, paint.Regular
		}
		p.Polygon(append(arc, tip), fill)
		p.Line(width, ink, arc...)
		p.Text(cornerLabels[corner.Lines], tip.Add(inward.Times(radius*labelAt)), p.length(cornerTextSize), font, ink)
	}
}

// onWay returns where a way passes a cell: up and left of its number, or close to the border if it is outside the grid.
func (p *painter) onWay(cell solvers.Spot) paint.Point {
	const aside = 0.22 // of a cell
	at := p.At(cell).Sub(paint.Pt(aside, aside).Times(p.Cell))
	offset := p.length(wayOutsideOffset)
	low, high := p.At(dot(0, 0)), p.At(dot(p.Grid.Rows(), p.Grid.Cols()))
	return paint.Pt(min(max(at.X, low.X-offset), high.X+offset), min(max(at.Y, low.Y-offset), high.Y+offset))
}

// way draws a dotted trail, which cannot be taken for a line of the loop.
func (p *painter) way() {
	const dotsPerCell = 6
	for i := 1; i < len(p.Figure.Way); i++ {
		from, to := p.onWay(p.Figure.Way[i-1]), p.onWay(p.Figure.Way[i])
		dots := math.Round(from.Distance(to) / p.Cell * dotsPerCell)
		for dot := 0.0; dot < dots; dot++ {
			p.Disc(between(from, to, dot/dots), p.length(wayWidth), p.palette.Ink)
		}
	}
}

func (p *painter) wayEnds() {
	way := p.Figure.Way
	if len(way) == 0 {
		return
	}
	p.badge("A", p.onWay(way[0]), p.length(wayEndRadius), p.palette.Ink)
	p.badge("B", p.onWay(way[len(way)-1]), p.length(wayEndRadius), p.palette.Ink)
}
