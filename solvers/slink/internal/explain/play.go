package explain

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/unsolvable"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Player is the part of the Kind that helps someone who solves by hand.
type Player struct{}

// KeepRight erases the marks that a solution does not have, unless one has them all.
// Marks on cells are judged only once the edges leave a single solution.
func (Player) KeepRight(ctx context.Context, played solvers.Case[model.Grid]) (solvers.Marks, error) {
	l := lattice.Of(played.Puzzle)
	drawing := model.DrawingOf(played.Marks, played.Puzzle)
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Given: l.States(drawing), Enough: solve.LoopsToTell})
	if err == nil && len(result.Loops) == 0 {
		result, err = engine.Solve(ctx, engine.Query{Grid: l, Enough: 1})
	}
	if err != nil || len(result.Loops) > 1 {
		return played.Marks, err
	}
	if len(result.Loops) == 0 {
		return played.Marks, unsolvable.Reason()
	}
	right := agreeingWith(drawing, l.Drawing(result.Loops[0]))
	if right == drawing {
		return played.Marks, nil
	}
	return right.Marks(), nil
}

// agreeingWith returns the drawing without the marks that a loop contradicts.
func agreeingWith(d, loop model.Drawing) model.Drawing {
	var wrong []solvers.Spot
	for edge, mark := range d.Edges() {
		if (mark == model.Line) != (loop.At(edge) == model.Line) {
			wrong = append(wrong, edge)
		}
	}
	return d.With(model.Undecided, wrong...).WithSides(func(cell solvers.Spot) model.Mark {
		side := d.SideAt(cell)
		if side == model.Undecided || (side == model.Inside) != loop.Encloses(cell) {
			return model.Undecided
		}
		return side
	})
}

// Difficulty goes by the hardest technique that a grid needs.
func (Player) Difficulty(ctx context.Context, grid model.Grid) (solvers.Difficulty, error) {
	tier, err := solve.Grade(ctx, grid)
	return [...]solvers.Difficulty{
		deduce.Statement:    {Name: words.Say("Easy"), Reason: words.Say("Easy to solve by hand: simple patterns are enough.")},
		deduce.Loops:        {Name: words.Say("Easy"), Reason: words.Say("Easy to solve by hand, if you remember that there is only one loop.")},
		deduce.Regions:      {Name: words.Say("Medium"), Reason: words.Say("Medium: to solve it by hand, think about what is inside the loop.")},
		deduce.Suppositions: {Name: words.Say("Hard"), Reason: words.Say("Hard to solve by hand: you have to try a line and see where it leads.")},
		deduce.Searches:     {Name: words.Say("Very hard"), Reason: words.Say("Very hard to solve by hand: it takes a lot of trial and error.")},
	}[tier], err
}

// IsFinished reports whether the player's lines are a solution.
func (Player) IsFinished(played solvers.Case[model.Grid]) bool {
	return played.Puzzle.Review(model.DrawingOf(played.Marks, played.Puzzle)).IsSolved()
}
