package desk_test

import "testing"

func TestTrivialStepsFold(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.pasteText("2 3\n2 . 1\n3 2 0\n")
	r.until("the techniques are counted", func() bool { return r.says("Steps: counting ×") })
	r.choose("View", "Steps")
	steps := r.slink.Steps
	r.until("the steps come", func() bool { return steps.Len() > 0 })
	folded := steps.Rows()
	r.tap("Unfold")
	if steps.Rows() <= folded {
		t.Errorf("unfolding took %d rows to %d", folded, steps.Rows())
	}
	r.tap("Fold")
	if steps.Rows() != folded {
		t.Errorf("folding left %d rows, want %d", steps.Rows(), folded)
	}
}

func TestASuppositionIsShownLinkByLink(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.pasteText(needsSupposition)
	r.choose("View", "Steps")
	steps := r.slink.Steps
	r.until("the steps come", func() bool { return steps.Len() > 0 })
	for jumps := 0; len(steps.Chain()) == 0; jumps++ {
		if jumps > steps.Len() {
			t.Fatal("the hard steps have no supposition")
		}
		r.tap("Next hard step")
	}
	index, first := steps.Index(), r.slink.Scene().Figure
	r.tap("Next step")
	if second := r.slink.Scene().Figure; steps.Index() != index || len(steps.Chain()) != 2 || len(second.Links) <= len(first.Links) {
		t.Errorf("links %v were followed by %v", first.Links, second.Links)
	}
	r.tap("Previous step")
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
