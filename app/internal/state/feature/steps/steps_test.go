package steps_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/widgets/scene"
)

func TestPaintingAndStepsTakeTurnsOnTheBoard(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Choose("View", "Steps")
	r.Tap("Paint")
	if r.Slink.State.Pane() != feature.AnswerPane {
		t.Error("the steps stayed in front")
	}
	r.Choose("View", "Steps")
	if r.Slink.State.Mode() != scene.Enter {
		t.Error("the board stayed in Paint")
	}
}

func TestTrivialStepsFold(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.PasteText("2 3\n2 . 1\n3 2 0\n")
	r.Choose("View", "Steps")
	if r.Says("Steps: counting ×") {
		t.Error("the tally shows unasked")
	}
	r.Tap("Count the steps of each technique")
	r.Sees("Steps: counting ×")
	steps := r.Slink.Steps
	r.Until("the steps come", func() bool { return steps.Len() > 0 })
	folded := steps.Rows()
	r.Tap("Show each step")
	if steps.Rows() <= folded {
		t.Errorf("unfolding took %d rows to %d", folded, steps.Rows())
	}
	r.Tap("Group the steps")
	if steps.Rows() != folded {
		t.Errorf("folding left %d rows, want %d", steps.Rows(), folded)
	}
}

func TestASuppositionIsShownLinkByLink(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.PasteText(needsSupposition)
	r.Choose("View", "Steps")
	steps := r.Slink.Steps
	r.Until("the steps come", func() bool { return steps.Len() > 0 })
	for jumps := 0; len(steps.Chain()) == 0; jumps++ {
		if jumps > steps.Len() {
			t.Fatal("the hard steps have no supposition")
		}
		r.Tap("Next hard step")
	}
	index, first := steps.Index(), r.Slink.Shown().Scene.Figure
	r.Tap("Next step")
	if second := r.Slink.Shown().Scene.Figure; steps.Index() != index || len(steps.Chain()) != 2 || len(second.Links) <= len(first.Links) {
		t.Errorf("links %v were followed by %v", first.Links, second.Links)
	}
	r.Tap("Previous step")
	if steps.Index() != index || len(steps.Chain()) != 1 {
		t.Errorf("back at step %d with %d links", steps.Index(), len(steps.Chain()))
	}
}

const needsSupposition = `7 7
2 . . . . . .
. . . 3 1 . 2
. 3 2 . 1 . 1
2 2 . 3 . 3 .
2 . . . . . 2
. 3 2 . . . .
3 . . 2 3 . 3
0 0
`
