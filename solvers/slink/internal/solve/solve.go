// Package solve answers what the other parts of Slink ask of a grid: its loops,
// how hard it is, and why it has none. It also writes the answer.
package solve

import (
	"context"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// A Solution is as many of a grid's loops as it takes to tell whether it has none, one or several.
type Solution struct {
	Grid  model.Grid
	Loops []model.Drawing // none, the only one, or two of several
}

// LoopsToTell is how many loops it takes to know that there are several.
const LoopsToTell = 2

// Solve finds a grid's loop and proves that there is no other, or finds two,
// or proves that there is none. It fails only if ctx ends first.
func Solve(ctx context.Context, grid model.Grid) (Solution, error) {
	l := lattice.Of(grid)
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Enough: LoopsToTell})
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{Grid: grid}
	for _, loop := range result.Loops {
		solution.Loops = append(solution.Loops, l.Drawing(loop))
	}
	return solution, nil
}

// Outcome gives the result in figures.
func (s Solution) Outcome() solvers.Outcome {
	open := len(s.Loops) > 1 && strings.IndexByte(s.Grid.Chars(), model.BlankChar) >= 0
	return solvers.Outcome{Open: open, Empty: open && strings.Trim(s.Grid.Chars(), string(model.BlankChar)) == "", Verdict: solvers.SolvabilityOf(len(s.Loops)), Found: len(s.Loops), Remark: len(s.Loops) != 1}
}

// Describe gives the result in words.
func (s Solution) Describe() solvers.Description {
	rows, cols := s.Grid.Rows(), s.Grid.Cols()
	switch len(s.Loops) {
	case 0:
		return solvers.Description{
			Title:  words.Say("No solution"),
			Detail: words.Say("No single loop meets all the numbers."),
			Brief:  words.Say("{rows} x {cols}, no solution", rows, cols),
		}
	case 1:
		return solvers.Description{
			Title:  words.Say("One solution"),
			Detail: words.Say("Solved and proved unique."),
			Brief:  words.Say("{rows} x {cols}, one solution", rows, cols),
		}
	}
	return solvers.Description{
		Title:  words.Say("Several solutions"),
		Detail: words.Say("Two of them differ at the dotted edges."),
		Brief:  words.Say("{rows} x {cols}, several", rows, cols),
		Progress: words.Say("Cells with a number: {numbered} of {cells}. More than one loop fits so far.",
			rows*cols-strings.Count(s.Grid.Chars(), string(model.BlankChar)), rows*cols),
	}
}

// Figure draws one of the loops, and marks the edges where the other differs.
func (s Solution) Figure(index int) solvers.Figure {
	if index >= len(s.Loops) {
		return solvers.Figure{}
	}
	figure := solvers.Figure{Marks: s.Loops[index].Marks()}
	if len(s.Loops) > 1 {
		for edge, mark := range s.Loops[0].Edges() {
			if s.Loops[1].At(edge) != mark {
				figure.Open = append(figure.Open, edge)
			}
		}
	}
	return figure
}
