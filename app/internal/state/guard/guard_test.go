package guard_test

import (
	"os"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/app/internal/state/ui"
)

func TestAFileThatWasReadInPartIsNotOverwrittenUnasked(t *testing.T) {
	for text, lost := range map[string]string{
		desktest.JoinedFiles:                 "line 4: not read, since the 0 0 on line 3 ends the file",
		desktest.OneGrid + "Sample Output\n": "line 4: not read",
		"Sample Input\n" + desktest.OneGrid:  `line 1: skipped the title "Sample Input"`,
		"Sample Input\n" + desktest.Nuts:     "line 1: skipped the title",
		"Sample Input\n" + desktest.OnePiece: "line 1: skipped the title",
	} {
		r := desktest.New(t)
		r.OpenText("a.in", text)
		if r.Has("Stop there") {
			r.Tap("Stop there")
		}
		r = r.Restart()
		r.Chosen <- "a.in"
		for _, item := range []string{"Save", "Save as…"} {
			r.Choose("File", item)
			r.Sees(lost)
			r.Tap("Cancel")
			r.Holds("a.in", text)
		}
	}
}

func TestOneQuestionTellsOfChangesAndMovesThatCannotBeKept(t *testing.T) {
	r := desktest.New(t)
	r.Must(os.Mkdir(r.Path("storage/games.json"), 0o700))
	r.OpenText("a.in", desktest.TwoGrids)
	r.PlayAMove()
	r.Choose("Puzzle", "Add case")
	r.Choose("File", "New")
	r.Sees("Save the changes to a.in?")
	r.Sees("Your moves on 1 board are lost either way")
}

func TestTheOnlyCopyOfAVanishedFileIsNotDroppedUnasked(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("a.in", desktest.Nuts)
	r.Remove("a.in")
	r.Choose("File", "New")
	r.Sees("a.in is no longer on the disk.")
	r.Tap("Save")
	r.Holds("a.in", desktest.Nuts)
}

func TestAnswersAgreeWithTheInputsBesideThem(t *testing.T) {
	for cause, spoil := range map[string]func(*desktest.Rig){
		"mlin.in.1 has changes that are not saved.": func(r *desktest.Rig) { r.PasteText(desktest.OnePiece) },
		"mlin.in.1 has changed on disk":             func(r *desktest.Rig) { r.ChangeOnDisk("mlin.in.1", desktest.OnePiece) },
		"mlin.in.1 is no longer on the disk.":       func(r *desktest.Rig) { r.Remove("mlin.in.1") },
	} {
		r := desktest.NewWithFolder(t)
		spoil(r)
		r.Tap("Save answers")
		r.Sees(cause)
		r.Sees("mlin.out.2 already exists.")
		r.Tap("Leave those out")
		r.Sees("Saved 2 answers")
		r.Holds("mlin.out.1", "")

		r.Tap("Save answers")
		r.Tap("Save both")
		r.Holds("mlin.out.1", desktest.TableOf(t, r.Get("mlin.in.1")))
	}
}

func TestOneAnswerAgreesWithTheInputBesideIt(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("a.in", desktest.NoPieces)
	r.PasteText(desktest.OnePiece)
	r.Chosen <- "draft.out"
	r.Tap("Save answer")
	r.Holds("draft.out", desktest.TableOf(t, desktest.OnePiece))

	r.Chosen <- "a.ans"
	r.Tap("Save answer")
	r.Sees("a.in has changes that are not saved.")
	r.Tap("Save both")
	r.Holds("a.in", desktest.OnePiece)
	r.Holds("a.ans", desktest.TableOf(t, desktest.OnePiece))
}

func TestNothingIsOverwrittenUnasked(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("nuts.in", desktest.Nuts)
	r.Put("nuts.in", desktest.Nuts+desktest.Nuts)
	r.Tap("Save")
	r.Sees("nuts.in has changed on disk")
	r.Tap("Cancel")
	r.Chosen <- "nuts.in"
	r.Tap("Save answer")
	r.Sees("nuts.in is the input of the Hexagons tab.")
	r.Tap("Cancel")

	const link = "https://puzz.link/p?slither/1/1/4\n"
	r.OpenText("link.txt", link)
	r.Chosen <- "link.in"
	r.Tap("Save")
	if r.Get("nuts.in") != desktest.Nuts+desktest.Nuts || r.Get("link.txt") != link || r.Get("link.in") != "1 1\n4\n0 0\n" {
		t.Error("a file was overwritten, or not written")
	}
	r.Choose("File", "Open recent", ui.Shorten(r.Path("nuts.in")))
	r.Sees("Opened nuts.in, with 2 cases.")
}
