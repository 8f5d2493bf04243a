package desk_test

import (
	"fmt"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestReadingOnPastTheEnd(t *testing.T) {
	const whole = "1 2\n3 3\n" + desktest.TwoGrids
	r := desktest.New(t)
	r.OpenText("a.in", desktest.JoinedFiles)
	r.Tap("Read on")
	r.Sees("Opened a.in, with 3 cases.")
	r.Sees("a.in (not saved)")
	r = r.Restart()
	r.Tap("Save")
	r.Holds("a.in", whole)

	r.Choose("File", "New")
	r.PasteText(desktest.JoinedFiles)
	r.Tap("Read on")
	r.Sees("Pasted 3 cases.")

	r.Choose("File", "New")
	r.Tap("Discard")
	r.Slink.Editor.TypeInput(desktest.JoinedFiles)
	r.Sees("Case 3")
}

func TestOpeningAgainShowsWhatWasJustSaved(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("a.in", desktest.Nuts)
	r.Choose("Puzzle", "Duplicate case")
	r.Open(r.Path("a.in"))
	r.Sees("Save the changes to a.in?")
	r.Tap("Save")
	r.Sees("Opened a.in, with 2 cases.")

	r = desktest.NewWithFolder(t)
	r.PasteText(desktest.OnePiece)
	r.Open(r.Folder)
	r.Sees("Save the changes to mlin.in.1?")
	r.Tap("Save")
	r.Sees("Opened 3 files.")
	r.Tap("Copy answer")
	if r.Copied != desktest.TableOf(t, desktest.OnePiece) {
		t.Errorf("copied the answer to the old position:\n%s", r.Copied)
	}
}

func TestOutputsDoNotCountTowardsTheLimit(t *testing.T) {
	r := desktest.New(t)
	for i := range 1001 {
		r.Put(fmt.Sprintf("%d.in", i), desktest.NoPieces)
		r.Put(fmt.Sprintf("%d.out", i), "")
	}
	r.Open(r.Folder)
	r.Sees("Opened 1001 files.")
}
