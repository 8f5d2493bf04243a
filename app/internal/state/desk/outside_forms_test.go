package desk_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestOutsideFormsFindTheirTab(t *testing.T) {
	paths, _ := filepath.Glob("../../../../../shared/data/forms/*.txt") // the pattern is good
	if len(paths) == 0 {
		t.Skip("outside test data is not beside this checkout, in ../shared/data")
	}
	const tabs = 3
	for _, path := range paths {
		want, err := os.ReadFile(strings.TrimSuffix(path, ".txt") + ".in")
		if err != nil {
			t.Fatal(err)
		}
		for tab := range tabs {
			r := desktest.New(t)
			r.BringToFront(tab)
			r.Open(path)
			r.Settle()
			if strings.Contains(path, "explain") {
				buttons := r.Top().Buttons()
				r.Tap(buttons[len(buttons)-1].Label.String())
			}
			if got, _ := r.Slink.Editor.InputText(); got != strings.TrimSuffix(string(want), "0 0\n") {
				t.Errorf("%s from tab %d gave %q", path, tab, got)
			}
		}
	}
}

func TestTheWindowMisreadsNoText(t *testing.T) {
	texts, _ := filepath.Glob("../../../../../shared/data/misread/*.txt")
	if len(texts) == 0 {
		t.Skip("the outside data is not here")
	}
	for _, path := range texts {
		meant, err := os.ReadFile(strings.TrimSuffix(path, ".txt") + ".in")
		if err != nil {
			t.Fatal(err)
		}
		r := desktest.New(t)
		r.Open(path)
		r.Settle()
		if r.IsBlocked() {
			buttons := r.Top().Buttons()
			r.Tap(buttons[len(buttons)-1].Label.String()) // the likeliest reading
		}
		r.Choose("Edit", "Copy puzzle as", "Judge input")
		if r.Copied != string(meant) {
			t.Errorf("%s was read as\n%s", path, r.Copied)
		}
	}
}
