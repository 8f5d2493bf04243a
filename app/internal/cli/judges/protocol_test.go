package judges

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
)

// The scripts in command/testdata try each protocol. Here is what a script cannot hold.

func callWith(stdin string, args ...string) (call Call, stderr *strings.Builder) {
	stderr = &strings.Builder{}
	return Call{Args: args, Stdin: strings.NewReader(stdin), Stdout: &strings.Builder{}, Stderr: stderr}, stderr
}

func TestJunkIsRejectedAndNeverTheJurysFault(t *testing.T) {
	noise := make([]byte, 4096)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // never fails
	junk := []string{"", "\x00", "\x80", "\xff\xfe\x00", "-1\n", "1\n", "1.0\n", string(noise), strings.Repeat("x", 2<<20)}
	for input, referee := range map[string]Referee{
		strings.Repeat("000000\n", 7) + "*\n": For(t.Context(), hexagon.Kind{}),
		"2 2\n2 2\n2 2\n0 0\n":                For(t.Context(), slink.Kind{}),
		"1\na1 b\n":                           For(t.Context(), mill.Kind{}),
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "in")
		if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, text := range junk {
			call, stderr := callWith(text, path, path, folder)
			if got := (kattis{}).Check(call, referee, batch.AnyLayout); got != kattisRejected {
				t.Errorf("output %s for %q: status %d, %s", solvers.Quote(text), input, got, stderr)
			}
			call, _ = callWith(text)
			if got := (kattis{}).Validate(call, referee, batch.AnySubtask); got != kattisRejected {
				t.Errorf("input %s: status %d", solvers.Quote(text), got)
			}
		}
	}
}

func TestTestlibWantsTheLineEndsOfItsSystem(t *testing.T) {
	for _, test := range []struct {
		crlf        bool
		input, says string
	}{
		{false, "1\na1 b\n", ""},
		{false, "1\na1 b\r\n", "FAIL line 2: a line end with a carriage return (CR), expected LF alone\n"},
		{true, "1\r\na1 b\r\n", ""},
		{true, "1\r\na1 b\n", "FAIL line 2: a line end with LF alone, expected CRLF\n"},
	} {
		call, stderr := callWith(test.input)
		status := testlib{test.crlf}.Validate(call, For(t.Context(), mill.Kind{}), batch.AnySubtask)
		if stderr.String() != test.says || (status == 0) != (test.says == "") {
			t.Errorf("%+v: status %d, %q", test, status, stderr)
		}
	}
}

func TestMessagesArePlainAndShort(t *testing.T) {
	if got, want := plain("a·b»c…\n\x7f\x80\u00a0ž"), "a_b>c....????"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := len(plain(strings.Repeat("ž", 40_000))); got != 32_000 {
		t.Errorf("a message has %d bytes", got)
	}
}
