package slink

import (
	"testing"

	"puzzlebench/solvers"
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
		right, err := Kind{}.KeepRight(t.Context(), solvers.Case[Grid]{Puzzle: gridOf(c.grid), Marks: c.marks})
		if err != nil || right != c.right {
			t.Errorf("%s with %s: got %q, %v, want %q", c.grid, c.marks, right, err, c.right)
		}
	}
}
