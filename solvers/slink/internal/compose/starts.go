package compose

import (
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/lattice"
)

// A solver starts from the 0s and the 3s. This many are kept whether needed or
// not; with the 3s that are needed, that is near what published puzzles have.
const (
	zerosPerHundred  = 4
	threesPerHundred = 4
)

// perHundred returns a share of a number of cells, rounded up.
func perHundred(share, cells int) int { return (share*cells + 99) / 100 }

// makeZeros moves the loop away from some cells, since a winding loop leaves few 0s.
func makeZeros(grid *lattice.Lattice, region lattice.Region, random *rand.Rand) {
	cells := slices.Collect(grid.Cells)
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	missing := perHundred(zerosPerHundred, len(cells))
	for _, cell := range cells {
		if grid.Contrast(region, cell) == 0 {
			missing--
		}
	}
	for _, cell := range cells {
		if missing > 0 && grid.Contrast(region, cell) == 1 && removeLine(grid, region, cell) {
			missing--
		}
	}
}

// removeLine moves the loop off the one side of a cell that it uses, if it can.
func removeLine(grid *lattice.Lattice, region lattice.Region, cell place) bool {
	for _, step := range grid.Steps {
		next := cell + 2*step
		if grid.Roles[next] == lattice.Cell && region[next] != region[cell] && grid.CanFlip(region, next) {
			region[next] = region[cell]
			return true
		}
	}
	return false
}

// KeepStarts returns a pattern that keeps enough 0s and 3s for a beginner. The
// grid must be fully numbered.
func KeepStarts(grid *lattice.Lattice, symmetry solvers.Symmetry, random *rand.Rand) Pattern {
	size := solvers.Size{Rows: grid.Rows, Cols: grid.Cols}
	cells := slices.Collect(grid.Cells)
	missing := [lattice.SideCount + 1]int{0: perHundred(zerosPerHundred, len(cells)), 3: perHundred(threesPerHundred, len(cells))}
	kept := make([]bool, len(cells))
	for _, i := range random.Perm(len(cells)) {
		if kept[i] || missing[grid.Clues[cells[i]]] <= 0 {
			continue
		}
		for _, image := range symmetry.Images(size, i) {
			kept[image] = true
			missing[grid.Clues[cells[image]]]--
		}
	}
	return Pattern{
		Symmetry: symmetry,
		Keep:     func(cell int) bool { return kept[cell] },
		// A clue that stays keeps its images, which would otherwise be mostly 2s.
		twosFirst: symmetry != solvers.NoSymmetry,
	}
}
