package cli_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

const smallSlink = "2 2\n2 2\n2 2\n"

func wantTimeOut(t *testing.T, command string, stdin io.Reader, stdout io.Writer) {
	t.Helper()
	var stderr strings.Builder
	status := program.Run(strings.Fields(command+" --timeout 1s"), stdin, stdout, &stderr)
	if status != 1 || !strings.Contains(stderr.String(), "timed out after 1s") {
		t.Errorf("%s: status %d, and said %q", command, status, stderr.String())
	}
}

func TestATimeOutEndsAWaitForInput(t *testing.T) {
	for command, printsEach := range map[string]bool{
		"solve slink": true, "convert slink --to judge": true, "convert slink --to puzzlink": true,
		"convert slink --to pdf": false, "convert slink --to png": false,
	} {
		synctest.Test(t, func(t *testing.T) {
			silent, writer := io.Pipe()
			defer writer.Close()
			var stdout strings.Builder
			wantTimeOut(t, command, io.MultiReader(strings.NewReader(smallSlink), silent), &stdout)
			if printed := stdout.Len() > 0; printed != printsEach {
				t.Errorf("%s printed %q", command, stdout.String())
			}
		})
	}
}

func TestATimeOutEndsAWaitForOutput(t *testing.T) {
	for _, command := range []string{"solve slink", "convert slink --to judge", "convert slink --to svg", "generate mill"} {
		synctest.Test(t, func(t *testing.T) {
			reader, unread := io.Pipe()
			defer reader.Close()
			wantTimeOut(t, command, strings.NewReader(smallSlink+"0 0\n"), unread)
		})
	}
}
