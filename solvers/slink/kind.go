// Package slink solves Slitherlink: draw one closed loop along a grid's edges,
// so that each number counts the loop's edges round its cell.
//
// Its [Kind] is put together from the packages below it. Grids and drawings are in [model].
package slink

import (
	"context"
	"strings"
	"time"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/explain"
	"puzzlebench/solvers/slink/internal/formats"
	"puzzlebench/solvers/slink/internal/generate"
	"puzzlebench/solvers/slink/internal/judge"
	"puzzlebench/solvers/slink/internal/scan"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/internal/suite"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

var (
	_ solvers.Kind[Grid]          = Kind{}
	_ solvers.Drafter[Grid]       = Kind{}
	_ solvers.Diagnoser[Grid]     = Kind{}
	_ solvers.Player[Grid]        = Kind{}
	_ solvers.Validator[Grid]     = Kind{}
	_ solvers.Exchanger[Grid]     = Kind{}
	_ solvers.Explainer[Grid]     = Kind{}
	_ solvers.Setter[Grid]        = Kind{}
	_ solvers.PictureReader[Grid] = Kind{}
)

// Kind is the puzzle as the window and the commands see it. Each part brings the methods for one job.
type Kind struct {
	formats.Text
	formats.Exchanger
	solve.Diagnoser
	judge.Checker
	judge.Validator
	explain.Explainer
	explain.Player
	generate.Generator
	generate.Setter
	suite.Tester
	scan.PictureReader
}

// A Grid is the Kind's puzzle.
type Grid = model.Grid

// Traits describes the puzzle.
func (Kind) Traits() solvers.Traits {
	return solvers.Traits{
		Name:     "slink",
		Title:    words.Say("Slink"),
		Rules:    words.Say("Join neighbouring dots, across or down, into one closed loop that never crosses or touches itself. A number tells how many sides of its cell the loop uses. A cell with no number may have any."),
		Blank:    "6 6\n" + strings.Repeat("......\n", 6),
		EndMark:  "0 0\n",
		Layouts:  []solvers.Layout{solvers.Judge},
		CaseName: func(number int) words.Message { return words.Say("Puzzle {number}", number) },
		Contest: solvers.Contest{
			Time:      time.Second,
			Memory:    64 << 20,
			Breach:    "2 2\n2 2\n2 2\n1 5\n3 2 2 2 3\n5 1\n3\n2\n2\n2\n3\n0 0\n",
			WhyBreach: words.Say("The statement promises at least 2 rows and 2 columns, but the judge's own file has grids of 1 x 5 and 5 x 1. Only `0 0` ends the input."),
		},
	}
}

// Blank returns a grid with no numbers, of the size of another.
func (Kind) Blank(like Grid) Grid { return model.NewGrid(like.Rows(), like.Cols()) }

// Solve is [Solve].
func (Kind) Solve(ctx context.Context, grid Grid) (solvers.Solution, error) { return Solve(ctx, grid) }

// Solve finds a grid's loop and proves that there is no other, or finds two,
// or proves that there is none. It fails only if ctx ends first.
func Solve(ctx context.Context, grid Grid) (solvers.Solution, error) {
	solution, err := solve.Solve(ctx, grid)
	if err != nil {
		return nil, err
	}
	return solution, nil
}

// Lacks tells of blank cells, which are fine here but not for the judge.
func (Kind) Lacks(grid Grid) (what words.Message, blocking bool) {
	if strings.IndexByte(grid.Chars(), model.BlankChar) < 0 {
		return words.Message{}, false
	}
	return words.Say("Blank cells are written as dots; the contest's own format has none."), false
}
