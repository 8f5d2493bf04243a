package model_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

func TestAPlanOutlivesASmallerGrid(t *testing.T) {
	plan := model.PlanOf(solvers.Case[model.Grid]{Puzzle: model.NewGrid(2, 3)}, "").Flipped(model.CellSpot(1, 1)).Flipped(model.CellSpot(1, 2))
	c := plan.WithLocked(model.CellSpot(1, 0), true).WithLocked(model.CellSpot(0, 2), true).Case()
	c.Puzzle = c.Puzzle.Resized(2, 2)
	plan = model.PlanOf(c, "")
	if numbers := plan.Outline().Numbers().Chars(); numbers != "0114" || !plan.IsLocked(model.CellSpot(1, 0)) || plan.IsLocked(model.CellSpot(0, 2)) {
		t.Errorf("got the numbers %s and %v", numbers, plan.Case().Design)
	}
}
