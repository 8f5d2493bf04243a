package desk_test

import (
	"testing"
)

func TestMakingATypedPuzzleUnique(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.pasteText("1 3\n3 . .\n")
	typed := r.slink.Doc.Current()
	r.tap("Paint")
	r.sees("Edges forced: 6. Open, and dotted: 4.")
	r.choose("Puzzle", "Add numbers", "Make unique")
	r.sees("Added 1 number.")
	r.until("every edge is forced", func() bool {
		figure := r.slink.Scene().Figure
		return figure.Forced != "" && len(figure.Open) == 0
	})
	r.choose("Edit", "Undo")
	if r.slink.Doc.Current() != typed {
		t.Error("one undo does not bring the typed puzzle back")
	}
	r.choose("Puzzle", "Thin out", "Quarter turn")
	r.choose("Puzzle", "Add numbers", "Make easier")
	r.sees("needs a square grid")
}
