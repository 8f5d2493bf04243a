package gridedit

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// A position reads the marks of edges and cells alike, so that one rule moves both.
type position struct{ drawing model.Drawing }

func (p position) At(spot solvers.Spot) model.Mark {
	if model.IsEdge(spot) {
		return p.drawing.At(spot)
	}
	return p.drawing.SideAt(spot)
}

// Renumbered returns a case with another grid, and all of its work that the grid has room for.
func Renumbered(c Case, grid model.Grid) Case {
	if grid.Rows() == c.Puzzle.Rows() && grid.Cols() == c.Puzzle.Cols() {
		c.Puzzle = grid
		return c
	}
	return remarked(c, grid, position.At)
}

// remarked returns a case of another grid. Its marks, its trials and its
// design are those of c, moved by markOf.
func remarked(c Case, grid model.Grid, markOf func(old position, spot solvers.Spot) model.Mark) Case {
	move := func(marks solvers.Marks) solvers.Marks {
		if marks == "" {
			return ""
		}
		old := position{model.DrawingOf(marks, c.Puzzle)}
		moved := func(spot solvers.Spot) model.Mark { return markOf(old, spot) }
		return model.DrawingFrom(grid, moved).WithSides(moved).Marks()
	}
	starts := c.Trials.Starts()
	for i, start := range starts {
		starts[i] = move(start)
	}
	design := solvers.Design{Solution: move(c.Design.Solution), Locked: move(c.Design.Locked)}
	return Case{Puzzle: grid, Marks: move(c.Marks), Trials: solvers.TrialsOf(starts...), Design: design}
}
