package explain_test

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/explain"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

func TestTheCauseAndTheStepsNameTheDoor(t *testing.T) {
	const oneEdge = "Only one edge joins these two parts, and the loop would have to cross twice."
	for grid, want := range map[model.Grid]string{
		slinktest.Door(10):               oneEdge,
		slinktest.Door(10).With(4, 5, 0): "Nothing joins these two parts",
		slinktest.GridOf("....0.../.1..0.../....0.../......../...0..../...0..../...0..1./...0...."): "joins these two parts",
	} {
		steps, err := explain.Explainer{}.Explain(t.Context(), grid, func(solvers.Explanation) {})
		if err != nil {
			t.Fatal(err)
		}
		if last := steps.Step(steps.Len() - 1).Text.String(); !strings.Contains(last, want) {
			t.Errorf("%v: the steps end with %q", grid, last)
		}
		causes, err := solve.Diagnoser{}.Diagnose(t.Context(), grid)
		if err != nil || !strings.Contains(causes[0].Text.String(), want) {
			t.Errorf("%v: the cause is %v, %v", grid, causes[0].Text, err)
		}
	}
}
