package slinkpaint

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

var (
	hiddenNumberSize = cellLength{0.26, 8}
	lockReach        = cellLength{0.11, 3}
)

// DrawPlan paints a setter's work. The outline is thin, and thick where the
// figure says that it is forced. Open edges are dotted, and a locked number has
// a padlock. Hidden numbers are small and grey, if they are asked for.
func (v View) DrawPlan(s paint.Surface, palette *paint.Palette, plan model.Plan, figure solvers.Figure, withHidden bool) {
	grid := plan.Grid()
	p := painter{View: v, Picture: Picture{Grid: grid, Drawing: plan.Outline()}, Surface: s, palette: palette}
	p.rows, p.cols = v.visible(grid)
	p.tint()
	p.thinOutline()
	p.eachShown(figure.Open, p.openEdge)

	forced := model.DrawingOf(figure.Forced, grid)
	// Every edge that is neither a line nor dotted would be a cross, which says nothing more.
	var crosses []solvers.Spot
	p.eachEdge(forced, model.Cross, func(edge solvers.Spot) { crosses = append(crosses, edge) })
	shown := solvers.Figure{Marks: plan.Outline().Marks(), Faults: figure.Faults}
	v.Draw(s, palette, Picture{Grid: grid, Drawing: forced.With(model.Undecided, crosses...), Figure: shown})

	if v.Cell >= smallestWithDots {
		p.cellNotes(plan, withHidden && plan.HasOutline())
	}
}

func (p *painter) thinOutline() {
	const widthShare = 0.3 // of the loop's
	p.eachEdge(p.Drawing, model.Line, func(edge solvers.Spot) {
		from, to := p.Ends(edge)
		p.Line(max(p.LineWidth()*widthShare, 1), p.palette.Accent, from, to)
	})
}

// openEdge has small dots, since most edges of a sparse grid are open.
func (p *painter) openEdge(edge solvers.Spot) {
	const radiusShare = 0.42 // of the loop's width
	from, to := p.Ends(edge)
	for _, share := range [...]float64{0.3, 0.5, 0.7} {
		p.Disc(between(from, to, share), max(p.LineWidth()*radiusShare, 1), p.palette.Cursor)
	}
}

func (p *painter) cellNotes(plan model.Plan, withHidden bool) {
	const lockOffset = 0.27 // from the cell's centre, as a share of it
	for row := p.rows.first; row < p.rows.end; row++ {
		for col := p.cols.first; col < p.cols.end; col++ {
			switch cell := model.CellSpot(row, col); {
			case plan.IsLocked(cell):
				Padlock(p, p.At(cell).Add(paint.Pt(lockOffset, -lockOffset).Times(p.Cell)), p.length(lockReach), p.palette.Ink)
			case withHidden && !plan.IsShown(cell):
				p.Text(strconv.Itoa(plan.Outline().LinesAround(cell)), p.At(cell), p.length(hiddenNumberSize), paint.Regular, p.palette.Muted)
			}
		}
	}
}

// Padlock draws a lock that reaches so far above and below its centre.
func Padlock(s paint.Surface, centre paint.Point, reach float64, ink paint.Color) {
	const ( // as shares of the reach
		shackleRise, shackleRadius, shackleWidth = 0.35, 0.48, 0.26
		bodyHalfWidth, bodyRise                  = 0.8, 0.15
	)
	at := func(x, y float64) paint.Point { return centre.Add(paint.Pt(x, y).Times(reach)) }
	paint.Outline(s, paint.Circle(at(0, -shackleRise), reach*shackleRadius), reach*shackleWidth, ink)
	s.Rect(at(-bodyHalfWidth, -bodyRise), at(bodyHalfWidth, 1), ink)
}
