package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/scene"
)

func TestDroppedFilesGoToTheirOwnTabs(t *testing.T) {
	r := newRig(t)
	r.dropped(fyne.Position{}, []fyne.URI{
		storage.NewFileURI(r.put("mlin.in.3", "Ulaz\n1\na1 b\n")), storage.NewFileURI(r.put("GRIDS", twoGrids)),
	})
	r.sees("Opened GRIDS, with 2 cases.")
	if !r.slink.tab.State.IsInFront() || r.mill.tab.State.Source().Path != r.path("mlin.in.3") || r.hexagons.tab.State.Source().Path != "" {
		t.Error("the files are not in their puzzles' tabs")
	}
}

type textEntry interface {
	fyne.Focusable
	fyne.Shortcutable
	SetText(text string)
	SelectedText() string
}

func textOf(entry textEntry) string {
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	return entry.SelectedText()
}

func TestTypingInTheInputPane(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Mill")
	r.choose("View", "Input")
	entry := r.native.Canvas().Focused().(textEntry)
	entry.SetText("1\nA1  ")
	r.sees("Line 2: found")
	r.press(fyne.KeyPageDown)
	test.Type(entry, "c")
	r.sees("Black: 1 piece")
	if textOf(entry) != "1\nA1  c" {
		t.Errorf("the text being typed became %q", textOf(entry))
	}
	r.choose("Edit", "Undo")
	if !strings.HasPrefix(textOf(entry), "13\n") {
		t.Errorf("after undoing the text is %q", textOf(entry))
	}
}

func TestABadFileLeavesTheWorkAsItWas(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Duplicate case")
	r.openText("bad.in", strings.Replace(nuts, "162453", "16245", 1))
	r.sees("Line 4: tile D has 5 digits, expected 6")
	r.sees("\n16245")
	r.tap("OK")
	if r.hexagons.tab.State.Doc.Len() != 2 || r.shell.IsBlocked() {
		t.Error("the work changed, or the dialog stayed")
	}
}

func TestALinkOpensCoveredAndReturnKeepsTheChanges(t *testing.T) {
	r := newRig(t)
	r.openText("link.txt", "https://puzz.link/p?slither/2/1/33")
	r.choose("View", "Side panes")
	r.sees("The answer is covered while you play")
	designed := r.slink.tab.State.Doc.Current()
	designed.Marks, designed.Design.Solution = "1x2:-......", "1x2:---.---"
	r.slink.tab.State.Doc.Edit(designed)
	r.choose("File", "New")
	r.sees("Discard your moves?")
	r.press(fyne.KeyReturn)
	if r.shell.IsBlocked() || r.slink.tab.State.Doc.Current().Marks == "" {
		t.Error("the dialog stayed, or the moves went")
	}
}

func TestSteps(t *testing.T) {
	r := newRig(t)
	r.pasteText("2 3\n2 . 1\n3 2 0\n")
	r.sees("Easy to solve by hand: simple patterns are enough.")
	r.choose("View", "Steps")
	r.sees("Step 1 of")
	steps := r.slink.tab.Steps
	first := r.slink.tab.Shown().Scene.Figure
	r.native.Canvas().Focused().(*kit.Slider).SetValue(float64(steps.Len() - 2))
	if got := r.slink.tab.Shown().Scene.Figure; got.Marks == first.Marks || len(got.Decided) == 0 {
		t.Errorf("after scrubbing the board shows %+v", got)
	}
	r.native.Canvas().FocusNext() // to Previous step
	r.native.Canvas().FocusNext()
	r.press(fyne.KeySpace)
	r.sees("The steps decide every edge.")
	r.slink.tab.State.SetMode(scene.Play)
	if strings.Contains(r.text(), "Rule") {
		t.Error("the steps are not covered in Play")
	}
}

func TestHelpHasEveryPuzzleAndTheKeys(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("Help", "Rules and gestures")
	windows := r.app.Driver().AllWindows()
	r.native = windows[len(windows)-1]
	r.sees("(rule 15)")
	r.help.Show(len(r.tabs))
	r.sees("Ctrl+Shift+C\nCopy answer")
}

func TestModesAgreeWithTheBoards(t *testing.T) {
	for own, boards := range map[scene.Mode]scene.Mode{scene.Enter: scene.Enter, scene.Play: scene.Play, scene.Paint: scene.Paint} {
		if int(own) != int(boards) {
			t.Errorf("%v is %d to the workspace and %d to a board", own.Title(), own, boards)
		}
	}
}

func TestAFormIsEditedAndRefused(t *testing.T) {
	r := newRig(t)
	r.tap("Generate")
	r.native.Canvas().FocusNext() // round to the level
	r.native.Canvas().FocusNext()
	test.Type(r.native.Canvas().Focused(), "fifty")
	r.press(fyne.KeyReturn)
	r.sees("Count must be a number from 1 to")
	r.native.Canvas().FocusNext()
	r.native.Canvas().FocusPrevious()
	test.Type(r.native.Canvas().Focused(), "3")
	r.press(fyne.KeyReturn)
	r.sees("Generated 3 cases")
}

func TestStepsAskedForInPlayDoNotTakeTheKeyboardLater(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("Play", "Play")
	r.choose("View", "Steps")
	r.choose("Play", "Play")
	r.sees("Step 1 of")
	if focused := r.native.Canvas().Focused(); focused != fyne.Focusable(r.slink.board) {
		t.Errorf("the keyboard is with a %T, not the board", focused)
	}
}

func TestTheAnswerPaneHoldsWhatIsCopied(t *testing.T) {
	r := newRig(t)
	r.openText("two.in", twoGrids)
	r.tap("Copy answer")
	view := first[*controls.TextView](r)
	r.until("both are solved", func() bool { return r.slink.tab.State.Doc.Solving.Unsolved() == 0 })
	if shown := view.Blocks().At(0).Text + view.Blocks().At(1).Text; shown != r.app.Clipboard().Content() {
		t.Errorf("the pane holds %q", shown)
	}
	test.TapAt(view, fyne.NewPos(50, 270))
	if r.slink.tab.State.Doc.Selected() != 1 {
		t.Errorf("a click on the second answer, in a view of %v, did not select its case", view.Size())
	}
}
