package hexagon

import (
	"math/rand/v2"
	"testing"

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
