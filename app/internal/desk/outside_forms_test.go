package desk_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOutsideFormsFindTheirTab(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/data/forms/*.txt") // the pattern is good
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
