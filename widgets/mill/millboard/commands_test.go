package millboard

import (
	"testing"

	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/internal/boardtest"
)

func TestEachCommandIsOneEdit(t *testing.T) {
	const b4, d2, d6, f4, g1 mill.Point = 4, 10, 13, 19, 21
	for label, want := range map[string]mill.Position{
		"Turn clockwise":       {a7: mill.White, d6: mill.Black},
		"Turn anticlockwise":   {g1: mill.White, d2: mill.Black},
		"Mirror left to right": {a7: mill.White, b4: mill.Black},
		"Mirror top to bottom": {g1: mill.White, f4: mill.Black},
		"Swap colours":         {a1: mill.Black, b4: mill.White},
	} {
		r := boardtest.New(t, New, mill.Position{a1: mill.White, b4: mill.Black})
		r.Choose(label)
		if r.Case.Puzzle != want || r.Edits != 1 {
			t.Errorf("%s: %v in %d edits, want %v in 1", label, r.Case.Puzzle, r.Edits, want)
		}
		if boardtest.New(t, New, mill.Position{}).Choose(label) {
			t.Errorf("%s is enabled on an empty board", label)
		}
	}
}
