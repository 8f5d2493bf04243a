package hexagon

import (
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/internal/kindtest"

	"puzzlebench/solvers"
)

func TestGeneratedSetsComeInEveryGrade(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	counts := map[string]int{}
	for range 60 {
		set, err := Kind{}.Generate(t.Context(), solvers.Order{Level: string(solvers.Unique)}, random)
		if err != nil {
			t.Fatal(err)
		}
		difficulty, _ := Kind{}.Difficulty(t.Context(), set)
		grade := difficulty.Name
		counts[grade.String()]++
	}
	if len(counts) != 3 {
		t.Errorf("the grades are %v", counts)
	}
}

func TestHintsFinishAnyPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sets := kindtest.Puzzles(t, Kind{}, nuts+"112233\n121323\n123123\n132132\n112233\n123321\n131232\n")
	for i := range 60 {
		var board Board
		for range i % 9 {
			peg := random.IntN(Pegs)
			board = board.Place(random.IntN(Tiles), peg).Turn(peg, random.IntN(Sides))
		}
		played, mended := solvers.Case[Set]{Puzzle: sets[i%2], Marks: board.Marks()}, false
		for hints := 0; !(Kind{}).IsFinished(played); hints++ {
			hint, err := Kind{}.Hint(t.Context(), played, played.Marks)
			if err != nil || hints > 2*Tiles || mended && hint.Mistake {
				t.Fatalf("from %q, hint %d at %q: %+v, %v", board.Marks(), hints, played.Marks, hint, err)
			}
			if !hint.Mistake {
				figure := hint.Stages[len(hint.Stages)-1].Figure
				peg := figure.Decided[0].Row
				if ghost := BoardOf(figure.Supposed)[peg]; !ghost.Placed || ghost != BoardOf(hint.Marks)[peg] {
					t.Fatalf("the ghost %q is not the move to %q", figure.Supposed, hint.Marks)
				}
			}
			played.Marks, mended = hint.Marks, !hint.Mistake
		}
	}
}

func TestATurnedSolutionIsNoMistake(t *testing.T) {
	set := kindtest.Puzzles(t, Kind{}, nuts)[0]
	for marks, mistake := range map[solvers.Marks]bool{"D2............": false, "A0............": true} {
		if hint, _ := (Kind{}).Hint(t.Context(), solvers.Case[Set]{Puzzle: set, Marks: marks}, marks); hint.Mistake != mistake {
			t.Errorf("%s: mistake is %v", marks, hint.Mistake)
		}
	}
}
