package deduce

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/slink/internal/lattice"
)

func blankGrid(rows, cols int) *lattice.Lattice {
	grid := &lattice.Lattice{}
	grid.Reset(rows, cols, strings.Repeat(".", rows*cols))
	return grid
}

// numberedAtRandom returns a grid numbered from a random loop.
func numberedAtRandom(rows, cols int, random *rand.Rand) *lattice.Lattice {
	grid := blankGrid(rows, cols)
	cells := slices.Collect(grid.Cells)
	region := make(lattice.Region, grid.Size())
	region[cells[len(cells)/2]] = true
	for range 40 * len(cells) {
		if cell := cells[random.IntN(len(cells))]; grid.CanFlip(region, cell) {
			region[cell] = !region[cell]
		}
	}
	for _, cell := range cells {
		grid.SetClue(cell, int8(grid.Contrast(region, cell)))
	}
	return grid
}

// withClues returns a copy of a solver, given the chosen clues of a grid.
func withClues(blank *Solver, grid *lattice.Lattice, chosen []place) *Solver {
	s := &Solver{}
	s.CopyFrom(blank)
	for _, cell := range chosen {
		s.AddClue(cell, grid.Clues[cell])
	}
	return s
}

func TestAProofHoldsUnderOtherCluesOnlyIfTheMoveFails(t *testing.T) {
	// In small grids a loop soon meets every clue; in large ones paths run far.
	longestSides := slices.Concat(slices.Repeat([]int{20}, 100), slices.Repeat([]int{7}, 500))
	const choicesOfClues, leastRecalled = 30, 1000
	random := rand.New(rand.NewPCG(1, 2))
	recalled := 0
	for _, longest := range longestSides {
		rows, cols := 2+random.IntN(longest-1), 2+random.IntN(longest-1)
		grid := numberedAtRandom(rows, cols, random)
		blank := New(blankGrid(rows, cols), nil)
		cells := slices.Collect(grid.Cells)
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		for range choicesOfClues {
			// The choices overlap, as they do in thinning, so that proofs carry over.
			chosen := slices.Clone(cells[:len(cells)/3+random.IntN(len(cells)/2)])
			chosen = slices.DeleteFunc(chosen, func(place) bool { return random.IntN(5) == 0 })
			s := withClues(blank, grid, chosen)
			if err := s.Run(t.Context(), Regions); err != nil || s.failed {
				t.Fatalf("the clues %v are contradictory, or %v", s.Clues, err)
			}
			for move := range s.doubtful(t.Context()) {
				proved := s.isProvedToFail(move)
				_, failed := s.probe(move, unlimited)
				if proved && !failed {
					t.Fatalf("%v was proved to fail, but does not under the %d x %d clues %v", move, rows, cols, s.Clues)
				}
				if proved {
					recalled++
				}
			}
		}
	}
	if recalled < leastRecalled {
		t.Errorf("only %d proofs were used again", recalled)
	}
}
