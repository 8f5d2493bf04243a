package files_test

import (
	"slices"
	"testing"

	"puzzlebench/app/internal/core/files"
)

func TestOutputNames(t *testing.T) {
	for input, want := range map[string]string{
		"mlin.in.3": "mlin.out.3", "07.in": "07.out", "X.IN": "X.OUT", "input3.txt": "output3.txt",
		"Input_3a.txt": "Output_3a.txt", "in.in": "in.out", "mlin.dummy.in.1b": "mlin.dummy.out.1b",
		"mlin.txt": "mlin.out", "mlin.3": "mlin.3.out", "07": "07.out", "a.out": "a.out.out",
	} {
		if got := files.OutputName(input); got != want || files.RoleOf(got) != files.OutputRole {
			t.Errorf("the output of %s is %s, want %s", input, got, want)
		}
	}
}

func TestOutputsNeverShareAName(t *testing.T) {
	got := files.OutputPaths([]string{"a.in", "a.txt", "b.in", "B.OUT"})
	if want := []string{"a.out", "a.txt.out", "b.in.out", "B.OUT.out"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
