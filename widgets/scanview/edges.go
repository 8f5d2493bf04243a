package scanview

import (
	"math"

	"puzzlebench/solvers"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// edgeAt returns the edge under a pixel of the picture, if there is one.
func (c *cells) edgeAt(pixel paint.Point) (edge solvers.Spot, found bool) {
	const reach = 0.36 // in half cells, to either side of an edge
	place := pixel.Times(2 / c.side()).Sub(paint.Pt(1, 1))
	dot := paint.Pt(math.Round(place.X/2), math.Round(place.Y/2)).Times(2)
	off := place.Sub(dot)
	edge = solvers.Spot{Row: int(dot.Y), Col: int(dot.X)}
	if math.Abs(off.X) > math.Abs(off.Y) {
		edge.Col += int(math.Copysign(1, off.X))
	} else {
		edge.Row += int(math.Copysign(1, off.Y))
	}
	size := c.sheet.Size()
	inGrid := edge.Row >= 0 && edge.Row <= 2*size.Rows && edge.Col >= 0 && edge.Col <= 2*size.Cols
	return edge, inGrid && min(math.Abs(off.X), math.Abs(off.Y)) < reach
}

// edgeBeside returns the edge of the cursor's cell that a step would cross.
func (c *cells) edgeBeside(step solvers.Spot) solvers.Spot {
	cols := c.sheet.Size().Cols
	return solvers.Spot{Row: 2*(c.cursor/cols) + 1, Col: 2*(c.cursor%cols) + 1}.Add(step)
}

func (c *cells) stepEdge(edge solvers.Spot, direction int) {
	next := stage.Cycle(int(c.sheet.MarkedEdges()[edge]), direction, int(solvers.CrossedEdge)+1)
	c.sheet.CorrectEdge(edge, solvers.EdgeMark(next))
}

// drawEdges keeps lines short and rimmed, so that the picture's own show beside them.
func (c *cells) drawEdges(s paint.Surface, palette *paint.Palette, side float64) {
	// As shares of a cell's side.
	const lineReach, lineWidth, rimWidth, discRadius, crossReach, crossWidth = 0.22, 0.09, 0.15, 0.13, 0.06, 0.035
	for edge, mark := range c.sheet.MarkedEdges() {
		at := c.toScreen(paint.Pt(float64(edge.Col+1), float64(edge.Row+1)).Times(c.side() / 2))
		if mark == solvers.CrossedEdge {
			s.Disc(at, discRadius*side, palette.Trial)
			paint.Cross(s, at, crossReach*side, crossWidth*side, palette.Paper)
			continue
		}
		along := paint.Pt(float64(edge.Col%2), float64(edge.Row%2)).Times(lineReach * side)
		s.Line(rimWidth*side, palette.Paper, at.Sub(along), at.Add(along))
		s.Line(lineWidth*side, palette.Trial, at.Sub(along), at.Add(along))
	}
}
