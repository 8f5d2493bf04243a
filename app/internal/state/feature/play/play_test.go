package play_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestPlayingToTheEndByHints(t *testing.T) {
	r := desktest.New(t)
	for _, name := range []string{"Hexagons", "Slink"} {
		r.Choose("View", name)
		if name == "Slink" {
			r.PasteText("2 3\n2 . 1\n3 2 0\n")
		}
		r.Choose("Play", "Hint")
		r.Sees("Where to look")
		if r.Says("PEG") || r.Says("####") {
			t.Fatalf("%s: the answer is not covered", name)
		}
		r.Tap("Tell me why")
		r.Tap("Make the move")
		for presses := 0; !r.Says("Solved!"); presses++ {
			r.Choose("Play", "Hint")
			if presses > 100 {
				t.Fatalf("%s: hints do not finish the puzzle", name)
			}
		}
		r.Tap("Enter")
		r.Tap("Play")
		r.Sees("Solved!")
	}
}

func TestAHintPointsOutAMistakeFirst(t *testing.T) {
	r := desktest.New(t)
	played := r.Hexagons.State.Doc.Current()
	played.Marks = "A0............"
	r.Hexagons.State.Doc.Edit(played)
	r.Choose("Play", "Hint")
	r.Sees("This tile must come off")
	r.Tap("Put it right")
	if r.Hexagons.State.Doc.Current().Marks != "" {
		t.Error("the mistake is still there")
	}
}
