package slinkboard

import (
	"cmp"
	"math"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
)

// How near to an edge's middle the pointer must be, in cells.
const (
	touchReach = 0.32 // as it passes: allows for a quick drag, but misses the edges beside the path
	clickReach = 0.24 // all the time, for a drag to be a click that slipped
)

// A stroke turns the pointer's path into the edges that the player meant.
type stroke struct {
	board *board
	at    paint.Point
	dot   solvers.Spot // the nearest to the pointer, which may be off the grid

	joined  []solvers.Spot // the edges from each nearest dot to the next
	touched []solvers.Spot // the edges whose middles the pointer passed
	clicked solvers.Spot   // the edge whose middle it has never left, or nowhere
	// throughCells is above zero if the path has run more through cells than along grid lines.
	throughCells float64
}

func newStroke(b *board, at paint.Point) *stroke {
	edge, _ := b.edgeNear(at)
	return &stroke{board: b, at: at, dot: nearestDot(b.view().Cells(at)), clicked: edge}
}

// edges returns what the stroke marks so far. A line goes from dot to dot, so
// that a hand may stray by up to half a cell. Crosses do too, unless they are
// swept across the edges, through the cells.
func (s *stroke) edges(mark model.Mark) []solvers.Spot {
	switch {
	case s.clicked != nowhere:
		return []solvers.Spot{s.clicked}
	case mark == model.Cross && s.throughCells > 0:
		return s.touched
	}
	return s.joined
}

func (s *stroke) extend(to paint.Point) {
	s.board.along(s.at, to, s.pass)
}

// pass moves the pointer by a small part of a cell.
func (s *stroke) pass(at paint.Point) {
	cells := s.board.view().Cells(at)
	fromLines := offGrid(cells)
	fromMiddles := offGrid(cells.Add(paint.Pt(0.5, 0.5)))
	s.throughCells += (fromLines - fromMiddles) * at.Distance(s.at)
	s.at = at

	edge, distance := s.board.edgeNear(at)
	if edge != s.clicked || distance > clickReach {
		s.clicked = nowhere
	}
	if distance <= touchReach {
		s.touched = append(s.touched, edge)
	}
	for target := nearestDot(cells); s.dot != target; {
		s.stepTowards(cells)
	}
}

// stepTowards joins the dot to its neighbour on the way to a point, given in cells.
func (s *stroke) stepTowards(cells paint.Point) {
	target := nearestDot(cells)
	away := cells.Sub(inCells(s.dot))
	step := solvers.Spot{Col: cmp.Compare(target.Col, s.dot.Col)}
	if step.Col == 0 || target.Row != s.dot.Row && math.Abs(away.Y) > math.Abs(away.X) {
		step = solvers.Spot{Row: cmp.Compare(target.Row, s.dot.Row)}
	}
	edge := s.dot.Add(step)
	s.dot = edge.Add(step)
	if s.board.has(edge) {
		s.joined = append(s.joined, edge)
	}
}

func nearestDot(cells paint.Point) solvers.Spot {
	return solvers.Spot{Row: 2 * int(math.Round(cells.Y)), Col: 2 * int(math.Round(cells.X))}
}

func inCells(spot solvers.Spot) paint.Point {
	return paint.Pt(float64(spot.Col), float64(spot.Row)).Times(0.5)
}

// offGrid returns how far a point, given in cells, is from the nearest grid line.
func offGrid(cells paint.Point) float64 {
	off := cells.Sub(inCells(nearestDot(cells)))
	return min(math.Abs(off.X), math.Abs(off.Y))
}
