package slink

import (
	"context"
	"time"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// surveyTime is how long a survey may go on once the grid is solved.
const surveyTime = time.Second

// Survey finds the edges that all solutions agree on, and those that they do
// not. A grid with no solution has neither.
func (Kind) Survey(ctx context.Context, grid Grid) (solvers.Survey, error) {
	solution, err := Solve(ctx, grid)
	if err != nil || len(solution.loops) == 0 {
		return solvers.Survey{}, err
	}
	if len(solution.loops) == 1 {
		return solvers.Survey{Forced: solution.loops[0].crossedOut().Marks(), Summary: words.Say("Every edge is forced.")}, nil
	}
	limited, cancel := context.WithTimeout(ctx, surveyTime)
	defer cancel()
	l := grid.lattice()
	proved := deduce.Survey(limited, l, solution.loops[0].states(l))
	for _, edge := range solution.Figure(0).Open {
		proved[l.At(edge.Row, edge.Col)] = lattice.Either
	}
	return surveyFrom(grid, l, proved), ctx.Err()
}

func surveyFrom(grid Grid, l *lattice.Lattice, proved []lattice.State) solvers.Survey {
	var survey solvers.Survey
	unsettled := 0
	forced := NewDrawing(grid).filled(func(edge solvers.Spot) Mark {
		state := proved[l.At(edge.Row, edge.Col)]
		switch state {
		case lattice.Either:
			survey.Open = append(survey.Open, edge)
			return Undecided
		case lattice.Unknown:
			unsettled++
		}
		return markOfState[state]
	})
	survey.Forced = forced.Marks()
	open := len(survey.Open)
	survey.Summary = words.Say("Edges forced: {forced}. Open, and dotted: {open}.", l.EdgeCount()-open-unsettled, open)
	if unsettled > 0 {
		survey.Summary = words.Join(survey.Summary, words.Say("Not settled in time: {count}.", unsettled))
	}
	return survey
}
