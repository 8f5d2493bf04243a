package hexboard

import (
	"testing"

	"puzzlebench/widgets/paint"
)

// Play folds the side panes away, which widens the board.
func TestAWiderBoardNeverHasSmallerPegs(t *testing.T) {
	for height := 300.0; height < 1200; height += 50 {
		for width := 300.0; width < 1600; width += 20 {
			narrow, wide := layOut(paint.Pt(width, height)), layOut(paint.Pt(width+20, height))
			if wide.pegs.Radius < narrow.pegs.Radius {
				t.Fatalf("past %v x %v the pegs shrink from %v to %v", width, height, narrow.pegs.Radius, wide.pegs.Radius)
			}
		}
	}
}
