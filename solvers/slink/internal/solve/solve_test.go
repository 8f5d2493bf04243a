package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

func TestOutsideFiles(t *testing.T) {
	for _, name := range []string{"judge/slink", "slitherlink/published", "slitherlink/full-20", "slitherlink/large"} {
		kindtest.Reproduces(t, slink.Kind{}, name)
		for i, grid := range kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, name+".in")) {
			if got := slinktest.SolvabilityOf(t, grid); got != solvers.Unique {
				t.Errorf("%s, case %d: %s, want unique", name, i+1, got)
			}
		}
	}
}

func TestOutsideTraps(t *testing.T) {
	verdicts := strings.Fields(kindtest.Shared(t, "slitherlink/traps.verdicts"))
	for i, grid := range kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, "slitherlink/traps.in")) {
		if got := slinktest.SolvabilityOf(t, grid); string(got) != verdicts[i] {
			t.Errorf("%v: %s, want %s", grid, got, verdicts[i])
		}
	}
}

func TestTraps(t *testing.T) {
	for text, want := range map[string]solvers.Solvability{
		"33/11": solvers.Unique, "0110/1331/0110": solvers.Unique, "32/23": solvers.Several, "4": solvers.Unique,
		".": solvers.Unique, "..": solvers.Several, "00/00": solvers.None, "4.4": solvers.None, "0..": solvers.Unique,
	} {
		if got := slinktest.SolvabilityOf(t, slinktest.GridOf(text)); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
}

func TestDiagram(t *testing.T) {
	const want = `1
#################
#               #
# +-------+     #
# | 2     | 1   #
# |   +---+     #
# | 3 | 2   0   #
# +---+         #
#               #
#################
2
No solution
`
	if got := kindtest.Answers(t, slink.Kind{}, "2 3\n2 . 1\n3 2 0\n1 1\n0\n", solvers.Judge); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		grid := slinktest.SmallGrid(random)
		if got, want := slinktest.SolvabilityOf(t, grid), solvers.SolvabilityOf(len(slinktest.EveryLoop(grid))); got != want {
			t.Fatalf("%v: %s, want %s", grid, got, want)
		}
	}
}

// compareWithSAT also requires that the grids have none, one and several solutions among them.
func compareWithSAT(t *testing.T, count int, next func() model.Grid) {
	t.Helper()
	seen := map[solvers.Solvability]int{}
	for range count {
		grid := next()
		got, want := slinktest.SolvabilityOf(t, grid), solvers.SolvabilityOf(slinktest.CountBySAT(grid))
		seen[want]++
		if got != want {
			t.Fatalf("%v: %s, want %s", grid, got, want)
		}
	}
	if len(seen) != 3 {
		t.Errorf("the grids had only %v", seen)
	}
}

func TestAgainstSAT(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	compareWithSAT(t, 150, func() model.Grid {
		return slinktest.RandomGrid(random, 5+random.IntN(5), 5+random.IntN(6), 0.4+0.4*random.Float64())
	})
}

func TestSparseGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, clues := range []int{0, 1, 2, 20} {
		grid := model.NewGrid(200, 200)
		for i := range clues {
			grid = grid.With(5+9*i, 5+random.IntN(190), model.Clue(1+random.IntN(3)))
		}
		if got := slinktest.SolvabilityOf(t, grid); got != solvers.Several {
			t.Errorf("%d clues far apart: %s, want several", clues, got)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solve.Solve(ctx, model.NewGrid(model.MaxSide, model.MaxSide)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}

func TestDiagnosisIsUnsolvableAndMinimal(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for diagnosed := 0; diagnosed < 40; {
		grid := slinktest.RandomGrid(random, 6, 6, 0.7)
		if slinktest.SolvabilityOf(t, grid) != solvers.None {
			continue
		}
		diagnosed++
		causes, err := slink.Kind{}.Diagnose(t.Context(), grid)
		var figure solvers.Figure
		if len(causes) > 0 {
			figure = causes[0].Figure
		}
		if err != nil {
			t.Fatal(err)
		}
		core := model.NewGrid(grid.Rows(), grid.Cols())
		for _, cell := range figure.Faults {
			core = core.With(cell.Row/2, cell.Col/2, grid.At(cell.Row/2, cell.Col/2))
		}
		if slinktest.SolvabilityOf(t, core) != solvers.None {
			t.Fatalf("%v: the marked clues %v can be met", grid, core)
		}
		for _, cell := range figure.Faults {
			if slinktest.SolvabilityOf(t, core.With(cell.Row/2, cell.Col/2, model.Blank)) == solvers.None {
				t.Fatalf("%v: %v is marked needlessly", grid, cell)
			}
		}
	}
}
