package export

import (
	"context"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A pictureFormat is a way of saving the board.
type pictureFormat struct {
	title, extension string
	encode           func(render.Picture) ([]byte, error)
}

func (e *Exporter[P]) exportPicture(format pictureFormat, shows contents) {
	if !e.tab.RequireComplete(e.tab.Doc.SelectedSpan()) {
		return
	}
	title := e.tab.User.Translate(e.tab.FileName())
	puzzle := e.tab.Doc.Current().Puzzle
	figureOf := func(context.Context) (solvers.Figure, error) { return solvers.Figure{}, nil }
	if shows == withSolutions {
		figureOf = e.shownFigure()
	}
	e.export(e.suggestForCase(format.extension), func(ctx context.Context) ([]byte, error) {
		figure, err := figureOf(ctx)
		if err != nil {
			return nil, err
		}
		return format.encode(render.Of(e.painter, title, puzzle, figure))
	})
}

// shownFigure returns a function, for any goroutine, that gives the solution on the board.
func (e *Exporter[P]) shownFigure() func(context.Context) (solvers.Figure, error) {
	solutions := e.tab.Doc.Solving.Solutions(e.tab.Doc.Selected())
	shown := e.shownSolution()
	return func(ctx context.Context) (solvers.Figure, error) {
		for solution, err := range solutions(ctx) {
			if err != nil {
				return solvers.Figure{}, err
			}
			if solution.Outcome().Found > 0 {
				return solution.Figure(shown), nil
			}
		}
		return solvers.Figure{}, words.Say("the puzzle has no solution to draw")
	}
}
