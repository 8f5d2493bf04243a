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
		{"...", "1x3:x.........:i.i", "1x3:x.........:..i"},
		{"..", "1x2:x......", "1x2:x......"},
		{"..", "1x2:.x.....", "1x2:.x....."},
	} {
		right, err := slink.Kind{}.KeepRight(t.Context(), solvers.Case[model.Grid]{Puzzle: slinktest.GridOf(c.grid), Marks: c.marks})
		if err != nil || right != c.right {
			t.Errorf("%s with %s: got %q, %v, want %q", c.grid, c.marks, right, err, c.right)
		}
	}
}

func TestAHintTakesBackAWrongSideAsKeepRightDoes(t *testing.T) {
	for _, c := range []struct {
		grid  string
		marks solvers.Marks
		wrong int
	}{
		{"33", "1x2:.......:ii", 0},
		{"33", "1x2:.......:io", 1},
		{"3.1", "1x3:..........:i.i", 1},
		{"...", "1x3:..........:ioo", 0},
		{"...", "1x3:x.........:i..", 1},
		{"...", "1x3:....x.....:io.", 2},
	} {
		played := solvers.Case[model.Grid]{Puzzle: slinktest.GridOf(c.grid), Marks: c.marks}
		hint, err := slink.Kind{}.Hint(t.Context(), played, played.Marks)
		if err != nil || hint.Mistake != (c.wrong > 0) || len(hint.Stages[0].Figure.WrongSides) != c.wrong {
			t.Fatalf("%s with %s: got %+v, %v", c.grid, c.marks, hint, err)
		}
		want := c.marks
		if hint.Mistake {
			want = hint.Marks
		}
		if right, err := (slink.Kind{}).KeepRight(t.Context(), played); err != nil || right != want {
			t.Errorf("%s with %s: kept %q, %v, want %q", c.grid, c.marks, right, err, want)
		}
	}
}
