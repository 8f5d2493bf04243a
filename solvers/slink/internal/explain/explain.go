// Package explain puts the steps that package deduce finds into words and figures:
// as a whole explanation, as hints for a player, and as lessons.
package explain

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Explainer is the part of the Kind that lays a solution out as steps.
type Explainer struct{}

// Explain lists the deductions that solve a grid. With several solutions they
// stop where nothing more is forced, and with none they end in a contradiction.
func (Explainer) Explain(ctx context.Context, grid model.Grid, report func(solvers.Explanation)) (solvers.Explanation, error) {
	e := &Explanation{Lattice: lattice.Of(grid)}
	deducer, loops, err := solve.NewDeducer(ctx, e.Lattice, nil)
	if err != nil {
		return nil, err
	}
	e.solutions = len(loops)
	deducer.Record = func(step deduce.Step) bool {
		e.Steps = append(e.Steps, step)
		soFar := *e // later steps are appended beyond its own
		report(&soFar)
		return true
	}
	err = deducer.Run(ctx, deduce.Searches)
	return e, err
}

// An Explanation is the steps that solve a grid.
type Explanation struct {
	Lattice   *lattice.Lattice
	Steps     []deduce.Step
	solutions int
}

// Len returns the number of steps.
func (e *Explanation) Len() int { return len(e.Steps) }

// Step puts one of them into words.
func (e *Explanation) Step(index int) solvers.Step { return describeStep(e.Lattice, e.Steps[index]) }

// Figure shows the board just after a step.
func (e *Explanation) Figure(index int) solvers.Figure {
	return e.ChainFigure(index, len(e.Steps[index].Chain))
}

// Effort says how hard a step is to see.
func (e *Explanation) Effort(index int) solvers.Effort {
	switch rule := e.Steps[index].Rule; {
	case rule.IsCounting():
		return solvers.Trivial
	case rule.Tier() < deduce.Regions && !rule.IsFailure():
		return solvers.Routine
	}
	return solvers.Hard
}

// ChainFigure shows the board with only the first links of a step's chain.
func (e *Explanation) ChainFigure(index, links int) solvers.Figure {
	states := make([]lattice.State, e.Lattice.Size())
	for _, earlier := range e.Steps[:index] {
		applyMoves(states, earlier.Moves)
	}
	step := e.Steps[index]
	var figure solvers.Figure
	if links < len(step.Chain) {
		figure = chainFigure(e.Lattice, step, links)
	} else {
		applyMoves(states, step.Moves)
		figure = stepFigure(e.Lattice, step)
	}
	figure.Marks = e.Lattice.Drawing(states).Marks()
	return figure
}

// Ending says where the steps have led.
func (e *Explanation) Ending() words.Message {
	switch solvers.SolvabilityOf(e.solutions) {
	case solvers.None:
		return words.Say("The steps end in a contradiction, so there is no solution.")
	case solvers.Unique:
		return words.Say("The steps decide every edge.")
	}
	return words.Say("The steps stop where nothing more is forced.")
}

func applyMoves(states []lattice.State, moves []deduce.Move) {
	for _, move := range moves {
		states[move.Edge] = move.State
	}
}
