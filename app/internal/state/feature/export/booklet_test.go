package export_test

import (
	"reflect"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestThePDFAndItsPreviewFollowTheChoices(t *testing.T) {
	r := desktest.New(t)
	r.Open(r.Put("eight.in", strings.Repeat("2 2\n2 2\n2 2\n", 8)+"0 0\n"))
	r.Choose("File", "Export", "Whole file as PDF, without solutions…")
	r.Until("the first page shows", func() bool { return r.Top().Preview() != nil })
	changesPreview := func(label string, change func()) {
		before := r.Top().Preview()
		change()
		r.Until("the preview follows "+label, func() bool { return !reflect.DeepEqual(before, r.Top().Preview()) })
	}
	choosePuzzles := func(text string) {
		field := r.Top().Field("Puzzles")
		*field.Text = text
		field.OnTyped()
	}
	for _, wrong := range []string{"0", "9", "3-1", "1-", "x", "1-99999999999999999999"} {
		choosePuzzles(wrong)
		r.Sees("from 1 to 8")
		r.Tap("Export") // refused, so the dialog stays
	}
	changesPreview("Puzzles", func() { choosePuzzles("1 - 3, 7, 2") })
	for _, label := range []string{"Per page", "Paper"} {
		field := r.Top().Field(label)
		*field.Chosen = 1
		changesPreview(label, field.OnChosen)
	}
	r.Chosen <- "four.pdf"
	r.Tap("Export")
	file := r.Get("four.pdf")
	if pages := strings.Count(file, "/Type /Page\n"); pages != 4 || !strings.Contains(file, "612.00 792.00") {
		t.Errorf("%d pages, want 4 of Letter", pages)
	}
}
