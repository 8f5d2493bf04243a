package slink

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// newDeducer starts reasoning from some edges, and returns up to two solutions
// that agree with them.
func newDeducer(ctx context.Context, l *lattice.Lattice, given []lattice.State) (*deduce.Solver, []engine.Loop, error) {
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Given: given, Enough: loopsForVerdict})
	deducer := deduce.New(l, given)
	for _, loop := range result.Loops {
		deducer.KnowVariations(loop)
	}
	return deducer, result.Loops, err
}

// grade returns the hardest tier that a grid with one solution needs.
func grade(ctx context.Context, grid Grid) (deduce.Tier, error) {
	deducer, _, err := newDeducer(ctx, grid.lattice(), nil)
	if err != nil {
		return deduce.Searches, err
	}
	return gradeBy(ctx, deducer)
}

func gradeBy(ctx context.Context, deducer *deduce.Solver) (deduce.Tier, error) {
	err := deducer.Run(ctx, deduce.Suppositions)
	if !deducer.IsSolved() {
		return deduce.Searches, err
	}
	return deducer.Hardest(), err
}

// Difficulty goes by the hardest technique that a grid needs.
func (Kind) Difficulty(ctx context.Context, grid Grid) (solvers.Difficulty, error) {
	tier, err := grade(ctx, grid)
	return [...]solvers.Difficulty{
		deduce.Statement:    {Name: words.Say("Easy"), Reason: words.Say("Easy: the 15 rules are enough.")},
		deduce.Loops:        {Name: words.Say("Easy"), Reason: words.Say("Easy: the 15 rules, and not closing the loop early.")},
		deduce.Regions:      {Name: words.Say("Medium"), Reason: words.Say("Medium: it needs inside and outside, or parity.")},
		deduce.Suppositions: {Name: words.Say("Hard"), Reason: words.Say("Hard: it needs a supposition.")},
		deduce.Searches:     {Name: words.Say("Very hard"), Reason: words.Say("Very hard: it needs a search.")},
	}[tier], err
}

// Explain lists the deductions that solve a grid. With several solutions they
// stop where nothing more is forced, and with none they end in a contradiction.
func (Kind) Explain(ctx context.Context, grid Grid, report func(solvers.Explanation)) (solvers.Explanation, error) {
	e := &explanation{lattice: grid.lattice()}
	deducer, loops, err := newDeducer(ctx, e.lattice, nil)
	if err != nil {
		return nil, err
	}
	e.solutions = len(loops)
	deducer.Record = func(step deduce.Step) bool {
		e.steps = append(e.steps, step)
		soFar := *e // later steps are appended beyond its own
		report(&soFar)
		return true
	}
	err = deducer.Run(ctx, deduce.Searches)
	return e, err
}

type explanation struct {
	lattice   *lattice.Lattice
	steps     []deduce.Step
	solutions int
}

func (e *explanation) Len() int { return len(e.steps) }

func (e *explanation) Step(index int) solvers.Step { return describeStep(e.lattice, e.steps[index]) }

func (e *explanation) Figure(index int) solvers.Figure {
	return e.ChainFigure(index, len(e.steps[index].Chain))
}

func (e *explanation) Effort(index int) solvers.Effort {
	switch rule := e.steps[index].Rule; {
	case rule.IsCounting():
		return solvers.Trivial
	case rule.Tier() < deduce.Regions && !rule.IsFailure():
		return solvers.Routine
	}
	return solvers.Hard
}

func (e *explanation) ChainFigure(index, links int) solvers.Figure {
	states := make([]lattice.State, e.lattice.Size())
	for _, earlier := range e.steps[:index] {
		applyMoves(states, earlier.Moves)
	}
	step := e.steps[index]
	var figure solvers.Figure
	if links < len(step.Chain) {
		figure = chainFigure(e.lattice, step, links)
	} else {
		applyMoves(states, step.Moves)
		figure = stepFigure(e.lattice, step)
	}
	figure.Marks = drawingOfStates(e.lattice, states).Marks()
	return figure
}

func (e *explanation) Ending() words.Message {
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

// stepFigure returns a step's highlights, without the marks beneath them.
func stepFigure(l *lattice.Lattice, step deduce.Step) (figure solvers.Figure) {
	if len(step.Chain) > 0 {
		figure = chainFigure(l, step, len(step.Chain))
	} else {
		figure.Faults = faultsOf(l, step)
	}
	figure.Basis = basisOf(l, step)
	for _, move := range step.Moves {
		figure.Decided = append(figure.Decided, spotOf(l, move.Edge))
	}
	return figure
}

func basisOf(l *lattice.Lattice, step deduce.Step) (basis []solvers.Spot) {
	for _, p := range step.Basis {
		if l.Roles[p] != lattice.Margin {
			basis = append(basis, spotOf(l, p))
		}
	}
	return basis
}

// faultsOf returns where a step is a contradiction, if it is one at any one place.
func faultsOf(l *lattice.Lattice, step deduce.Step) []solvers.Spot {
	if !step.Rule.IsFailure() || step.Rule == deduce.NoLine || step.Rule == deduce.Exhausted {
		return nil
	}
	return []solvers.Spot{spotOf(l, step.At)}
}
