package slink

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

func TestOutsideFiles(t *testing.T) {
	for _, name := range []string{"judge/slink", "slitherlink/published", "slitherlink/full-20", "slitherlink/large"} {
		kindtest.Reproduces(t, Kind{}, name)
		for i, grid := range kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, name+".in")) {
			if got := verdictOf(t, grid); got != solvers.Unique {
				t.Errorf("%s, case %d: %s, want unique", name, i+1, got)
			}
		}
	}
}

// verdictOf solves a grid, and fails the test unless the loops are right and differ.
func verdictOf(t *testing.T, grid Grid) solvers.Solvability {
	t.Helper()
	solution, err := Solve(t.Context(), grid)
	if err != nil {
		t.Fatal(err)
	}
	for i, loop := range solution.loops {
		if !solves(grid, loop) || i > 0 && loop == solution.loops[0] {
			t.Fatalf("%v: loop %d is wrong or repeated:\n%s", grid, i, appendPicture(nil, grid, loop))
		}
	}
	return solution.Outcome().Verdict
}

func TestOutsideTraps(t *testing.T) {
	verdicts := strings.Fields(kindtest.Shared(t, "slitherlink/traps.verdicts"))
	for i, grid := range kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, "slitherlink/traps.in")) {
		if got := verdictOf(t, grid); string(got) != verdicts[i] {
			t.Errorf("%v: %s, want %s", grid, got, verdicts[i])
		}
	}
}

func TestTraps(t *testing.T) {
	for text, want := range map[string]solvers.Solvability{
		"33/11": solvers.Unique, "0110/1331/0110": solvers.Unique, "32/23": solvers.Several, "4": solvers.Unique,
		".": solvers.Unique, "..": solvers.Several, "00/00": solvers.None, "4.4": solvers.None, "0..": solvers.Unique,
	} {
		if got := verdictOf(t, gridOf(text)); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
}

func TestPicture(t *testing.T) {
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
	if got := kindtest.Answers(t, Kind{}, "2 3\n2 . 1\n3 2 0\n1 1\n0\n", solvers.Judge); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		grid := smallGrid(random)
		if got, want := verdictOf(t, grid), solvers.SolvabilityOf(len(everyLoop(grid))); got != want {
			t.Fatalf("%v: %s, want %s", grid, got, want)
		}
	}
}

// compareWithSAT also requires that the grids have all three verdicts among them.
func compareWithSAT(t *testing.T, count int, next func() Grid) {
	t.Helper()
	seen := map[solvers.Solvability]int{}
	for range count {
		grid := next()
		got, want := verdictOf(t, grid), solvers.SolvabilityOf(countBySAT(grid))
		seen[want]++
		if got != want {
			t.Fatalf("%v: %s, want %s", grid, got, want)
		}
	}
	if len(seen) != 3 {
		t.Errorf("the grids had only the verdicts %v", seen)
	}
}

func TestAgainstSAT(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	compareWithSAT(t, 150, func() Grid {
		return randomGrid(random, 5+random.IntN(5), 5+random.IntN(6), 0.4+0.4*random.Float64())
	})
}

func TestSparseGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, clues := range []int{0, 1, 2, 20} {
		grid := NewGrid(200, 200)
		for i := range clues {
			grid = grid.With(5+9*i, 5+random.IntN(190), Clue(1+random.IntN(3)))
		}
		if got := verdictOf(t, grid); got != solvers.Several {
			t.Errorf("%d clues far apart: %s, want several", clues, got)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, NewGrid(MaxSide, MaxSide)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}

func TestDiagnosisIsUnsolvableAndMinimal(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for diagnosed := 0; diagnosed < 40; {
		grid := randomGrid(random, 6, 6, 0.7)
		if verdictOf(t, grid) != solvers.None {
			continue
		}
		diagnosed++
		figure, _, err := Kind{}.Diagnose(t.Context(), grid)
		if err != nil {
			t.Fatal(err)
		}
		core := NewGrid(grid.rows, grid.cols)
		for _, cell := range figure.Faults {
			core = core.With(cell.Row/2, cell.Col/2, grid.At(cell.Row/2, cell.Col/2))
		}
		if verdictOf(t, core) != solvers.None {
			t.Fatalf("%v: the marked clues %v can be met", grid, core)
		}
		for _, cell := range figure.Faults {
			if verdictOf(t, core.With(cell.Row/2, cell.Col/2, Blank)) == solvers.None {
				t.Fatalf("%v: %v is marked needlessly", grid, cell)
			}
		}
	}
}

func TestMarksKeepWhatStillFits(t *testing.T) {
	grid := NewGrid(2, 3)
	kept, lost := solvers.Spot{Row: 1, Col: 2}, solvers.Spot{Row: 1, Col: 6}
	marks := NewDrawing(grid).With(Cross, kept).With(Line, lost).Marks()
	smaller := grid.Resized(3, 2)
	if got, want := DrawingOf(marks, smaller), NewDrawing(smaller).With(Cross, kept); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
