package save_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestAskingBeforeDiscarding(t *testing.T) {
	r := desktest.New(t)
	r.Choose("Puzzle", "Duplicate case")
	r.Choose("File", "New")
	r.Tap("Cancel")
	if r.Hexagons.State.Doc.Len() != 2 {
		t.Fatal("Cancel lost the work")
	}
	r.OpenText("other.in", desktest.Nuts)
	r.Chosen <- "no such folder/kept.in"
	r.Tap("Save")
	r.Sees("kept.in was not saved")
	r.Tap("OK")
	if r.Hexagons.State.Doc.Len() != 2 {
		t.Fatal("a failed save lost the work")
	}
	r.Choose("File", "New")
	r.Chosen <- "kept.in"
	r.Tap("Save")
	if r.Get("kept.in") != desktest.Nuts+desktest.Nuts || r.Hexagons.State.Doc.Len() != 1 {
		t.Errorf("saved %q and left %d cases", r.Get("kept.in"), r.Hexagons.State.Doc.Len())
	}
}

func TestEachCaseSavesToItsOwnFile(t *testing.T) {
	r := desktest.NewWithFolder(t)
	r.Put("mlin.in.1", "0\r\n") // changed on disk, but not here
	r.Choose("View", "Next case")
	r.PasteText(desktest.OtherPiece)
	r = r.Restart()
	r.Lists("mlin.in.1", "mlin.in.2 (not saved)", "mlin.in.10")
	r.Tap("Save")
	r.Holds("mlin.in.1", "0\r\n")
	r.Holds("mlin.in.2", desktest.OtherPiece)

	r.PasteText(desktest.NoPieces)
	r.Tap("Save")
	r.Choose("Edit", "Undo")
	r.Lists("mlin.in.1", "mlin.in.2 (not saved)", "mlin.in.10")
	r.Put("mlin.in.2", desktest.OnePiece)
	r.Choose("File", "New")
	r.Sees("Save the changes to mlin.in.2?")
	r.Tap("Save")
	r.Sees("mlin.in.2 has changed on disk")
	r.Holds("mlin.in.2", desktest.OnePiece)
	r.Tap("Overwrite")
	r.Holds("mlin.in.2", desktest.OtherPiece)
	r.Lists("Case 1")
}

func TestCloseFileAsksAboutItsOwnEdit(t *testing.T) {
	r := desktest.NewWithFolder(t)
	r.PasteText(desktest.OnePiece)
	r.Choose("View", "Next case")
	r.PasteText(desktest.OtherPiece)
	r.Choose("Puzzle", "Close file")
	r.Sees("Save the changes to mlin.in.2?")
	r.Tap("Save")
	r.Holds("mlin.in.1", desktest.NoPieces)
	r.Holds("mlin.in.2", desktest.OtherPiece)
	r.Lists("mlin.in.1 (not saved)", "mlin.in.10")
}
