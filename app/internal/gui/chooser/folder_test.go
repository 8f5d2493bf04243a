//go:build cgo

package chooser

import (
	"path/filepath"
	"testing"
)

func TestADialogStartsInAFolderThatExists(t *testing.T) {
	last, working, home := t.TempDir(), t.TempDir(), t.TempDir()
	root := filepath.VolumeName(home) + string(filepath.Separator)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, test := range []struct{ last, working, want string }{
		{last, working, last},
		{"", working, working},
		{filepath.Join(last, "gone"), working, working},
		{"", root, home},
	} {
		t.Chdir(test.working)
		if got := existingFolder(test.last); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestTheStartFolderIsAURLOnlyOnMacOS(t *testing.T) {
	for _, test := range []struct{ system, folder, want string }{
		{"darwin", "/Users/ana/My tests/č #1", "file:///Users/ana/My%20tests/%C4%8D%20%231"},
		{"darwin", "", ""},
		{"linux", "/home/ana/My tests", "/home/ana/My tests"},
		{"windows", `C:\My tests`, `C:\My tests`},
	} {
		if got := startFolder(test.system, test.folder); got != test.want {
			t.Errorf("%s: got %q, want %q", test.system, got, test.want)
		}
	}
}
