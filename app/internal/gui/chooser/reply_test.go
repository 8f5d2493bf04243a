//go:build cgo

package chooser

import (
	"os/exec"
	"testing"
)

func TestAChildsFailureKeepsItsCause(t *testing.T) {
	for _, test := range []struct{ stdout, stderr, want string }{
		{"no portal", "Gtk-WARNING: no theme\n", "no portal"},
		{"", "\npanic: no display\n\ngoroutine 1", "panic: no display"},
	} {
		path, err := readReply([]byte(test.stdout), &exec.ExitError{Stderr: []byte(test.stderr)})
		if path != "" || err == nil || err.Error() != test.want {
			t.Errorf("got %q, %v; want the error %q", path, err, test.want)
		}
	}
}
