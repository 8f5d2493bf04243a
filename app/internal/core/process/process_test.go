package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	actFlag   = "act"
	heldBytes = 150 * mebibyte
)

var roomy = Limits{Time: time.Minute, Output: mebibyte}

// acts are the programs that the test binary can play.
var acts = map[string]func(args []string){
	"echo": func(args []string) {
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Fprint(os.Stderr, args)
	},
	"fail": func([]string) { os.Exit(3) },
	"hang": func([]string) { time.Sleep(time.Minute) },
	"flood": func([]string) {
		for {
			fmt.Print(strings.Repeat("x", 1000))
		}
	},
	"complain": func([]string) { fmt.Fprint(os.Stderr, strings.Repeat("x", 10*keptErrors), "last words") },
	"allocate": func([]string) { runtime.KeepAlive(bytes.Repeat([]byte{1}, heldBytes)) },
}

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == actFlag {
		acts[os.Args[2]](os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

func actor(args ...string) Program {
	return Program{Args: append([]string{os.Args[0], actFlag}, args...)}
}

func mustRun(t *testing.T, program Program, input []byte, limits Limits) Result {
	t.Helper()
	result, err := Run(t.Context(), program, input, limits)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestStreamsAndArgumentsPassUnchanged(t *testing.T) {
	input := bytes.Repeat([]byte("x"), roomy.Output)
	result := mustRun(t, actor("echo", "$HOME", "*", "a;b"), input, roomy)
	if result.Ending != Exited || !bytes.Equal(result.Output, input) || string(result.Errors) != "[$HOME * a;b]" {
		t.Errorf("ending %v, %d bytes of output, errors %q", result.Ending, len(result.Output), result.Errors)
	}
}

func TestEndingsOfProgramsThatReadNothing(t *testing.T) {
	input := make([]byte, mebibyte) // more than a pipe holds
	for _, test := range []struct {
		act            string
		limit          time.Duration
		ending         Ending
		status, output int
	}{
		{"fail", time.Minute, Exited, 3, 0},
		{"hang", 50 * time.Millisecond, TimedOut, 0, 0},
		{"flood", time.Minute, Flooded, 0, 5000},
	} {
		result := mustRun(t, actor(test.act), input, Limits{Time: test.limit, Output: 5000})
		if result.Ending != test.ending || result.Status != test.status || result.Signal != "" || len(result.Output) != test.output {
			t.Errorf("%s: ending %v, status %d, signal %q, %d bytes", test.act, result.Ending, result.Status, result.Signal, len(result.Output))
		}
	}
}

func TestTheEndOfTheErrorStreamIsKept(t *testing.T) {
	result := mustRun(t, actor("complain"), nil, roomy)
	if result.Ending != Exited || len(result.Errors) != keptErrors || !bytes.HasSuffix(result.Errors, []byte("last words")) {
		t.Errorf("ending %v, %d bytes kept", result.Ending, len(result.Errors))
	}
}

func TestMemoryIsTheProgramsOwn(t *testing.T) {
	if runtime.GOOS == "windows" && os.Getenv("WINEPREFIX") != "" {
		t.Skip("Wine does not count a job's memory")
	}
	if large := mustRun(t, actor("allocate"), nil, roomy).Memory; large.Bytes < heldBytes {
		t.Errorf("a large program has %+v", large)
	}
	acts["allocate"](nil)
	if small := mustRun(t, actor("fail"), nil, roomy).Memory; small.Bytes >= heldBytes && !small.AtMost {
		t.Errorf("a small program has our memory, %+v", small)
	}
}

func TestAProgramThatCannotStart(t *testing.T) {
	folder := t.TempDir()
	source := filepath.Join(folder, "mine.cpp")
	if err := os.WriteFile(source, []byte("int main() {}"), 0o600); err != nil {
		t.Fatal(err)
	}
	gone := "exist"
	if runtime.GOOS == "windows" {
		gone = "there is no such program" // with any of the extensions that are tried
	}
	for name, want := range map[string]string{
		"":                            "no program is named",
		"no-such-program":             "there is no such program",
		"mine.cpp":                    "for the file in this folder",
		source:                        "not an executable",
		filepath.Join(folder, "gone"): gone,
	} {
		_, err := Run(t.Context(), Program{Args: []string{name}, Dir: folder}, nil, roomy)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestCancellingIsAnError(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Run(ctx, actor("hang"), nil, roomy); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		"  python3   slink.py ":                   {"python3", "slink.py"},
		`C:\bin\b.exe \\host\h\x`:                 {`C:\bin\b.exe`, `\\host\h\x`},
		`"C:\Program Files\a.exe" "D:\my dir\" x`: {`C:\Program Files\a.exe`, `D:\my dir\`, "x"},
		`run 'a "b"' #1 $HOME > *`:                {"run", `a "b"`, "#1", "$HOME", ">", "*"},
		`run "open`:                               nil,
		" ":                                       nil,
	} {
		got, err := Split(line)
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}

func TestSplitUndoesQuote(t *testing.T) {
	for _, word := range []string{"plain", "", `C:\My Files\`, `Ana's "best"`, "#1", "čaj\tə"} {
		if got, err := Split(Quote(word)); err != nil || !slices.Equal(got, []string{word}) {
			t.Errorf("%q: got %q, %v", word, got, err)
		}
	}
}
