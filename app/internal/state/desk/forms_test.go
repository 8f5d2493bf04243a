package desk_test

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestAPlainGridFindsItsTabAndKeepsItsFile(t *testing.T) {
	for _, text := range []string{"# mine\n3x2\nxx1\n", "21112\n21112\n", "211112\n211112\n", "[[3, None], [None, 2]]"} {
		r := desktest.New(t)
		r.OpenText("mine.txt", text)
		r.Sees("Opened mine.txt")
		r.Chosen <- "copy.in"
		r.Choose("File", "Save")
		r.Until("the copy is saved", func() bool { return r.Get("copy.in") != "" })
		if !r.Slink.State.IsInFront() || r.Get("mine.txt") != text {
			t.Errorf("%q went to tab %d, and its file is now %q", text, r.Front(), r.Get("mine.txt"))
		}
	}
}

func TestAGuessTakesOneClick(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("fours.txt", "44244\n14243\n")
	r.Sees("4 seems to stand for a blank")
	r.Tap(`Read "4" as a blank`)
	if text, _ := r.Slink.Editor.InputText(); text != "2 5\n. . 2 . .\n1 . 2 . 3\n" {
		t.Errorf("opened %q", text)
	}
	r.PasteText(" 2 3\n31 1\n")
	r.Tap("Read spaces as blanks")
	if text, _ := r.Slink.Editor.InputText(); text != "2 4\n. 2 . 3\n3 1 . 1\n" {
		t.Errorf("pasted %q", text)
	}
}

func TestDamagedTilesAreNoGrid(t *testing.T) {
	r := desktest.New(t)
	r.BringToFront(1)
	r.PasteText(strings.Repeat("012301\n123012\n", 3))
	r.Sees("expected tile G")
}
