package window

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/state/feature"

	"fyne.io/fyne/v2"
)

func TestTilesGoThroughTheClipboardAndFilesToTheCaseList(t *testing.T) {
	r := newRig(t)
	r.openText("nuts.in", nuts)
	doc := r.hexagons.tab.State.Doc
	r.choose("Edit", "Cut")
	if got := r.app.Clipboard().Content(); got != "123456" || doc.Current().Puzzle[0].String() != "??????" {
		t.Fatalf("cut %q, and left %v", got, doc.Current().Puzzle)
	}
	r.choose("Edit", "Swap tile A with", "Tile C")
	r.choose("Edit", "Paste")
	r.choose("Edit", "Swap tile C with", "Tile A")
	r.choose("Edit", "Turn clockwise")
	r.choose("Edit", "Undo")
	if got := doc.Current().Puzzle; got[0].String() != "123456" || got[2].String() != "146235" || doc.Len() != 1 {
		t.Fatalf("got %v in %d cases", got, doc.Len())
	}
	r.pasteText(nuts)
	if doc.Len() != 2 {
		t.Errorf("%d cases after pasting a file, want 2", doc.Len())
	}
}

func TestATextFieldKeepsCopy(t *testing.T) {
	r := newRig(t)
	r.openText("nuts.in", nuts)
	r.hexagons.tab.State.ShowPane(feature.InputPane)
	r.hexagons.tab.OnFocusPane()
	r.native.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	r.choose("Edit", "Copy")
	if got := r.app.Clipboard().Content(); strings.TrimSpace(got) != strings.TrimSpace(nuts) {
		t.Errorf("copied %q, want the field's text", got)
	}
}
