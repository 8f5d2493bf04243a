package slinkpaint

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/paint"
)

// Each sort of highlight has a shape of its own as well as a colour: a basis
// is a filled patch, a decision is boxed, a trial is dashed, an open edge is
// dotted, and a fault is ringed or struck through.

func isCell(spot solvers.Spot) bool { return spot.Row&spot.Col&1 == 1 }

func (p *painter) eachShown(spots []solvers.Spot, visit func(solvers.Spot)) {
	for _, spot := range spots {
		if p.shows(spot) {
			visit(spot)
		}
	}
}

func (p *painter) edgeBox(edge solvers.Spot) []paint.Point {
	long, short := max(p.Cell*0.46, 3), max(p.Cell*0.16, 2)
	if edge.Row&1 == 1 {
		return paint.RoundedBox(p.At(edge), paint.Pt(short, long), short)
	}
	return paint.RoundedBox(p.At(edge), paint.Pt(long, short), short)
}

func (p *painter) underlays() {
	patch := paint.Faded(p.palette.Amber, 0.55)
	p.eachShown(p.Figure.Basis, func(spot solvers.Spot) {
		switch {
		case slink.IsEdge(spot):
			p.Polygon(p.edgeBox(spot), patch)
		case isCell(spot):
			reach := p.Cell * 0.31
			p.Polygon(paint.RoundedBox(p.At(spot), paint.Pt(reach, reach), reach*0.4), patch)
		default:
			p.Disc(p.At(spot), p.Cell*0.2, patch)
		}
	})
}

func (p *painter) overlays() {
	if p.Figure.Trial != "" {
		p.trial()
	}
	p.eachShown(p.Figure.Decided, p.decision)
	p.eachShown(p.Figure.Open, func(edge solvers.Spot) {
		from, to := p.Ends(edge)
		if p.Cell < smallestWithDots {
			p.Line(max(p.LineWidth(), 2), p.palette.Cursor, from, to)
			return
		}
		for _, share := range [...]float64{0.25, 0.5, 0.75} {
			p.Disc(between(from, to, share), p.LineWidth()*0.72, p.palette.Cursor)
		}
	})
	p.eachShown(p.Figure.Faults, p.fault)
}

func between(from, to paint.Point, share float64) paint.Point {
	return from.Add(to.Sub(from).Times(share))
}

func (p *painter) trial() {
	p.eachEdge(p.Trial, slink.Line, func(edge solvers.Spot) {
		from, to := p.Ends(edge)
		for _, start := range [...]float64{0.12, 0.6} {
			p.Line(p.LineWidth()*0.8, p.palette.Trial, between(from, to, start), between(from, to, start+0.28))
		}
	})
	p.eachEdge(p.Trial, slink.Cross, func(edge solvers.Spot) {
		paint.Outline(p, paint.Circle(p.At(edge), p.Cell*0.125), max(p.Cell*0.02, 1), p.palette.Trial)
		p.Text("×", p.At(edge), p.Cell*0.3, paint.Bold, p.palette.Trial)
	})
}

func (p *painter) decision(edge solvers.Spot) {
	switch p.Drawing.At(edge) {
	case slink.Line:
		from, to := p.Ends(edge)
		p.Line(p.LineWidth(), p.palette.Good, from, to)
	case slink.Cross:
		paint.Cross(p, p.At(edge), p.Cell*0.075, max(p.Cell*0.045, 1), p.palette.Good)
	}
	paint.Outline(p, p.edgeBox(edge), max(p.Cell*0.028, 1), p.palette.Good)
}

func (p *painter) fault(spot solvers.Spot) {
	switch at := p.At(spot); {
	case slink.IsEdge(spot):
		from, to := p.Ends(spot)
		if p.Drawing.At(spot) != slink.Line {
			paint.FaultBadge(p, p.palette, at, max(p.Cell*0.14, 4))
			return
		}
		p.Line(p.LineWidth(), p.palette.Fault, from, to)
		across := paint.Pt(to.Y-from.Y, to.X-from.X).Times(0.14)
		p.Line(p.LineWidth()*0.6, p.palette.Fault, at.Sub(across), at.Add(across))
	case isCell(spot):
		paint.Outline(p, paint.Circle(at, max(p.Cell*0.36, 5)), max(p.Cell*0.05, 1.5), p.palette.Fault)
	default:
		paint.FaultBadge(p, p.palette, at, max(p.Cell*0.16, 5))
	}
}
