package scan

import (
	"cmp"
	"math/cmplx"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
)

// inReadingOrder sorts grids into rows, and each row from the left, with the page held as the first grid is read.
func inReadingOrder(grids []choice) []choice {
	corner := func(c choice, i int) complex128 { return complex(c.Frame.Corners[i].X, c.Frame.Corners[i].Y) }
	rightwards := corner(grids[0], 1) - corner(grids[0], 0)
	onPage := func(c choice, i int) complex128 { return corner(c, i) * cmplx.Conj(rightwards) }
	slices.SortStableFunc(grids, func(a, b choice) int { return cmp.Compare(imag(onPage(a, 0)), imag(onPage(b, 0))) })
	for rest := grids; len(rest) > 0; {
		middle := imag(onPage(rest[0], 0)+onPage(rest[0], 2)) / 2
		count := 1
		for count < len(rest) && imag(onPage(rest[count], 0)) < middle {
			count++
		}
		slices.SortStableFunc(rest[:count], func(a, b choice) int { return cmp.Compare(real(onPage(a, 0)), real(onPage(b, 0))) })
		rest = rest[count:]
	}
	return grids
}

// withoutRepeats keeps one of the grids that show the same puzzle, in the place of the first.
func withoutRepeats(grids []choice) []choice {
	var kept []choice
	for _, c := range grids {
		switch i := slices.IndexFunc(kept, func(known choice) bool { return isRepeat(known, c) }); {
		case i < 0:
			kept = append(kept, c)
		case isBetterCopy(c, kept[i]):
			kept[i] = c
		}
	}
	return kept
}

// isRepeat reports whether two grids have the same numbers. A few may differ if one grid seems misread.
func isRepeat(a, b choice) bool {
	const cellsPerMisreading = 10
	if a.Frame.Size != b.Frame.Size {
		return false
	}
	different := 0
	for i, cell := range a.Cells {
		if cell.Class != b.Cells[i].Class {
			different++
		}
	}
	if different*cellsPerMisreading > len(a.Cells) {
		return false
	}
	return different == 0 || !readingOf(a).IsSure() || !readingOf(b).IsSure()
}

// isBetterCopy prefers the copy that has one solution, and then the one with clearly less drawn on it.
func isBetterCopy(c, known choice) bool {
	const clearlyLess = 0.7
	if c.grid() != known.grid() {
		return c.solvability == solvers.Unique && (known.solvability != solvers.Unique || known.mended)
	}
	return float64(inkOnEdges(c)) < clearlyLess*float64(inkOnEdges(known))
}

// inkOnEdges sums how far the middle of each cell's top edge differs from the paper below it.
func inkOnEdges(c choice) (ink int) {
	const toPaper = digits.Cell / 4
	for i := range c.Cells {
		x, y := (i%c.Frame.Size.Cols+1)*digits.Cell, i/c.Frame.Size.Cols*digits.Cell+digits.Cell/2
		difference := int(c.Straightened.NRGBAAt(x, y).G) - int(c.Straightened.NRGBAAt(x-toPaper, y+toPaper).G)
		ink += max(difference, -difference)
	}
	return ink
}
