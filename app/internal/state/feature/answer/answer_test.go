package answer_test

import (
	"os"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestCopyAndSaveGiveTheSameAnswer(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("nuts.txt", desktest.Nuts)
	r.Choose("Puzzle", "Examples", "No solution")
	r.Choose("Edit", "Answer layout", "As on the UVa Online Judge")
	r.Tap("Copy answer")
	r.Chosen <- "both.out"
	r.Tap("Save answer")
	if got := r.Get("both.out"); got != r.Copied || !strings.HasPrefix(got, "PEG   HEX") || !strings.Contains(got, "No solution possible") {
		t.Errorf("saved %q and copied %q", got, r.Copied)
	}
	r.Choose("Edit", "Copy this case's answer")
	if !strings.HasPrefix(r.Copied, "No solution possible") {
		t.Errorf("copied %q for the second case alone", r.Copied)
	}
}

func TestAnIncompleteSetIsSelectedAndNamed(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("a.in", desktest.Nuts)
	r.Tap("Add case")
	for _, button := range []string{"Copy answer", "Save"} {
		r.Choose("View", "Previous case")
		r.Tap(button)
		r.Sees("Case 2 is incomplete")
		r.Tap("Finish it")
		if r.Hexagons.State.Doc.Selected() != 1 || r.Copied != "" {
			t.Errorf("%s went ahead", button)
		}
	}
}

func TestAFolderBecomesItsOutputs(t *testing.T) {
	r := desktest.NewWithFolder(t)
	r.Sees("Opened 3 files. Passed over 3 other files.")
	r.Lists("mlin.in.1", "mlin.in.2", "mlin.in.10")
	r.Tap("Save answers")
	r.Sees("Overwrite mlin.out.2?")
	r.Tap("Cancel")
	r.Holds("mlin.out.1", "")
	r.Holds("mlin.out.2", "old\n")
	r.Tap("Save answers")
	r.Tap("Overwrite")
	r.Sees("Saved 3 answers")
	r.Holds("mlin.out.1", desktest.TableOf(t, desktest.NoPieces))
	r.Holds("mlin.out.2", desktest.TableOf(t, desktest.OnePiece))
	r.Holds("mlin.out.10", desktest.TableOf(t, desktest.OtherPiece))
}

func TestAFailedAnswerIsNamed(t *testing.T) {
	r := desktest.NewWithFolder(t)
	if err := os.Mkdir(r.Path("mlin.out.10"), 0o700); err != nil {
		t.Fatal(err)
	}
	r.Tap("Save answers")
	r.Tap("Overwrite")
	r.Sees("mlin.out.10 was not saved")
	r.Sees("2 of 3")
}

func TestNoOtherFileTakesAnInputsOutput(t *testing.T) {
	r := desktest.New(t)
	r.Put("1.bak", desktest.OtherPiece)
	r.Put("1.dat", desktest.NoPieces)
	r.Put("1.in", desktest.OnePiece)
	r.Put("2.dat", desktest.NoPieces)
	r.Put("2.in", "2\n") // damaged, and so not listed
	r.Open(r.Folder)
	r.Sees("1 file did not open")
	r.Tap("OK")
	r.Lists("1.dat", "1.in", "2.dat")
	r.Tap("Save answers")
	r.Holds("1.out", desktest.TableOf(t, desktest.OnePiece))
	r.Holds("1.dat.out", desktest.TableOf(t, desktest.NoPieces))
	r.Holds("2.out", "")
}

func TestAnAnswerTooLongToCopyCanBeSaved(t *testing.T) {
	r := desktest.New(t)
	r.PasteText(desktest.OnePiece)
	r.IsSmall = true
	r.Tap("Copy answer")
	r.Sees("Nothing was copied")
	r.Chosen <- "long.out"
	r.Tap("Save answer")
	r.Holds("long.out", desktest.TableOf(t, desktest.OnePiece))
}

func TestEnteringWithTheAnswerHidden(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Choose("Play", "Hide the answer")
	r = r.Restart()
	r.PasteText("1 2\n3 3\n")
	r.Sees("One solution")
	r.Choose("View", "Steps")
	if text, _ := r.Slink.Answer.Part(0); text != "" || r.Slink.Shown().Scene.Figure.Marks != "" {
		t.Error("the answer shows")
	}
	r.Choose("Play", "Hide the answer")
	r.Until("the steps come", func() bool { return r.Slink.Steps.Len() > 0 })
	if text, _ := r.Slink.Answer.Part(0); text == "" {
		t.Error("the answer stays hidden")
	}
}

func TestOneCasesAnswerKeepsItsNumber(t *testing.T) {
	r := desktest.New(t)
	r.PasteText(desktest.TwoGrids)
	r.Tap("Copy answer")
	whole := r.Copied
	r.Choose("View", "Next case")
	r.Choose("Edit", "Copy this case's answer")
	if !strings.HasPrefix(r.Copied, "2\n") || !strings.HasSuffix(whole, r.Copied) {
		t.Errorf("copied\n%s", r.Copied)
	}
}

func TestGoingOnWithoutAnIncompleteCaseKeepsItInTheTab(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("a.in", desktest.Nuts)
	r.Tap("Copy answer")
	answer := r.Copied
	r.Copied = ""
	r.Tap("Add case")
	r.Chosen <- "a.out"
	for _, button := range []string{"Copy answer", "Save", "Save answer"} {
		r.Tap(button)
		r.Tap("Go on without it")
	}
	r.Holds("a.in", desktest.Nuts)
	r.Holds("a.out", answer)
	if r.Copied != answer || !r.Says("Case 2 Incomplete") || !r.Says("a.in (not saved)") {
		t.Errorf("copied %q, and the window says:\n%s", r.Copied, r.Text())
	}
}
