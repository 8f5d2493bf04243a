package desk_test

import (
	"strings"
	"testing"
)

func TestAPlainGridFindsItsTabAndKeepsItsFile(t *testing.T) {
	for _, text := range []string{"# mine\n3x2\nxx1\n", "21112\n21112\n", "211112\n211112\n", "[[3, None], [None, 2]]"} {
		r := newRig(t)
		r.openText("mine.txt", text)
		r.sees("Opened mine.txt")
		r.chosen <- "copy.in"
		r.choose("File", "Save")
		r.until("the copy is saved", func() bool { return r.get("copy.in") != "" })
		if !r.slink.IsInFront() || r.get("mine.txt") != text {
			t.Errorf("%q went to tab %d, and its file is now %q", text, r.Front(), r.get("mine.txt"))
		}
	}
}

func TestAGuessTakesOneClick(t *testing.T) {
	r := newRig(t)
	r.openText("fours.txt", "44244\n14243\n")
	r.sees("4 seems to stand for a blank")
	r.tap(`Read "4" as a blank`)
	if text, _ := r.slink.InputText(); text != "2 5\n. . 2 . .\n1 . 2 . 3\n" {
		t.Errorf("opened %q", text)
	}
	r.pasteText(" 2 3\n31 1\n")
	r.tap("Read spaces as blanks")
	if text, _ := r.slink.InputText(); text != "2 4\n. 2 . 3\n3 1 . 1\n" {
		t.Errorf("pasted %q", text)
	}
}

func TestDamagedTilesAreNoGrid(t *testing.T) {
	r := newRig(t)
	r.BringToFront(1)
	r.pasteText(strings.Repeat("012301\n123012\n", 3))
	r.sees("expected tile G")
}
