package slinkpaint

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

// deepestStyle is the depth of trial from which all are drawn alike.
const deepestStyle = 3

var (
	crossReach     = cellLength{0.085, 2}
	trialCrossRing = cellLength{0.17, 3.8}
	endRingRadius  = cellLength{0.22, 5}
	endRingWidth   = cellLength{0.05, 2}
)

// depth returns the trial in which a spot got its mark, from 1, or else 0.
func (p *painter) depth(spot solvers.Spot) int {
	for i, start := range slices.Backward(p.Trials) {
		if start.At(spot) != p.Drawing.At(spot) || start.SideAt(spot) != p.Drawing.SideAt(spot) {
			return min(i+1, deepestStyle)
		}
	}
	return 0
}

func (p *painter) guides() {
	const opacity = 0.26
	ink := paint.Faded(p.palette.Muted, opacity)
	p.eachEdge(p.Drawing, model.Undecided, func(edge solvers.Spot) {
		if p.Grid.IsOpen(p.Drawing, edge) {
			from, to := p.Ends(edge)
			p.Rect(from, to.Add(paint.Pt(1, 1)), ink)
		}
	})
}

// sides fills the cells marked inside, and puts a pale disc in those marked outside,
// since nothing round is taken for a line. A trial's are smaller.
func (p *painter) sides() {
	const insetPerDepth = 0.1 // of a cell
	for row := p.rows.first; row < p.rows.end; row++ {
		for col := p.cols.first; col < p.cols.end; col++ {
			cell := model.CellSpot(row, col)
			if side := p.Drawing.SideAt(cell); side != model.Undecided {
				inset := paint.Pt(p.Cell, p.Cell).Times(insetPerDepth * float64(p.depth(cell)))
				p.side(side, p.At(dot(row, col)).Add(inset), p.At(dot(row+1, col+1)).Sub(inset))
			}
		}
	}
}

func (p *painter) side(side model.Mark, topLeft, bottomRight paint.Point) {
	const insideOpacity, outsideOpacity, discShare = 0.22, 0.14, 0.34
	if side == model.Inside {
		p.Rect(topLeft, bottomRight, paint.Faded(p.palette.Accent, insideOpacity))
		return
	}
	p.Disc(between(topLeft, bottomRight, 0.5), (bottomRight.X-topLeft.X)*discShare, paint.Faded(p.palette.Muted, outsideOpacity))
}

// wrongSide boxes a cell, since a ring would blame its number.
func (p *painter) wrongSide(cell solvers.Spot) {
	const toCorner = 0.3 // of a cell
	paint.Outline(p, p.CellBox(cell), p.length(faultRingWidth), p.palette.Fault)
	paint.FaultBadge(p, p.palette, p.At(cell).Add(paint.Pt(p.Cell, -p.Cell).Times(toCorner)), p.length(edgeBadgeRadius))
}

// cross draws a cross, within a ring, a square or a diamond by its depth of trial.
func (p *painter) cross(edge solvers.Spot, depth int) {
	const mostReach = 0.2 // of a cell, so that crosses never touch
	at := p.At(edge)
	reach := min(p.length(crossReach), p.Cell*mostReach)
	if depth == 0 {
		paint.SharpCross(p.Surface, at, reach, p.palette.Muted)
		return
	}
	paint.SharpCross(p.Surface, at, reach, p.palette.Trial)
	if p.Cell >= smallestWithDots || p.Complete {
		paint.Outline(p, frame(at, p.length(trialCrossRing), depth), p.length(trialRingWidth), p.palette.Trial)
	}
}

func frame(centre paint.Point, radius float64, depth int) []paint.Point {
	const corners, cornerReach = 4, 1.2
	if depth == 1 {
		return paint.Circle(centre, radius)
	}
	points := make([]paint.Point, corners)
	for i := range points {
		points[i] = centre.Toward((float64(i)+float64(depth-1)/2)/corners, radius*cornerReach)
	}
	return points
}

// styledLines draws each line in its stretch's colour, and in as many dashes as it is trials deep.
func (p *painter) styledLines() {
	const gapShare = 0.4 // of a dash and its gap, besides what the round ends take
	width := p.LineWidth()
	ends := make([]paint.Point, 2)
	p.eachEdge(p.Drawing, model.Line, func(edge solvers.Spot) {
		from, to := p.Ends(edge)
		depth := p.depth(edge)
		ink := p.lineInk(edge, depth)
		if depth == 0 {
			ends[0], ends[1] = from, to
			p.Line(width, ink, ends...)
		}
		dashes := float64(depth)
		gap := min(gapShare+width*dashes/p.Cell, 1)
		for dash := range depth {
			ends[0] = between(from, to, (float64(dash)+gap/2)/dashes)
			ends[1] = between(from, to, (float64(dash+1)-gap/2)/dashes)
			p.Line(width, ink, ends...)
		}
	})
}

func (p *painter) lineInk(edge solvers.Spot, depth int) paint.Color {
	switch {
	case p.Stretch != nil:
		return p.palette.Stretches[p.Stretch(edge)%len(p.palette.Stretches)]
	case depth > 0:
		return p.palette.Trial
	}
	return p.palette.Accent
}

// RingEnds rings the dots where a stretch ends.
func (v View) RingEnds(s paint.Surface, palette *paint.Palette, stretch model.Stretch) {
	p := painter{View: v, Surface: s, palette: palette}
	p.eachShown(stretch.Ends, func(end solvers.Spot) {
		paint.Outline(s, paint.Circle(v.At(end), p.length(endRingRadius)), p.length(endRingWidth), palette.Ink)
	})
}

// wonBadge puts a tick under the grid, or as near to there as is in view.
func (p *painter) wonBadge() {
	const radius, gap, tickWidth = 14, 6, 3.5
	bottom := p.At(dot(p.Grid.Rows(), 0)).Y
	at := paint.Pt(p.Size.X/2, min(bottom+gap+radius, p.Size.Y-radius-1))
	p.Disc(at, radius, p.palette.Good)
	tick := []paint.Point{{X: -6, Y: 1}, {X: -2, Y: 5}, {X: 6, Y: -5}}
	for i := range tick {
		tick[i] = tick[i].Add(at)
	}
	p.Line(tickWidth, p.palette.Paper, tick...)
}
