package slink_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

func TestCellMarksAreReadAndWritten(t *testing.T) {
	for marks, want := range map[solvers.Marks]solvers.Marks{
		"1x2:-......:io":     "1x2:-......:io",
		"1x2:.......:.o":     "1x2:.......:.o",
		"1x2:-......:..":     "1x2:-......",
		"1x2:-......:i":      "1x2:-......",
		"1x2:-......:i?":     "1x2:-......",
		"1x3:..........:oii": "1x2:.......:oi",
	} {
		if got := slink.DrawingOf(marks, slink.NewGrid(1, 2)).Marks(); got != want {
			t.Errorf("%q came back as %q, want %q", marks, got, want)
		}
	}
}

func TestHintsKeepCellMarks(t *testing.T) {
	grid := slink.NewGrid(2, 3).With(0, 0, 3).With(0, 1, 3).With(0, 2, 1).With(1, 2, 0)
	for _, marks := range []solvers.Marks{"2x3:.................:i....o", "2x3:................-:i....o"} {
		hint, err := slink.Kind{}.Hint(t.Context(), solvers.Case[slink.Grid]{Puzzle: grid, Marks: marks}, marks)
		after := slink.DrawingOf(hint.Marks, grid)
		if err != nil || hint.Marks == marks || after.SideAt(slink.CellSpot(0, 0)) != slink.Inside || after.SideAt(slink.CellSpot(1, 2)) != slink.Outside {
			t.Errorf("the hint for %q is %q, %v", marks, hint.Marks, err)
		}
	}
}
