package slinkpaint

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

// Each sort of highlight has a shape of its own as well as a colour: a basis
// is a filled patch, a decision is boxed, what is supposed is dashed, an open edge is
// dotted, a fault is ringed or struck through, a corner is an arc, and a way runs from A to B.

// A cellLength is a share of a cell, but at least so many pixels.
type cellLength struct{ share, least float64 }

var (
	edgeBoxLong       = cellLength{0.46, 3}
	edgeBoxShort      = cellLength{0.16, 4}
	trialRingWidth    = cellLength{0.02, 1}
	decidedBoxWidth   = cellLength{0.028, 1}
	decidedCrossReach = cellLength{0.09, 2.5}
	decidedCrossWidth = cellLength{0.06, 1.5}
	dotRingRadius     = cellLength{0.11, 2}
	edgeBadgeRadius   = cellLength{0.14, 4}
	dotBadgeRadius    = cellLength{0.16, 5}
	faultRingRadius   = cellLength{0.36, 5}
	faultRingWidth    = cellLength{0.05, 1.5}
)

func (p *painter) length(l cellLength) float64 { return max(p.Cell*l.share, l.least) }

func (p *painter) eachShown(spots []solvers.Spot, visit func(solvers.Spot)) {
	for _, spot := range spots {
		if p.shows(spot) {
			visit(spot)
		}
	}
}

func (p *painter) edgeBox(edge solvers.Spot) []paint.Point {
	long := p.length(edgeBoxLong)
	short := p.length(edgeBoxShort)
	if edge.Row&1 == 1 {
		return paint.RoundedBox(p.At(edge), paint.Pt(short, long), short)
	}
	return paint.RoundedBox(p.At(edge), paint.Pt(long, short), short)
}

func (p *painter) underlays() {
	const (
		patchOpacity   = 0.55
		cellReach      = 0.31 // of a cell
		cellRounding   = 0.4  // of the reach
		dotPatchRadius = 0.2  // of a cell
	)
	patch := paint.Faded(p.palette.Amber, patchOpacity)
	p.eachShown(p.Figure.Basis, func(spot solvers.Spot) {
		switch {
		case model.IsEdge(spot):
			p.Polygon(p.edgeBox(spot), patch)
		case model.IsCell(spot):
			reach := p.Cell * cellReach
			p.Polygon(paint.RoundedBox(p.At(spot), paint.Pt(reach, reach), reach*cellRounding), patch)
		default:
			p.Disc(p.At(spot), p.Cell*dotPatchRadius, patch)
		}
	})
	p.eachShown(p.Figure.Decided, p.decisionBox)
	p.corners()
	p.way()
}

func (p *painter) overlays() {
	const openDotRadius = 0.72 // of the loop's width
	if p.Figure.Supposed != "" {
		p.supposed()
	}
	outcome := p.Drawing
	if p.Figure.Outcome != "" {
		outcome = model.DrawingOf(p.Figure.Outcome, p.Grid)
	}
	p.eachShown(p.Figure.Decided, func(edge solvers.Spot) { p.decision(edge, outcome.At(edge)) })
	p.eachShown(p.Figure.Basis, p.ringDot)
	p.eachShown(p.Figure.Open, func(edge solvers.Spot) {
		from, to := p.Ends(edge)
		if p.Cell < smallestWithDots {
			p.Line(max(p.LineWidth(), thinLineWidth), p.palette.Cursor, from, to)
			return
		}
		for _, share := range [...]float64{0.25, 0.5, 0.75} {
			p.Disc(between(from, to, share), p.LineWidth()*openDotRadius, p.palette.Cursor)
		}
	})
	p.links()
	p.eachShown(p.Figure.Faults, p.fault)
	p.eachShown(p.Figure.Implied, p.impliedCross)
	p.wayEnds()
}

func between(from, to paint.Point, share float64) paint.Point {
	return from.Add(to.Sub(from).Times(share))
}

func (p *painter) supposed() {
	const (
		firstDash, secondDash = 0.12, 0.6 // where they start along the edge
		dashLength            = 0.28
		dashWidth             = 0.8 // of the loop's width
	)
	p.eachEdge(p.Supposed, model.Line, func(edge solvers.Spot) {
		if p.isSettled(edge) {
			return
		}
		from, to := p.Ends(edge)
		for _, start := range [...]float64{firstDash, secondDash} {
			p.Line(p.LineWidth()*dashWidth, p.palette.Trial, between(from, to, start), between(from, to, start+dashLength))
		}
	})
	p.eachEdge(p.Supposed, model.Cross, func(edge solvers.Spot) {
		if !p.isSettled(edge) {
			p.cross(edge, 1)
		}
	})
}

// isSettled reports whether an edge has, or is getting, a real mark, which takes the place of a supposed one.
func (p *painter) isSettled(edge solvers.Spot) bool {
	return p.Drawing.At(edge) != model.Undecided || p.Figure.Outcome != "" && slices.Contains(p.Figure.Decided, edge)
}

// decisionBox boxes an edge that is decided, or that a link of a supposition marks.
func (p *painter) decisionBox(edge solvers.Spot) {
	ink := p.palette.Good
	if len(p.Figure.Links) > 0 && !p.isSettled(edge) {
		ink = p.palette.Trial
	}
	paint.Outline(p, p.edgeBox(edge), p.length(decidedBoxWidth), ink)
}

// ringDot sets a shaded dot apart from the shaded edges and the arcs round it.
func (p *painter) ringDot(spot solvers.Spot) {
	if model.IsDot(spot) {
		p.Disc(p.At(spot), p.length(dotRingRadius), p.palette.Amber)
		paint.Outline(p, paint.Circle(p.At(spot), p.length(dotRingRadius)), p.length(decidedBoxWidth), p.palette.Ink)
	}
}

func (p *painter) decision(edge solvers.Spot, mark model.Mark) {
	switch mark {
	case model.Line:
		from, to := p.Ends(edge)
		p.Line(p.LineWidth(), p.palette.Good, from, to)
	case model.Cross:
		paint.Cross(p, p.At(edge), p.length(decidedCrossReach), p.length(decidedCrossWidth), p.palette.Good)
	}
}

func (p *painter) fault(spot solvers.Spot) {
	const (
		strikeReach = 0.14 // of a cell
		strikeWidth = 0.6  // of the loop's width
	)
	switch at := p.At(spot); {
	case model.IsEdge(spot):
		from, to := p.Ends(spot)
		if p.Drawing.At(spot) != model.Line {
			paint.FaultBadge(p, p.palette, at, p.length(edgeBadgeRadius))
			return
		}
		p.Line(p.LineWidth(), p.palette.Fault, from, to)
		across := paint.Pt(to.Y-from.Y, to.X-from.X).Times(strikeReach)
		p.Line(p.LineWidth()*strikeWidth, p.palette.Fault, at.Sub(across), at.Add(across))
	case model.IsCell(spot):
		paint.Outline(p, paint.Circle(at, p.length(faultRingRadius)), p.length(faultRingWidth), p.palette.Fault)
	default:
		paint.FaultBadge(p, p.palette, at, p.length(dotBadgeRadius))
	}
}
