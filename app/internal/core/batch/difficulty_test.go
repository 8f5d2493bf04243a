package batch

import (
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

func TestOnlyAPuzzleWithOneSolutionHasADifficulty(t *testing.T) {
	order := solvers.Order{Level: "hard", Size: solvers.Size{Rows: 6, Cols: 6}}
	cases := []solvers.Case[slink.Grid]{{Puzzle: model.NewGrid(2, 2)}, {Puzzle: model.NewGrid(1, 1).With(0, 0, 0)}}
	for puzzle, err := range Generate(t.Context(), slink.Kind{}, order, 1, 1) {
		cases = append(cases, solvers.Case[slink.Grid]{Puzzle: must(puzzle, err)})
	}
	var got []string
	for difficulty, err := range Difficulties(t.Context(), slink.Kind{}, cases) {
		got = append(got, must(difficulty, err).String())
	}
	if want := []string{"", "", "Hard"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
