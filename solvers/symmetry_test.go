package solvers_test

import (
	"slices"
	"testing"

	"puzzlebench/solvers"
)

func TestImagesOfACell(t *testing.T) {
	const besideCorner, centre = 1, 12
	square := solvers.Size{Rows: 5, Cols: 5}
	for symmetry, want := range map[solvers.Symmetry][]int{
		solvers.NoSymmetry: {1}, solvers.HalfTurn: {1, 23}, solvers.Mirror: {1, 3}, solvers.QuarterTurn: {1, 9, 23, 15},
	} {
		if got := symmetry.Images(square, besideCorner); !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", symmetry, got, want)
		}
		if got := symmetry.Images(square, centre); len(got) != 1 {
			t.Errorf("%v moves the centre: %v", symmetry, got)
		}
	}
}
