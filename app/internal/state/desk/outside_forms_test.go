package desk_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
			r := newRig(t)
			r.BringToFront(tab)
			r.Open(path)
			r.settle()
			if strings.Contains(path, "explain") {
				buttons := r.top().buttons()
				r.tap(buttons[len(buttons)-1].Label.String())
			}
			if got, _ := r.slink.InputText(); got != strings.TrimSuffix(string(want), "0 0\n") {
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
		r := newRig(t)
		r.Open(path)
		r.settle()
		if r.IsBlocked() {
			buttons := r.top().buttons()
			r.tap(buttons[len(buttons)-1].Label.String()) // the likeliest reading
		}
		r.choose("Edit", "Copy puzzle as", "Judge input")
		if r.clipboard != string(meant) {
			t.Errorf("%s was read as\n%s", path, r.clipboard)
		}
	}
}
