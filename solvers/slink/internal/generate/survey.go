package generate

import (
	"context"
	"time"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// surveyTime is how long a survey may go on once the grid is solved.
const surveyTime = time.Second

// Survey finds the edges that all solutions agree on, and those that they do
// not. A grid with no solution has neither.
func (Setter) Survey(ctx context.Context, grid model.Grid) (solvers.Survey, error) {
	solution, err := solve.Solve(ctx, grid)
	if err != nil || len(solution.Loops) == 0 {
		return solvers.Survey{}, err
	}
	if len(solution.Loops) == 1 {
		return solvers.Survey{Forced: solution.Loops[0].CrossedOut().Marks(), Summary: words.Say("Every edge is forced.")}, nil
	}
	limited, cancel := context.WithTimeout(ctx, surveyTime)
	defer cancel()
	l := lattice.Of(grid)
	proved := deduce.Survey(limited, l, l.States(solution.Loops[0]))
	for _, edge := range solution.Figure(0).Open {
		proved[l.At(edge.Row, edge.Col)] = lattice.Either
	}
	return surveyFrom(grid, l, proved), ctx.Err()
}

func surveyFrom(grid model.Grid, l *lattice.Lattice, proved []lattice.State) solvers.Survey {
	var survey solvers.Survey
	unsettled := 0
	forced := model.DrawingFrom(grid, func(edge solvers.Spot) model.Mark {
		state := proved[l.At(edge.Row, edge.Col)]
		switch state {
		case lattice.Either:
			survey.Open = append(survey.Open, edge)
			return model.Undecided
		case lattice.Unknown:
			unsettled++
		}
		return lattice.MarkOf(state)
	})
	survey.Forced = forced.Marks()
	open := len(survey.Open)
	survey.Summary = words.Say("Edges forced: {forced}. Open, and dotted: {open}.", l.EdgeCount()-open-unsettled, open)
	if unsettled > 0 {
		survey.Summary = words.Join(survey.Summary, words.Say("Not settled in time: {count}.", unsettled))
	}
	return survey
}
