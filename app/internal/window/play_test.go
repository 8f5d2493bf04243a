package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets"
)

func TestPlayingToTheEndByHints(t *testing.T) {
	r := newRig(t)
	for _, name := range []string{"Hexagons", "Slink"} {
		r.choose("View", name)
		if name == "Slink" {
			r.pasteText("2 3\n2 . 1\n3 2 0\n")
		}
		r.choose("Puzzle", "Hint")
		if r.sees("Where to look"); strings.Contains(r.text(), "PEG") || strings.Contains(r.text(), "####") {
			t.Fatalf("%s: the answer is not covered", name)
		}
		r.tap("Tell me why")
		r.tap("Make the move")
		for presses := 0; !strings.Contains(r.text(), "Solved!"); presses++ {
			if r.choose("Puzzle", "Hint"); presses > 100 {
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
	played := r.hexagons.doc.Current()
	played.Marks = "A0............"
	r.hexagons.Edit(played)
	r.choose("Puzzle", "Hint")
	r.sees("Take tile A off peg 0.")
	if r.tap("Put it right"); r.hexagons.doc.Current().Marks != "" {
		t.Error("the mistake is still there")
	}
}

func TestALinkOpensCoveredAndReturnKeepsTheMoves(t *testing.T) {
	r := newRig(t)
	r.openText("link.txt", "https://puzz.link/p?slither/2/1/33")
	r.sees("Covered while you play")
	r.slink.Edit(solvers.Case[slink.Grid]{Puzzle: r.slink.doc.Current().Puzzle, Marks: "1x2:-......"})
	r.choose("File", "New")
	r.sees("Discard your moves?")
	if r.press(fyne.KeyReturn); r.isBlocked() || !r.slink.doc.HasMarks() {
		t.Error("the dialog stayed, or the moves went")
	}
}

func TestSteps(t *testing.T) {
	r := newRig(t)
	r.pasteText("2 3\n2 . 1\n3 2 0\n")
	r.sees("Easy: the 15 rules are enough.")
	r.choose("View", "Steps")
	r.sees("Step 1 of")
	steps, first := r.slink.pane().(*stepsPane[slink.Grid]), r.slink.figure()
	steps.slider.SetValue(float64(steps.len() - 2))
	if got := r.slink.figure(); got.Marks == first.Marks || len(got.Decided) == 0 {
		t.Errorf("after scrubbing the board shows %+v", got)
	}
	steps.playPause.OnTapped()
	r.sees("The steps decide every edge.")
	if r.slink.SetMode(widgets.Play); strings.Contains(r.text(), "Rule") {
		t.Error("the steps are not covered in Play")
	}
}

func TestHelpHasEveryPuzzleAndTheKeys(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("Help", "Rules and gestures")
	r.native = r.help.native
	r.sees("Rule 15")
	r.help.topics.SelectIndex(len(r.pages))
	r.sees("Ctrl+Shift+C\nCopy answer")
}
