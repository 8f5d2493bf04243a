package play_test

import (
	"context"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

// A teacher's hints have a lesson at their last stage only.
type teacher struct{ slink.Kind }

func (k teacher) Hint(ctx context.Context, played solvers.Case[slink.Grid], before solvers.Marks) (solvers.Hint, error) {
	hint, err := k.Kind.Hint(ctx, played, before)
	hint.Stages[0].Lesson = ""
	hint.Stages[len(hint.Stages)-1].Lesson = "corner-parity"
	return hint, err
}

func TestAHintOpensItsLessonAndStays(t *testing.T) {
	r := desktest.NewWith(t, t.TempDir(), teacher{})
	var opened string
	r.Slink.State.ShowLesson = func(name string) { opened = name }
	r.Choose("View", "Slink")
	r.Choose("Play", "Hint")
	r.Sees("Where to look")
	if actions := r.Slink.Game.HintPrompt().Actions; len(actions) != 1 {
		t.Errorf("a stage with no lesson has %d buttons", len(actions))
	}
	r.Tap("Tell me why")
	r.Tap("Show the lesson")
	if opened != "corner-parity" {
		t.Errorf("opened %q", opened)
	}
	r.Tap("Make the move")
}
