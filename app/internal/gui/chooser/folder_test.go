//go:build cgo

package chooser

import "testing"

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
