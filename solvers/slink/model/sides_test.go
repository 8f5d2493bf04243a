package model_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

func TestClashingSides(t *testing.T) {
	for _, c := range []struct {
		what       string
		rows, cols int
		marks      solvers.Marks
		left       solvers.Marks // without the marks that clash
	}{
		{"no edges", 1, 3, "1x3:..........:ioi", "1x3:..........:ioi"},
		{"a line between unlike cells", 1, 3, "1x3:-...-.....:io.", "1x3:-...-.....:io."},
		{"a line between like cells", 1, 3, "1x3:....-.....:iio", "1x3:....-.....:..o"},
		{"a way over an unmarked cell", 1, 3, "1x3:....-x....:i.i", "1x3:....-x...."},
		{"inside, but open to the border", 1, 3, "1x3:...xx.....:.io", "1x3:...xx.....:..o"},
		{"outside, but behind a line", 1, 3, "1x3:-.........:o..", "1x3:-........."},
		{"a chessboard", 2, 2, "2x2:............:iooi", ""},
	} {
		drawing := model.DrawingOf(c.marks, model.NewGrid(c.rows, c.cols))
		if left := drawing.WithoutSides(drawing.ClashingSides()...).Marks(); left != c.left {
			t.Errorf("%s: %q is left, want %q", c.what, left, c.left)
		}
	}
}
