package explain_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/model"
)

func TestKeepRight(t *testing.T) {
	for _, c := range []struct {
		grid         string
		marks, right solvers.Marks
	}{
		{"33", "1x2:-..x...:i.", "1x2:-..x...:i."},
		{"33", "1x2:-x.-...", "1x2:-......"},
		{"33", "1x2:-......:io", "1x2:-......:i."},
		{"..", "1x2:x......", "1x2:x......"},
		{"..", "1x2:.x.....", "1x2:.x....."},
	} {
		right, err := slink.Kind{}.KeepRight(t.Context(), solvers.Case[model.Grid]{Puzzle: slinktest.GridOf(c.grid), Marks: c.marks})
		if err != nil || right != c.right {
			t.Errorf("%s with %s: got %q, %v, want %q", c.grid, c.marks, right, err, c.right)
		}
	}
}
