package play_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestAHintGoesBack(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.PasteText("2 3\n2 . 1\n3 2 0\n")
	r.Choose("Play", "Hint")
	r.Tap("Tell me why")
	r.Tap("Back")
	r.Sees("Where to look")
	if decided := r.Slink.Shown().Scene.Figure.Decided; len(decided) > 0 {
		t.Errorf("the board still gives away %v", decided)
	}
}
