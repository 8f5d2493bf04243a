package slink

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/unsolvable"
	"puzzlebench/solvers/slink/internal/engine"
)

// KeepRight erases the marks that a solution does not have, unless one has them all.
// Marks on cells are judged only once the edges leave a single solution.
func (Kind) KeepRight(ctx context.Context, played solvers.Case[Grid]) (solvers.Marks, error) {
	l := played.Puzzle.lattice()
	drawing := DrawingOf(played.Marks, played.Puzzle)
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Given: drawing.states(l), Enough: loopsForVerdict})
	if err == nil && len(result.Loops) == 0 {
		result, err = engine.Solve(ctx, engine.Query{Grid: l, Enough: 1})
	}
	if err != nil || len(result.Loops) > 1 {
		return played.Marks, err
	}
	if len(result.Loops) == 0 {
		return played.Marks, unsolvable.Reason()
	}
	right := drawing.agreeingWith(drawingOfStates(l, result.Loops[0]))
	if right == drawing {
		return played.Marks, nil
	}
	return right.Marks(), nil
}

// agreeingWith returns the drawing without the marks that a loop contradicts.
func (d Drawing) agreeingWith(loop Drawing) Drawing {
	var wrong []solvers.Spot
	for edge, mark := range d.edges() {
		if (mark == Line) != (loop.At(edge) == Line) {
			wrong = append(wrong, edge)
		}
	}
	return d.With(Undecided, wrong...).WithSides(func(cell solvers.Spot) Mark {
		side := d.SideAt(cell)
		if side == Undecided || (side == Inside) != loop.Encloses(cell) {
			return Undecided
		}
		return side
	})
}
