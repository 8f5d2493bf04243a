package desk_test

import (
	"testing"
)

func TestPlayingToTheEndByHints(t *testing.T) {
	r := newRig(t)
	for _, name := range []string{"Hexagons", "Slink"} {
		r.choose("View", name)
		if name == "Slink" {
			r.pasteText("2 3\n2 . 1\n3 2 0\n")
		}
		r.choose("Play", "Hint")
		r.sees("Where to look")
		if r.says("PEG") || r.says("####") {
			t.Fatalf("%s: the answer is not covered", name)
		}
		r.tap("Tell me why")
		r.tap("Make the move")
		for presses := 0; !r.says("Solved!"); presses++ {
			r.choose("Play", "Hint")
			if presses > 100 {
				t.Fatalf("%s: hints do not finish the puzzle", name)
			}
		}
		r.tap("Enter")
		r.tap("Play")
		r.sees("Solved!")
	}
}

func TestAHintPointsOutAMistakeFirst(t *testing.T) {
	r := newRig(t)
	played := r.hexagons.Doc.Current()
	played.Marks = "A0............"
	r.hexagons.Doc.Edit(played)
	r.choose("Play", "Hint")
	r.sees("Take tile A off peg 0.")
	r.tap("Put it right")
	if r.hexagons.Doc.Current().Marks != "" {
		t.Error("the mistake is still there")
	}
}

func TestEnteringWithTheAnswerHidden(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("Play", "Hide the answer")
	r = r.restart()
	r.pasteText("1 2\n3 3\n")
	r.sees("One solution")
	r.choose("View", "Steps")
	if r.slink.Answer(0) != "" || r.slink.Scene().Figure.Marks != "" {
		t.Error("the answer shows")
	}
	r.choose("Play", "Hide the answer")
	r.until("the steps come", func() bool { return r.slink.Steps.Len() > 0 })
	if r.slink.Answer(0) == "" {
		t.Error("the answer stays hidden")
	}
}
