package desk_test

import "testing"

func TestANewNameWithNoExtensionGetsOne(t *testing.T) {
	for _, test := range []struct{ opened, typed, saved string }{
		{"nuts.in", "copy", "copy.in"},
		{"nuts.in", "copy.txt", "copy.txt"},
		{"nuts.in", "nuts.in.3", "nuts.in.3"},
		{"nuts.in.3", "copy", "copy"},
		{"nuts.in", "existing", "existing"},
	} {
		r := newRig(t)
		r.put("existing", "old")
		r.openText(test.opened, nuts)
		r.chosen <- test.typed
		r.choose("File", "Save as…")
		r.holds(test.saved, nuts)
	}
}

func TestAnAddedExtensionOverwritesOnlyIfAllowed(t *testing.T) {
	r := newRig(t)
	r.put("copy.in", "old")
	r.openText("nuts.in", nuts)
	for _, test := range []struct{ choice, left string }{{"Cancel", "old"}, {"Overwrite", nuts}} {
		r.chosen <- "copy"
		r.choose("File", "Save as…")
		r.sees("Overwrite copy.in?")
		r.tap(test.choice)
		r.holds("copy.in", test.left)
	}
}
