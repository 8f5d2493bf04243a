package window

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/scene"
)

// showsItsOwnAnswer solves afresh the puzzle that a tab shows.
func showsItsOwnAnswer[P comparable](r *rig, t *tabView[P]) {
	r.Helper()
	if !t.tab.State.IsInFront() || t.tab.State.IsCovered() || t.tab.State.Pane() != feature.AnswerPane {
		return
	}
	if t.tab.State.IsBeingEntered(t.tab.State.Doc.Selected()) {
		return // its answer is held back
	}
	answer := t.panes[t.paneIndex()].Focus().(*controls.TextView)
	var want []byte
	var figure solvers.Figure
	if solution, err := t.tab.State.Kind.Solve(r.Context(), t.tab.State.Doc.Current().Puzzle); err == nil {
		want = solution.AppendAnswer(nil, t.tab.State.Doc.Selected()+1, t.tab.Answer.Layout())
		figure = solution.Figure(0)
	}
	drawsItsOwn := func() bool {
		drawn := t.tab.Shown().Scene.Figure
		isNearMiss := figure.Marks == "" && len(drawn.Faults) > 0
		return t.tab.Solution.Index() != 0 || drawn.Marks == figure.Marks || isNearMiss
	}
	if shown := answer.Text(); shown != "" && shown != string(want) {
		r.Fatalf("the answer shown is\n%s\nbut that of the puzzle shown is\n%s", shown, want)
	}
	if drawn := t.tab.Shown().Scene.Figure.Marks; drawn != "" && !drawsItsOwn() {
		r.Fatalf("the board shows %q, but the puzzle's solution is %q", drawn, figure.Marks)
	}
	isBeingEntered := func() bool { return t.tab.State.IsBeingEntered(t.tab.State.Doc.Selected()) }
	r.until("the answer comes", func() bool { return isBeingEntered() || answer.Text() == string(want) && drawsItsOwn() })
	if !isBeingEntered() && !answer.ShowsSelected() {
		r.Fatalf("the answer to case %d is out of sight", t.tab.State.Doc.Selected()+1)
	}
}

// wander uses the keyboard as a person can, without waiting for background work.
func (r *rig) wander(random *rand.Rand) {
	for range 1 + random.IntN(12) {
		switch random.IntN(9) {
		case 0, 1, 2:
			r.native.Canvas().FocusNext()
		case 3, 4:
			r.native.Canvas().FocusPrevious()
		case 5:
			r.shortcut(ui.Ctrl([]string{ui.PageUp, ui.PageDown, "P", "I"}[random.IntN(4)]))
		case 6:
			r.shortcut(ui.PaneKeys(1 + random.IntN(4)))
		default:
			if view, isText := r.native.Canvas().Focused().(*controls.TextView); isText && view.OnChosen != nil {
				continue // scrolling may take the selected answer out of sight
			}
			r.press([]fyne.KeyName{fyne.KeySpace, fyne.KeySpace, fyne.KeyDown, fyne.KeyRight}[random.IntN(4)])
		}
		if len(r.posted) > 0 && random.IntN(2) == 0 {
			(<-r.posted)()
		}
		r.focusIsVisible()
	}
	r.settle()
	for r.shell.IsBlocked() {
		r.native.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
		r.settle()
	}
}

func TestRandomWalk(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	steps := 900
	if testing.Short() {
		steps = 100
	}
	for step := range steps {
		board := []fyne.Focusable{r.hexagons.board, r.slink.board, r.mill.board}[r.desk.Front()]
		switch random.IntN(20) {
		case 10, 11, 12, 13, 14, 15:
			r.wander(random)
		case 0:
			r.choose("View", pick("Hexagons", "Slink", "Mill"))
		case 1:
			r.choose("View", pick("Answer", "Answer", "Input", "Check"))
		case 2:
			r.pasteText(pick(nuts, twoGrids, "1\nd2 c\n", "3:a32e1", "90 90\n"+strings.Repeat(strings.Repeat(".", 90)+"\n", 90)))
		case 3, 4:
			r.choose("Edit", pick("Undo", "Undo", "Redo"))
		case 5:
			if !r.mill.tab.State.IsInFront() {
				r.choose("Puzzle", pick("Delete case", "Duplicate case", "Move case up"))
				r.choose("View", pick("Previous case", "Next case"))
			}
		default:
			board.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(pick("Right", "Down", "Space"))})
			board.TypedRune(rune(pick("0", "1", "2", "3")[0]))
		}
		r.focusIsVisible()
		if step%3 == 0 { // in between, results arrive late
			showsItsOwnAnswer(r, r.hexagons)
			showsItsOwnAnswer(r, r.slink)
			showsItsOwnAnswer(r, r.mill)
		}
	}
	r.choose("View", "Slink")
	r.slink.tab.State.SetMode(scene.Play)
	again := r.restart()
	if !slices.Equal(again.slink.tab.State.File().Cases, r.slink.tab.State.File().Cases) || !again.slink.tab.State.IsPlaying() ||
		!slices.Equal(again.hexagons.tab.State.File().Cases, r.hexagons.tab.State.File().Cases) || again.mill.tab.State.Doc.Current() != r.mill.tab.State.Doc.Current() {
		t.Error("the work did not come back after a restart")
	}
}
