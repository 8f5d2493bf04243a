package files_test

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlebench/app/internal/core/files"
)

func TestFailedFolderLeavesNothing(t *testing.T) {
	// The second entry needs a folder where the first has made a file.
	entries := []files.Entry{{Path: "data/first"}, {Path: "data/first/second"}}
	for _, within := range []string{".", "new/deeper"} {
		root := t.TempDir()
		if files.SaveFolder(t.Context(), filepath.Join(root, within), entries) == nil {
			t.Errorf("%s: no error", within)
		}
		if left, err := os.ReadDir(root); err != nil || len(left) > 0 {
			t.Errorf("%s: left %v, %v", within, left, err)
		}
	}
}

func TestFolderWithAHiddenFileIsRefused(t *testing.T) {
	root := t.TempDir()
	if err := files.SaveFolder(t.Context(), root, []files.Entry{{Path: ".hidden"}}); err != nil {
		t.Fatal(err)
	}
	expectRefusal(t, files.SaveFolder(t.Context(), root, []files.Entry{{Path: "other"}}), "not empty")
}
