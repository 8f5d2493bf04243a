// Package millpaint draws a Nine Men's Morris board.
package millpaint

import (
	"math"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/paint"
)

// A Layout places the board in an area.
type Layout struct {
	origin paint.Point // of a1
	step   float64
}

// span is the board's width in steps, with its labels.
const span = 7.5

// In steps between rows.
const (
	originToMiddle = 2.88 // less than 3, to leave room for the labels
	pieceRadius    = 0.3
	emptyRadius    = 0.085
	badgeRadius    = 0.16
	lineWidth      = 0.028
	barWidth       = 0.22
	labelSize      = 0.16
	labelDistance  = 0.58
)

// Fit centres the board in an area of a size.
func Fit(size paint.Point) Layout {
	step := min(size.X, size.Y) / span
	return Layout{size.Times(0.5).Sub(paint.Pt(originToMiddle, originToMiddle).Times(step)), step}
}

// Centre returns the position of a row and column.
func (l Layout) Centre(spot solvers.Spot) paint.Point {
	return l.origin.Add(paint.Pt(float64(spot.Col), float64(spot.Row)).Times(l.step))
}

// PointAt returns the point whose square holds a position.
func (l Layout) PointAt(at paint.Point) (mill.Point, bool) {
	steps := at.Sub(l.origin).Times(1 / l.step)
	return mill.PointAt(solvers.Spot{Row: int(math.Round(steps.Y)), Col: int(math.Round(steps.X))})
}

// PieceRadius returns the size of a piece.
func (l Layout) PieceRadius() float64 { return pieceRadius * l.step }

// Board draws a position, with the mills and faults of a figure.
func (l Layout) Board(s paint.Surface, palette *paint.Palette, position mill.Position, figure solvers.Figure) {
	l.labels(s, palette)
	table, _ := mill.TableOf(figure.Marks)
	l.mills(s, palette, table)
	for _, line := range mill.Lines() {
		s.Line(max(l.step*lineWidth, 1), palette.Muted, l.Centre(line[0].Spot()), l.Centre(line[2].Spot()))
	}
	for point, piece := range position {
		l.Piece(s, palette, piece, l.Centre(mill.Point(point).Spot()))
	}
	for _, fault := range figure.Faults {
		paint.FaultBadge(s, palette, l.Centre(fault), l.step*badgeRadius)
	}
}

// Piece draws a piece, or an empty point.
func (l Layout) Piece(s paint.Surface, palette *paint.Palette, piece mill.Piece, centre paint.Point) {
	const (
		faceRadius         = 0.93 // these three are shares of the piece's radius
		grooveRadius       = 0.62
		grooveWidth        = 0.05
		darkGrooveOpacity  = 0.14
		lightGrooveOpacity = 0.2
	)
	if piece == mill.Empty {
		s.Disc(centre, l.step*emptyRadius, palette.Muted)
		return
	}
	face := palette.White
	groove := paint.Faded(palette.Black, darkGrooveOpacity)
	if piece == mill.Black {
		face = palette.Black
		groove = paint.Faded(palette.White, lightGrooveOpacity)
	}
	radius := l.PieceRadius()
	s.Disc(centre, radius, palette.Ink)
	s.Disc(centre, radius*faceRadius, face)
	paint.Outline(s, paint.Circle(centre, radius*grooveRadius), radius*grooveWidth, groove)
}

// Coming shows what a click would leave on a point: a smaller, pale piece on an
// empty one, and otherwise a small sign that leaves the standing piece in sight.
func (l Layout) Coming(s paint.Surface, palette *paint.Palette, point mill.Point, standing, coming mill.Piece) {
	const (
		veilOpacity = 0.35
		signOffset  = 0.85 // these are shares of a piece's radius
		paleScale   = 0.72
		signScale   = 0.5
		crossReach  = 0.17
		crossWidth  = 0.08
	)
	centre := l.Centre(point.Spot())
	radius := l.PieceRadius()
	sign := centre.Add(paint.Pt(1, -1).Times(radius * signOffset))
	switch {
	case coming == standing:
	case standing == mill.Empty:
		Layout{step: l.step * paleScale}.Piece(s, palette, coming, centre)
		s.Disc(centre, radius, paint.Faded(palette.Paper, veilOpacity))
	case coming == mill.Empty:
		s.Disc(sign, radius*signScale, palette.Muted)
		paint.Cross(s, sign, radius*crossReach, radius*crossWidth, palette.Paper)
	default:
		Layout{step: l.step * signScale}.Piece(s, palette, coming, sign)
	}
}

func (l Layout) labels(s paint.Surface, palette *paint.Palette) {
	const smallestLabel, largestLabel = 11, 20
	size := min(max(l.step*labelSize, smallestLabel), largestLabel)
	offset := l.step * labelDistance
	for i := range mill.Size {
		s.Text(string(rune('1'+i)), l.Centre(solvers.Spot{Col: i}).Sub(paint.Pt(0, offset)), size, paint.Regular, palette.Muted)
		s.Text(string(rune('a'+i)), l.Centre(solvers.Spot{Row: i}).Sub(paint.Pt(offset, 0)), size, paint.Regular, palette.Muted)
	}
}

// mills draws bars wherever a table has them, so a wrong table shows as it was written.
func (l Layout) mills(s paint.Surface, palette *paint.Palette, table mill.Table) {
	bar := func(from, to solvers.Spot, char byte) {
		barred := func(spot solvers.Spot) bool {
			return table[spot.Row][spot.Col] == char || table[spot.Row][spot.Col] == mill.Crossing
		}
		if barred(from) && barred(to) {
			s.Line(l.step*barWidth, palette.Amber, l.Centre(from), l.Centre(to))
		}
	}
	for row := range mill.Size {
		for col := range mill.Size - 1 {
			bar(solvers.Spot{Row: row, Col: col}, solvers.Spot{Row: row, Col: col + 1}, mill.Horizontal)
		}
	}
	for col := range mill.Size {
		for row := range mill.Size - 1 {
			bar(solvers.Spot{Row: row, Col: col}, solvers.Spot{Row: row + 1, Col: col}, mill.Vertical)
		}
	}
}
