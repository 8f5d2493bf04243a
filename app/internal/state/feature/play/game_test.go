package play_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

func hasLines(r *desktest.Rig, edges ...solvers.Spot) {
	r.Helper()
	if want := model.NewDrawing(r.Slink.State.Doc.Current().Puzzle).With(model.Line, edges...); r.Drawing() != want {
		r.Fatalf("the marks are %q, want %q", r.Drawing().Marks(), want.Marks())
	}
}

func finishByHints(r *desktest.Rig) {
	r.Helper()
	for presses := 0; !r.Says("Your board keeps every rule."); presses++ {
		r.Choose("Play", "Hint")
		if presses > 500 {
			r.Fatal("hints do not finish the puzzle")
		}
	}
}

// pass lets time go by, which takes none inside a synctest bubble.
func pass(r *desktest.Rig, duration time.Duration) {
	for end := time.After(duration); ; {
		select {
		case do := <-r.Posted:
			do()
		case <-end:
			return
		}
	}
}

func clockIs(r *desktest.Rig, want string) {
	r.Helper()
	if got := r.Slink.Game.Clock().String(); got != want {
		r.Fatalf("the timer says %q, want %q", got, want)
	}
}

func TestSuccessLeadsThroughTheFileAndOnToNewPuzzles(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("sets.txt", desktest.Nuts+desktest.Nuts)
	finishByHints(r)
	r.Tap("Next puzzle") // the second set is the first again, and so is solved
	r.Sees("In no file")
	r.Tap("Add to my file")
	r.Choose("View", "Previous case")
	r.Tap("Next puzzle")
	if row := r.Hexagons.CaseList().Row(0).Detail.String(); !strings.HasPrefix(row, "Solved!") {
		t.Errorf("the list says %q of a solved set", row)
	}
	r.Sees("Case 3 · One solution")
}

func TestTheTimerRunsOnlyWhileTheCaseIsPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := desktest.New(t)
		r.PlaySlink()
		pause := func() { r.Choose("Play", "Timer", "Pause the timer") }
		breaks := [][2]func(){
			{pause, pause},
			{pause, func() { r.DrawLine(desktest.TopLeft) }},
			{func() { r.Tap("Enter") }, func() { r.Tap("Play") }},
			{func() { r.Choose("View", "Mill") }, func() { r.Choose("View", "Slink") }},
			{func() { r.Choose("View", "Next case") }, func() { r.Choose("View", "Previous case") }},
			{func() { r.SetAway(true) }, func() { r.SetAway(false) }},
			{func() { r = r.Restart(); r.SetAway(true) }, func() { r.SetAway(false) }},
		}
		for _, leaveAndReturn := range breaks {
			pass(r, 10*time.Second)
			leaveAndReturn[0]()
			pass(r, time.Minute)
			leaveAndReturn[1]()
		}
		clockIs(r, "1:10")
		finishByHints(r)
		pass(r, time.Minute)
		r.Sees("Solved! Your time: 1:10")
		r.Choose("Play", "Timer", "Hide the timer")
		if r.Says("1:10") {
			t.Error("the hidden timer shows")
		}
		r.Tap("Start again")
		r.Choose("Play", "Timer", "Hide the timer")
		r.Choose("Play", "Timer", "Reset the timer")
		pass(r, time.Second)
		clockIs(r, "0:01")
	})
}

func TestASecondNeitherRedrawsNorSaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := desktest.New(t)
		r.PlaySlink()
		pass(r, time.Second/2)
		var ticks, redraws, saves int
		r.Slink.OnTick = func() { ticks++ }
		r.Slink.OnChanged = func() { redraws++ }
		r.Slink.OnWorkChanged = func() { saves++ }
		pass(r, time.Minute)
		if ticks != 60 || redraws != 0 || saves != 2 {
			t.Errorf("a minute had %d ticks, %d redraws and %d saves, want 60, 0 and 2", ticks, redraws, saves)
		}
	})
}

func TestTrialsNestAndCanBeUndone(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	r.Choose("Play", "Trials and mistakes", "Start a trial")
	r.DrawLine(desktest.TopRight)
	r.Choose("Play", "Trials and mistakes", "Start a trial")
	r.DrawLine(desktest.Inner)
	r = r.Restart()
	r.Sees("Trial 2")
	r.Tap("Drop the trial")
	hasLines(r, desktest.TopLeft, desktest.TopRight)
	r.Choose("Edit", "Undo")
	r.Tap("Keep the trial")
	hasLines(r, desktest.TopLeft, desktest.TopRight, desktest.Inner)
	r.Tap("Drop the trial")
	hasLines(r, desktest.TopLeft)
	r.Choose("Play", "Trials and mistakes", "Start a trial")
	r.Tap("Start again")
	if now := r.Slink.State.Doc.Current(); now.Marks != "" || now.Trials != "" {
		t.Error("Start again left something")
	}
}

func TestBackToTheLastRightPosition(t *testing.T) {
	r := desktest.New(t)
	back := func() { r.Choose("Play", "Trials and mistakes", "Back to the last right position") }
	r.PlaySlink()
	r.DrawLine(desktest.TopLeft)
	back()
	r.Sees("You have made no mistake.")
	r.DrawLine(desktest.Inner)
	r.Choose("Play", "Trials and mistakes", "Start a trial")
	r.DrawLine(desktest.LeftTop)
	back()
	hasLines(r, desktest.TopLeft)
	r.Choose("Edit", "Undo")
	hasLines(r, desktest.TopLeft, desktest.Inner, desktest.LeftTop)

	r = r.Restart()
	back()
	hasLines(r, desktest.TopLeft, desktest.LeftTop)
	if r.Slink.State.Doc.Current().Trials != "" {
		t.Error("a trial that began after the mistake is still open")
	}

	r.Choose("View", "Hexagons")
	r.Choose("Play", "Hint")
	r.Hexagons.State.Doc.EditMarks("A0............")
	r = r.Restart()
	back()
	if marks := r.Hexagons.State.Doc.Current().Marks; marks != "" {
		t.Errorf("the wrong tile is still there: %q", marks)
	}

	r.PasteText("1 1\n3\n")
	r.Tap("Play")
	r.DrawLine(desktest.TopLeft)
	back()
	r.Sees("There is no right position")
}

func TestTheSidePanesFoldAwayInPlay(t *testing.T) {
	r := desktest.New(t)
	r.PlaySlink()
	for _, step := range []struct {
		item   string
		folded bool
	}{{"Go to the board", true}, {"Side panes", false}, {"Side panes", true}, {"Input", false}} {
		r.Choose("View", step.item)
		if r.Slink.Game.Folding.IsFolded() != step.folded {
			t.Fatalf("after %s, folded is %t", step.item, !step.folded)
		}
	}
}
