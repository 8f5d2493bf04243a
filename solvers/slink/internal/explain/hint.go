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

// Hint points out a mistake if there is one, and otherwise a simple step that is worth telling.
// It stays near the edges that have changed since the marks before.
func (Player) Hint(ctx context.Context, played solvers.Case[model.Grid], before solvers.Marks) (solvers.Hint, error) {
	l := lattice.Of(played.Puzzle)
	drawing := model.DrawingOf(played.Marks, played.Puzzle)
	states := l.States(drawing)
	deducer, loops, err := solve.NewDeducer(ctx, l, states)
	if err != nil {
		return solvers.Hint{}, err
	}
	if len(loops) == 0 {
		return hintAtMistake(ctx, l, drawing)
	}
	if wrong := wrongSides(l, drawing, loops); len(wrong) > 0 {
		return hintAtWrongSide(drawing, wrong, loops), nil
	}
	last := lastMove(model.DrawingOf(before, played.Puzzle), drawing)
	step, implied, err := deducer.Suggest(ctx, l.At(last.Row, last.Col))
	if err != nil {
		return solvers.Hint{}, err
	}
	if len(step.Moves) == 0 {
		return hintAtChoice(l, drawing, loops[0]), nil
	}
	crosses := l.Spots(implied)
	drawing = drawing.With(model.Cross, crosses...)
	for _, move := range step.Moves {
		drawing = drawing.With(lattice.MarkOf(move.State), l.Spot(move.Edge))
	}
	return solvers.Hint{Marks: drawing.Marks(), Stages: hintStages(l, step, crosses)}, nil
}

// lastMove returns an edge that has changed, a new line if there is one, or else the first dot.
func lastMove(before, after model.Drawing) (last solvers.Spot) {
	for edge, mark := range after.Edges() {
		if mark == before.At(edge) {
			continue
		}
		if mark == model.Line {
			return edge
		}
		last = edge
	}
	return last
}

// hintStages tells where to look, and then why. The step needs the implied crosses, which the player has not drawn.
func hintStages(l *lattice.Lattice, step deduce.Step, implied []solvers.Spot) []solvers.HintStage {
	t, figure := teller{l, step}, stepFigure(l, step)
	look := solvers.HintStage{
		Title:  words.Say("Where to look"),
		Text:   words.Say("Something can be decided here, where it is shaded."),
		Figure: solvers.Figure{Basis: t.spotsOnGrid(step.Basis)},
	}
	if len(look.Figure.Basis) == 0 || len(step.Chain) > 0 {
		look.Figure.Basis = []solvers.Spot{l.Spot(step.At)}
	}
	if len(implied) > 0 {
		look.Text = words.Join(look.Text, words.Say("The new crosses follow from counting."))
	}
	stages := []solvers.HintStage{look}
	if len(step.Chain) > 0 {
		stages = append(stages, chainStages(l, step)...)
	} else {
		stages = append(stages, t.reasonStages()...)
		last := &stages[len(stages)-1].Figure
		last.Decided, last.Outcome = figure.Decided, figure.Outcome
	}
	for i := range stages {
		stages[i].Figure.Implied = implied
	}
	return stages
}

// hintAtChoice is for a position with several solutions and nothing forced.
func hintAtChoice(l *lattice.Lattice, drawing model.Drawing, loop engine.Loop) solvers.Hint {
	for edge, mark := range drawing.Edges() {
		if mark == model.Undecided && loop[l.At(edge.Row, edge.Col)] == lattice.Line {
			return solvers.Hint{Marks: drawing.With(model.Line, edge).Marks(), Stages: []solvers.HintStage{{
				Title:  words.Say("A free choice"),
				Text:   words.Say("Nothing more is forced, since there are several solutions. One of them has a line on the boxed edge."),
				Figure: solvers.Figure{Decided: []solvers.Spot{edge}, Outcome: drawing.With(model.Line, edge).Marks()},
			}}}
		}
	}
	return solvers.Hint{Marks: drawing.Marks()}
}

// hintAtMistake finds the fewest marks that no solution agrees with.
func hintAtMistake(ctx context.Context, l *lattice.Lattice, drawing model.Drawing) (solvers.Hint, error) {
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Enough: solve.LoopsToTell})
	if err != nil || len(result.Loops) == 0 {
		return unsolvable.Hint(drawing.Marks()), err
	}
	// Any marks that fail together include one that the first solution lacks.
	states := l.States(drawing)
	var differing, agreeing []lattice.Place
	for p, state := range states {
		if state == lattice.Decided(result.Loops[0][p]) {
			agreeing = append(agreeing, lattice.Place(p))
		} else if state != lattice.Unknown {
			differing = append(differing, lattice.Place(p))
		}
	}
	wrong := differing[:1]
	if len(result.Loops) > 1 {
		wrong, err = solve.SmallestFailing(ctx, slices.Concat(differing, agreeing), func(kept []lattice.Place) engine.Query {
			given := make([]lattice.State, len(states))
			for _, edge := range kept {
				given[edge] = states[edge]
			}
			return engine.Query{Grid: l, Given: given}
		})
		if err != nil {
			return solvers.Hint{}, err
		}
	}
	spots := l.Spots(wrong)
	text := words.Say("No solution has all of the marks shown in red together.")
	if len(wrong) == 1 && states[wrong[0]] == lattice.Line {
		text = words.Say("No solution has this line.")
	} else if len(wrong) == 1 {
		text = words.Say("You crossed this edge out, but every solution has a line here.")
	}
	return solvers.Hint{Mistake: true, Marks: drawing.With(model.Undecided, spots...).Marks(), Stages: []solvers.HintStage{
		{Title: words.Say("A mistake"), Text: text, Figure: solvers.Figure{Faults: spots}},
	}}, nil
}
