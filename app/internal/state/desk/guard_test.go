package desk_test

import (
	"fmt"
	"testing"
)

const (
	oneGrid     = "1 2\n3 3\n0 0\n"
	joinedFiles = oneGrid + twoGrids
)

func TestAFileThatWasReadInPartIsNotOverwrittenUnasked(t *testing.T) {
	for text, lost := range map[string]string{
		joinedFiles:                 "line 4: not read, since the 0 0 on line 3 ends the file",
		oneGrid + "Sample Output\n": "line 4: not read",
		"Sample Input\n" + oneGrid:  `line 1: skipped the title "Sample Input"`,
		"Sample Input\n" + nuts:     "line 1: skipped the title",
		"Sample Input\n" + onePiece: "line 1: skipped the title",
	} {
		r := newRig(t)
		r.openText("a.in", text)
		if r.has("Stop there") {
			r.tap("Stop there")
		}
		r = r.restart()
		r.chosen <- "a.in"
		for _, item := range []string{"Save", "Save as…"} {
			r.choose("File", item)
			r.sees(lost)
			r.tap("Cancel")
			r.holds("a.in", text)
		}
	}
}

func TestReadingOnPastTheEnd(t *testing.T) {
	const whole = "1 2\n3 3\n" + twoGrids
	r := newRig(t)
	r.openText("a.in", joinedFiles)
	r.tap("Read on")
	r.sees("Opened a.in, with 3 cases.")
	r.sees("a.in (not saved)")
	r = r.restart()
	r.tap("Save")
	r.holds("a.in", whole)

	r.choose("File", "New")
	r.pasteText(joinedFiles)
	r.tap("Read on")
	r.sees("Pasted 3 cases.")

	r.choose("File", "New")
	r.tap("Discard")
	r.slink.TypeInput(joinedFiles)
	r.sees("Puzzle 3")
}

func TestOpeningAgainShowsWhatWasJustSaved(t *testing.T) {
	r := newRig(t)
	r.openText("a.in", nuts)
	r.choose("Puzzle", "Duplicate case")
	r.Open(r.path("a.in"))
	r.sees("Save the changes to a.in?")
	r.tap("Save")
	r.sees("Opened a.in, with 2 cases.")

	r = newFolderRig(t)
	r.pasteText(onePiece)
	r.Open(r.folder)
	r.sees("Save the changes to mlin.in.1?")
	r.tap("Save")
	r.sees("Opened 3 files.")
	r.tap("Copy answer")
	if r.clipboard != tableOf(t, onePiece) {
		t.Errorf("copied the answer to the old position:\n%s", r.clipboard)
	}
}

func TestOneQuestionTellsOfChangesAndMoves(t *testing.T) {
	r := newRig(t)
	r.openText("a.in", twoGrids)
	r.playAMove()
	r.choose("Puzzle", "Add case")
	r.choose("File", "New")
	r.sees("Save the changes to a.in?")
	r.sees("Your moves on 1 board are lost either way")
}

func TestTheOnlyCopyOfAVanishedFileIsNotDroppedUnasked(t *testing.T) {
	r := newRig(t)
	r.openText("a.in", nuts)
	r.remove("a.in")
	r.choose("File", "New")
	r.sees("a.in is no longer on the disk.")
	r.tap("Save")
	r.holds("a.in", nuts)
}

func TestCloseFileAsksAboutItsOwnEdit(t *testing.T) {
	r := newFolderRig(t)
	r.pasteText(onePiece)
	r.choose("View", "Next case")
	r.pasteText(otherPiece)
	r.choose("Puzzle", "Close file")
	r.sees("Save the changes to mlin.in.2?")
	r.tap("Save")
	r.holds("mlin.in.1", noPieces)
	r.holds("mlin.in.2", otherPiece)
	r.lists("mlin.in.1 (not saved)", "mlin.in.10")
}

func TestAnswersAgreeWithTheInputsBesideThem(t *testing.T) {
	for cause, spoil := range map[string]func(*rig){
		"mlin.in.1 has changes that are not saved.": func(r *rig) { r.pasteText(onePiece) },
		"mlin.in.1 has changed on disk":             func(r *rig) { r.changeOnDisk("mlin.in.1", onePiece) },
		"mlin.in.1 is no longer on the disk.":       func(r *rig) { r.remove("mlin.in.1") },
	} {
		r := newFolderRig(t)
		spoil(r)
		r.tap("Save answers")
		r.sees(cause)
		r.sees("mlin.out.2 already exists.")
		r.tap("Leave those out")
		r.sees("Saved 2 answers")
		r.holds("mlin.out.1", "")

		r.tap("Save answers")
		r.tap("Save both")
		r.holds("mlin.out.1", tableOf(t, r.get("mlin.in.1")))
	}
}

func TestOneAnswerAgreesWithTheInputBesideIt(t *testing.T) {
	r := newRig(t)
	r.openText("a.in", noPieces)
	r.pasteText(onePiece)
	r.chosen <- "draft.out"
	r.tap("Save answer")
	r.holds("draft.out", tableOf(t, onePiece))

	r.chosen <- "a.ans"
	r.tap("Save answer")
	r.sees("a.in has changes that are not saved.")
	r.tap("Save both")
	r.holds("a.in", onePiece)
	r.holds("a.ans", tableOf(t, onePiece))
}

func TestNoOtherFileTakesAnInputsOutput(t *testing.T) {
	r := newRig(t)
	r.put("1.bak", otherPiece)
	r.put("1.dat", noPieces)
	r.put("1.in", onePiece)
	r.put("2.dat", noPieces)
	r.put("2.in", "2\n") // damaged, and so not listed
	r.Open(r.folder)
	r.sees("1 file did not open")
	r.tap("OK")
	r.lists("1.dat", "1.in", "2.dat")
	r.tap("Save answers")
	r.holds("1.out", tableOf(t, onePiece))
	r.holds("1.dat.out", tableOf(t, noPieces))
	r.holds("2.out", "")
}

func TestOutputsDoNotCountTowardsTheLimit(t *testing.T) {
	r := newRig(t)
	for i := range 1001 {
		r.put(fmt.Sprintf("%d.in", i), noPieces)
		r.put(fmt.Sprintf("%d.out", i), "")
	}
	r.Open(r.folder)
	r.sees("Opened 1001 files.")
}

func TestAnAnswerTooLongToCopyCanBeSaved(t *testing.T) {
	r := newRig(t)
	r.pasteText(onePiece)
	r.isSmall = true
	r.tap("Copy answer")
	r.sees("Nothing was copied")
	r.chosen <- "long.out"
	r.tap("Save answer")
	r.holds("long.out", tableOf(t, onePiece))
}
