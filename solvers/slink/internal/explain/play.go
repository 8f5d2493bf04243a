package explain

import (
	"context"
	"slices"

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
func (Player) KeepRight(ctx context.Context, played solvers.Case[model.Grid]) (solvers.Marks, error) {
	l := lattice.Of(played.Puzzle)
	drawing := model.DrawingOf(played.Marks, played.Puzzle)
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Given: l.States(drawing), Enough: solve.LoopsToTell})
	if err == nil && len(result.Loops) == 0 {
		result, err = engine.Solve(ctx, engine.Query{Grid: l, Enough: 1})
	}
	if err != nil {
		return played.Marks, err
	}
	if len(result.Loops) == 0 {
		return played.Marks, unsolvable.Reason()
	}
	right := drawing.With(model.Undecided, wrongEdges(drawing, l.Drawing(result.Loops[0]))...)
	right = right.WithoutSides(wrongSides(l, right, result.Loops)...)
	if right == drawing {
		return played.Marks, nil
	}
	return right.Marks(), nil
}

// wrongEdges returns the edges whose marks a loop contradicts.
func wrongEdges(drawing, loop model.Drawing) (wrong []solvers.Spot) {
	for edge, mark := range drawing.Edges() {
		if mark != model.Undecided && (mark == model.Line) != (loop.At(edge) == model.Line) {
			wrong = append(wrong, edge)
		}
	}
	return wrong
}

// wrongSides returns the cells that are wrongly marked inside or outside. The loops agree with the
// drawing's edges. If there are several, there may be more, so only marks that clash are known to be wrong.
func wrongSides(l *lattice.Lattice, drawing model.Drawing, loops []engine.Loop) []solvers.Spot {
	if len(loops) > 1 {
		return drawing.ClashingSides()
	}
	loop := l.Drawing(loops[0])
	return slices.DeleteFunc(drawing.MarkedCells(), func(cell solvers.Spot) bool {
		return (drawing.SideAt(cell) == model.Inside) == loop.Encloses(cell)
	})
}

// hintAtWrongSide points out a mark from [wrongSides], or all of them if they are only known to clash.
func hintAtWrongSide(drawing model.Drawing, wrong []solvers.Spot, loops []engine.Loop) solvers.Hint {
	if len(loops) == 1 {
		wrong = wrong[:1]
	}
	text := words.Say("No solution has all of the marks shown in red together.")
	if len(wrong) == 1 && drawing.SideAt(wrong[0]) == model.Inside {
		text = words.Say("You marked this cell inside, but it is outside the loop.")
	} else if len(wrong) == 1 {
		text = words.Say("You marked this cell outside, but it is inside the loop.")
	}
	return solvers.Hint{Mistake: true, Marks: drawing.WithoutSides(wrong...).Marks(), Stages: []solvers.HintStage{
		{Title: words.Say("A mistake"), Text: text, Figure: solvers.Figure{WrongSides: wrong}},
	}}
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
