package save_test

import (
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestANewNameWithNoExtensionGetsOne(t *testing.T) {
	for _, test := range []struct{ opened, typed, saved string }{
		{"nuts.in", "copy", "copy.in"},
		{"nuts.in", "copy.txt", "copy.txt"},
		{"nuts.in", "nuts.in.3", "nuts.in.3"},
		{"nuts.in.3", "copy", "copy"},
		{"nuts.in", "existing", "existing"},
	} {
		r := desktest.New(t)
		r.Put("existing", "old")
		r.OpenText(test.opened, desktest.Nuts)
		r.Chosen <- test.typed
		r.Choose("File", "Save as…")
		r.Holds(test.saved, desktest.Nuts)
	}
}

func TestAnAddedExtensionOverwritesOnlyIfAllowed(t *testing.T) {
	r := desktest.New(t)
	r.Put("copy.in", "old")
	r.OpenText("nuts.in", desktest.Nuts)
	for _, test := range []struct{ choice, left string }{{"Cancel", "old"}, {"Overwrite", desktest.Nuts}} {
		r.Chosen <- "copy"
		r.Choose("File", "Save as…")
		r.Sees("Overwrite copy.in?")
		r.Tap(test.choice)
		r.Holds("copy.in", test.left)
	}
}
