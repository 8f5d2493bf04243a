package desk_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

// playSlink plays a file whose first puzzle is solved by the border alone.
func (r *rig) playSlink() {
	r.choose("View", "Slink")
	r.openText("grids.txt", twoGrids)
	r.tap("Play")
}

// Edges of the first of twoGrids.
var (
	topLeft, topRight = solvers.Spot{Row: 0, Col: 1}, solvers.Spot{Row: 0, Col: 3}
	leftTop, inner    = solvers.Spot{Row: 1, Col: 0}, solvers.Spot{Row: 1, Col: 2}
)

func (r *rig) drawing() slink.Drawing {
	played := r.slink.Doc.Current()
	return slink.DrawingOf(played.Marks, played.Puzzle)
}

func (r *rig) drawLine(edge solvers.Spot) {
	r.slink.Doc.EditMarks(r.drawing().With(slink.Line, edge).Marks())
}

func (r *rig) hasLines(edges ...solvers.Spot) {
	r.Helper()
	if want := slink.NewDrawing(r.slink.Doc.Current().Puzzle).With(slink.Line, edges...); r.drawing() != want {
		r.Fatalf("the marks are %q, want %q", r.drawing().Marks(), want.Marks())
	}
}

func (r *rig) finishByHints() {
	r.Helper()
	for presses := 0; !r.says("Your board keeps every rule."); presses++ {
		r.choose("Play", "Hint")
		if presses > 500 {
			r.Fatal("hints do not finish the puzzle")
		}
	}
}

// pass lets time go by, which takes none inside a synctest bubble.
func (r *rig) pass(duration time.Duration) {
	for end := time.After(duration); ; {
		select {
		case do := <-r.posted:
			do()
		case <-end:
			return
		}
	}
}

func (r *rig) clockIs(want string) {
	r.Helper()
	if got := r.slink.Clock().String(); got != want {
		r.Fatalf("the timer says %q, want %q", got, want)
	}
}

func TestANewPuzzleIsLikeTheLastAndNeverShowsItsAnswer(t *testing.T) {
	r := newRig(t)
	r.playSlink()
	r.drawLine(topLeft)
	r.choose("Play", "Choose a new puzzle…")
	form := r.top().Form
	*form[1].Text, *form[2].Text = "4", "5"
	r.tap("Play")
	r = r.restart()
	r.tap("Enter")
	r.slink.OnChanged = func() {
		if r.slink.Doc.Len() == 4 && !r.slink.IsCovered() {
			t.Error("the new puzzle's answer shows")
		}
	}
	r.choose("Play", "New puzzle")
	r.sees("Puzzle 4 · Easy 4 x 5, one solution")
	if r.IsBlocked() || r.slink.Doc.Case(0).Marks == "" {
		t.Errorf("it asked, or lost the earlier moves:\n%s", r.text())
	}
}

func TestSuccessLeadsThroughTheFileAndOnToNewPuzzles(t *testing.T) {
	r := newRig(t)
	r.openText("sets.txt", nuts+nuts)
	for want := 1; want <= 2; want++ {
		r.finishByHints()
		r.tap("Next puzzle")
		if r.hexagons.Doc.Selected() != want || r.hexagons.IsFinished() {
			t.Fatalf("case %d is selected, want a fresh case %d", r.hexagons.Doc.Selected(), want)
		}
	}
	if row := r.hexagons.CaseRow(0).Detail.String(); !strings.HasPrefix(row, "Solved!") {
		t.Errorf("the list says %q of a solved set", row)
	}
	r.sees("Set 3 · One solution")
}

func TestTheTimerRunsOnlyWhileTheCaseIsPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.playSlink()
		pause := func() { r.choose("Play", "Pause the timer") }
		breaks := [][2]func(){
			{pause, pause},
			{pause, func() { r.drawLine(topLeft) }},
			{func() { r.tap("Enter") }, func() { r.tap("Play") }},
			{func() { r.choose("View", "Mill") }, func() { r.choose("View", "Slink") }},
			{func() { r.choose("View", "Next case") }, func() { r.choose("View", "Previous case") }},
			{func() { r.SetAway(true) }, func() { r.SetAway(false) }},
			{func() { r = r.restart(); r.SetAway(true) }, func() { r.SetAway(false) }},
		}
		for _, leaveAndReturn := range breaks {
			r.pass(10 * time.Second)
			leaveAndReturn[0]()
			r.pass(time.Minute)
			leaveAndReturn[1]()
		}
		r.clockIs("1:10")
		r.finishByHints()
		r.pass(time.Minute)
		r.sees("Solved! Your time: 1:10")
		r.choose("Play", "Hide the timer")
		if r.says("1:10") {
			t.Error("the hidden timer shows")
		}
		r.tap("Start again")
		r.choose("Play", "Hide the timer")
		r.choose("Play", "Reset the timer")
		r.pass(time.Second)
		r.clockIs("0:01")
	})
}

func TestASecondNeitherRedrawsNorSaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.playSlink()
		r.pass(time.Second / 2)
		var ticks, redraws, saves int
		r.slink.OnTick = func() { ticks++ }
		r.slink.OnChanged = func() { redraws++ }
		r.slink.OnWorkChanged = func() { saves++ }
		r.pass(time.Minute)
		if ticks != 60 || redraws != 0 || saves != 2 {
			t.Errorf("a minute had %d ticks, %d redraws and %d saves, want 60, 0 and 2", ticks, redraws, saves)
		}
	})
}

func TestTrialsNestAndCanBeUndone(t *testing.T) {
	r := newRig(t)
	r.playSlink()
	r.drawLine(topLeft)
	r.choose("Play", "Start a trial")
	r.drawLine(topRight)
	r.choose("Play", "Start a trial")
	r.drawLine(inner)
	r = r.restart()
	r.sees("Trial 2")
	r.tap("Drop the trial")
	r.hasLines(topLeft, topRight)
	r.choose("Edit", "Undo")
	r.tap("Keep the trial")
	r.hasLines(topLeft, topRight, inner)
	r.tap("Drop the trial")
	r.hasLines(topLeft)
	r.choose("Play", "Start a trial")
	r.tap("Start again")
	if now := r.slink.Doc.Current(); now.Marks != "" || now.Trials != "" {
		t.Error("Start again left something")
	}
}

func TestBackToTheLastRightPosition(t *testing.T) {
	r := newRig(t)
	back := func() { r.choose("Play", "Back to the last right position") }
	r.playSlink()
	r.drawLine(topLeft)
	back()
	r.sees("You have made no mistake.")
	r.drawLine(inner)
	r.choose("Play", "Start a trial")
	r.drawLine(leftTop)
	back()
	r.hasLines(topLeft)
	r.choose("Edit", "Undo")
	r.hasLines(topLeft, inner, leftTop)

	r = r.restart()
	back()
	r.hasLines(topLeft, leftTop)
	if r.slink.Doc.Current().Trials != "" {
		t.Error("a trial that began after the mistake is still open")
	}

	r.choose("View", "Hexagons")
	r.choose("Play", "Hint")
	r.hexagons.Doc.EditMarks("A0............")
	r = r.restart()
	back()
	if marks := r.hexagons.Doc.Current().Marks; marks != "" {
		t.Errorf("the wrong tile is still there: %q", marks)
	}

	r.pasteText("1 1\n3\n")
	r.tap("Play")
	r.drawLine(topLeft)
	back()
	r.sees("There is no right position")
}

func TestTheSidePanesFoldAwayInPlay(t *testing.T) {
	r := newRig(t)
	r.playSlink()
	for _, step := range []struct {
		item   string
		folded bool
	}{{"Go to the board", true}, {"Side panes", false}, {"Side panes", true}, {"Input", false}} {
		r.choose("View", step.item)
		if r.slink.IsFolded() != step.folded {
			t.Fatalf("after %s, folded is %t", step.item, !step.folded)
		}
	}
}

func TestAStoredGameThatIsNotOnOfferGivesTheUsualOne(t *testing.T) {
	folder := t.TempDir()
	settings := `{"version": 1, "games": {"slink": {"level": "odd", "rows": -1, "cols": 9999, "symmetry": "odd"}}}`
	if err := os.CopyFS(filepath.Join(folder, "storage"), fstest.MapFS{"settings.json": {Data: []byte(settings)}}); err != nil {
		t.Fatal(err)
	}
	r := newRigIn(t, folder)
	r.choose("View", "Slink")
	r.choose("Play", "New puzzle")
	r.sees("Easy 10 x 10")
}
