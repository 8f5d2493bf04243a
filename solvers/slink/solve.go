package slink

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/words"
)

// A Solution is as many of a grid's loops as it takes to give the verdict.
type Solution struct {
	grid  Grid
	loops []Drawing
}

// loopsForVerdict is how many loops it takes to know that there are several.
const loopsForVerdict = 2

// Solve finds a grid's loop and proves that there is no other, or finds two,
// or proves that there is none. It fails only if ctx ends first.
func Solve(ctx context.Context, grid Grid) (Solution, error) {
	l := grid.lattice()
	result, err := engine.Solve(ctx, engine.Query{Grid: l, Enough: loopsForVerdict})
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{grid: grid}
	for _, loop := range result.Loops {
		solution.loops = append(solution.loops, drawingOfStates(l, loop))
	}
	return solution, nil
}

// Loops returns no loop, the only one, or two of several.
func (s Solution) Loops() []Drawing { return append([]Drawing(nil), s.loops...) }

// Outcome gives the verdict.
func (s Solution) Outcome() solvers.Outcome {
	return solvers.Outcome{Verdict: solvers.SolvabilityOf(len(s.loops)), Found: len(s.loops), Remark: len(s.loops) != 1}
}

// Describe gives the verdict in words.
func (s Solution) Describe() solvers.Description {
	rows, cols := s.grid.rows, s.grid.cols
	switch len(s.loops) {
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
	}
}

// Figure draws one of the loops, and marks the edges where the other differs.
func (s Solution) Figure(index int) solvers.Figure {
	if index >= len(s.loops) {
		return solvers.Figure{}
	}
	figure := solvers.Figure{Marks: s.loops[index].Marks()}
	if len(s.loops) > 1 {
		for edge, mark := range s.loops[0].edges() {
			if s.loops[1].At(edge) != mark {
				figure.Open = append(figure.Open, edge)
			}
		}
	}
	return figure
}
