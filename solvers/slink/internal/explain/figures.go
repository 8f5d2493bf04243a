package explain

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
)

// stepFigure returns a step's highlights, without the marks beneath them.
func stepFigure(l *lattice.Lattice, step deduce.Step) solvers.Figure {
	figure := teller{l, step}.reasonFigure()
	if len(step.Chain) > 0 {
		figure = chainFigure(l, step, len(step.Chain))
	}
	figure.Decided, figure.Outcome = movedSpots(l, step), marksOf(l, step.Moves)
	return figure
}

func movedSpots(l *lattice.Lattice, step deduce.Step) (edges []solvers.Spot) {
	for _, move := range step.Moves {
		edges = append(edges, l.Spot(move.Edge))
	}
	return edges
}

func marksOf(l *lattice.Lattice, moves []deduce.Move) solvers.Marks {
	states := make([]lattice.State, l.Size())
	applyMoves(states, moves)
	return l.Drawing(states).Marks()
}

// reasonFigure shows all that a step's reason speaks of.
func (t teller) reasonFigure() solvers.Figure {
	figure := solvers.Figure{Basis: t.spotsOnGrid(t.step.Basis), Faults: t.faults(), Corners: t.corners(t.patternLimits())}
	switch t.step.Rule {
	case deduce.Sides, deduce.SidesOfClue:
		figure.Way = t.way()
		figure.Basis = slices.DeleteFunc(figure.Basis, func(spot solvers.Spot) bool {
			return model.IsCell(spot) && spot != t.Spot(t.step.At) // the way's ends have their own marks
		})
	case deduce.CornerParity, deduce.CornerClash:
		figure.Corners = t.corners(t.step.Limits)
	case deduce.ThreeAndOneOnDiagonal:
		figure.Supposed = marksOf(t.Lattice, t.farLinesOfThree())
	}
	return figure
}

func (t teller) spotsOnGrid(places []lattice.Place) (spots []solvers.Spot) {
	for _, p := range places {
		if t.Roles[p] != lattice.Margin {
			spots = append(spots, t.Spot(p))
		}
	}
	return spots
}

// faults returns where a step is a contradiction, if it is one at any one place.
func (t teller) faults() []solvers.Spot {
	if rule := t.step.Rule; !rule.IsFailure() || rule == deduce.NoLine || rule == deduce.Exhausted {
		return nil
	}
	return []solvers.Spot{t.Spot(t.step.At)}
}

// corners returns the latest limit on each corner.
func (t teller) corners(limits []deduce.Limit) (corners []solvers.Corner) {
	for _, limit := range limits {
		corner := solvers.Corner{Cell: t.Spot(limit.Cell), Dot: t.Spot(limit.Dot)}
		for lines := range corner.Lines {
			corner.Lines[lines] = limit.Counts&(deduce.Neither<<lines) != 0
		}
		corners = slices.DeleteFunc(corners, func(old solvers.Corner) bool { return old.Cell == corner.Cell && old.Dot == corner.Dot })
		corners = append(corners, corner)
	}
	return corners
}

// patternLimits returns the corners that one of the statement's rules speaks of.
func (t teller) patternLimits() []deduce.Limit {
	at := func(corner int, counts deduce.Counts) deduce.Limit {
		return deduce.Limit{Cell: t.step.At, Dot: t.step.At + t.Diagonal(corner), Counts: counts}
	}
	switch t.step.Rule {
	case deduce.ShutCornerOfOne, deduce.ShutCornerOfThree:
		return []deduce.Limit{at(t.exitCorner(), deduce.Neither|deduce.Both)}
	case deduce.ShutCornerOfTwo:
		return []deduce.Limit{at(t.exitCorner(), deduce.Neither|deduce.Both), at(t.wayOutCorner(), deduce.One)}
	case deduce.EnteredCornerOfOne, deduce.EnteredCornerOfThree:
		return []deduce.Limit{at(t.exitCorner(), deduce.One)}
	case deduce.EnteredCornerOfTwo:
		return []deduce.Limit{at(t.exitCorner(), deduce.One), at(t.wayOutCorner(), deduce.One)}
	case deduce.ThreesOnDiagonal, deduce.ThreeAndOneOnDiagonal:
		near := at(t.cornerToward(t.step.At, t.step.Basis[1]), deduce.One)
		return []deduce.Limit{near, {Cell: t.step.Basis[1], Dot: near.Dot, Counts: deduce.One}}
	}
	return nil
}

// farLinesOfThree returns the two lines that a 3 has away from the 1 on its diagonal.
func (t teller) farLinesOfThree() []deduce.Move {
	three, one := t.step.Basis[0], t.step.Basis[1]
	if t.clue() == 1 {
		three, one = one, three
	}
	far := lattice.OppositeSide(t.cornerToward(three, one))
	return []deduce.Move{{Edge: three + t.Step(far), State: lattice.Line}, {Edge: three + t.Step(far+1), State: lattice.Line}}
}

// way returns the cells from one compared cell to the other. Some may be just outside the grid.
func (t teller) way() []solvers.Spot {
	cell := t.step.Compared[1]
	way := []solvers.Spot{t.Spot(cell)}
	for _, crossed := range t.step.Crossed {
		_, across := t.Axes(crossed.Edge)
		from, to := crossed.Edge-across, crossed.Edge+across
		if cell == to || cell != from && t.Roles[to] == lattice.Margin {
			from, to = to, from
		}
		way = append(way, t.roundOutside(t.Spot(cell), t.Spot(from))...)
		way = append(way, t.Spot(to))
		cell = to
	}
	return append(way, t.roundOutside(t.Spot(cell), t.Spot(t.step.Compared[0]))...)
}

// roundOutside returns the cells after from, up to to, on the shorter way round the grid.
func (t teller) roundOutside(from, to solvers.Spot) []solvers.Spot {
	if from == to {
		return nil
	}
	var ring []solvers.Spot
	cell := model.CellSpot(-1, -1)
	for side, step := range [...]solvers.Spot{{Col: 2}, {Row: 2}, {Col: -2}, {Row: -2}} {
		for range [...]int{t.Cols, t.Rows}[side%2] + 1 {
			ring = append(ring, cell)
			cell = cell.Add(step)
		}
	}
	start := slices.Index(ring, from)
	ring = slices.Concat(ring[start+1:], ring[:start])
	if slices.Index(ring, to) > len(ring)/2 {
		slices.Reverse(ring)
	}
	return ring[:slices.Index(ring, to)+1]
}
