package cli_test

import (
	"context"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"puzzlebench/app/internal/cli"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/slink/slinkpaint"
)

const (
	stallingSlink = "1 2\n3 3\n"
	threeSlinks   = smallSlink + stallingSlink + smallSlink + "0 0\n"
)

// A stallingKind never finishes stallingSlink.
type stallingKind struct{ slink.Kind }

func (k stallingKind) stall(ctx context.Context, puzzle slink.Grid) {
	if strings.HasPrefix(string(k.AppendInput(nil, puzzle)), stallingSlink) {
		<-ctx.Done()
	}
}

func (k stallingKind) Solve(ctx context.Context, puzzle slink.Grid) (solvers.Solution, error) {
	k.stall(ctx, puzzle)
	return k.Kind.Solve(ctx, puzzle)
}

func (k stallingKind) Validate(ctx context.Context, puzzle slink.Grid) ([]words.Message, error) {
	k.stall(ctx, puzzle)
	return k.Kind.Validate(ctx, puzzle)
}

func (k stallingKind) Check(ctx context.Context, number int, puzzle slink.Grid, answer []solvers.Line, layout solvers.Layout) (solvers.Finding, error) {
	k.stall(ctx, puzzle)
	return k.Kind.Check(ctx, number, puzzle, answer, layout)
}

var stallingProgram = cli.Program{Puzzles: []cli.Puzzle{cli.For(stallingKind{}, slinkpaint.Painter{})}}

// A terminal keeps what is written to it, and reads what is typed.
type terminal struct {
	io.ReadCloser
	mutex   sync.Mutex
	written strings.Builder
}

func (*terminal) Stat() (fs.FileInfo, error) {
	return fstest.MapFS{"tty": {Mode: fs.ModeDevice | fs.ModeCharDevice}}.Stat("tty")
}

func (t *terminal) Write(text []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.written.Write(text)
}

// screen is what is left to see, after each carriage return has let text be overwritten.
func (t *terminal) screen() string {
	var rows []string
	for line := range strings.SplitSeq(t.written.String(), "\n") {
		row := ""
		for part := range strings.SplitSeq(line, "\r") {
			row = part + row[min(len(part), len(row)):]
		}
		rows = append(rows, strings.TrimRight(row, " "))
	}
	return strings.Join(rows, "\n")
}

// enterStallingFiles moves to a folder with threeSlinks as "in", and their answers as "out".
func enterStallingFiles(t *testing.T) (answers string) {
	t.Helper()
	var out strings.Builder
	program.Run([]string{"solve", "slink"}, strings.NewReader(threeSlinks), &out, io.Discard)
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"in": threeSlinks, "out": out.String()} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

func TestATimeOutNamesItsCaseAndGivesNoVerdict(t *testing.T) {
	answers := enterStallingFiles(t)
	for command, want := range map[string]int{
		"check slink in out": 3, "validate slink in": 1,
		"check slink in out out --for testlib": 3, "validate slink in --for testlib": 3,
		"check slink in out . --for kattis": 3, "validate slink in --for kattis": 3,
		"check slink in out out --for cms": 3, "validate slink in --for cms": 3,
		"convert slink in --to pdf": 1, "convert slink in --to pdf --case 2": 1, "convert slink in --to svg --case 2 --solution": 1,
	} {
		synctest.Test(t, func(t *testing.T) {
			var stdout, stderr strings.Builder
			status := stallingProgram.Run(strings.Fields(command+" --timeout 3s"), strings.NewReader(answers), &stdout, &stderr)
			said := stderr.String()
			if status != want || stdout.Len() > 0 || !strings.Contains(said, "timed out after 3s, at case 2") || strings.Contains(said, "\r") {
				t.Errorf("%s: status %d, printed %q and said %q", command, status, stdout.String(), said)
			}
		})
	}
}

func TestProgressIsShownOnATerminalAndLeavesNoTrace(t *testing.T) {
	enterStallingFiles(t)
	for command, want := range map[string]string{
		"solve slink in": "case 2, 2 s", "check slink in out": "case 2 of 3, 2 s", "validate slink in": "case 2 of 3, 2 s",
	} {
		synctest.Test(t, func(t *testing.T) {
			args := strings.Fields(command + " --timeout 3s")
			var shown, piped terminal
			stallingProgram.Run(args, strings.NewReader(""), &shown, &shown)
			stallingProgram.Run(args, strings.NewReader(""), &piped.written, &piped.written)
			if !strings.Contains(shown.written.String(), want) || shown.screen() != piped.screen() {
				t.Errorf("%s wrote %q, want %q and then only %q", command, shown.written.String(), want, piped.screen())
			}
		})
	}
}

func TestProgressIsShownOnlyForWorkOnWhatWasTyped(t *testing.T) {
	for typed, wantsProgress := range map[string]bool{smallSlink: false, stallingSlink: true} {
		synctest.Test(t, func(t *testing.T) {
			keys, keyboard := io.Pipe()
			defer keyboard.Close()
			time.AfterFunc(5*time.Second, func() { _, _ = io.WriteString(keyboard, typed) })
			shown := &terminal{ReadCloser: keys}
			stallingProgram.Run(strings.Fields("solve slink --timeout 8s"), shown, shown, shown)
			written := shown.written.String()
			if strings.Contains(written, "\r") != wantsProgress || strings.Contains(written, "working") {
				t.Errorf("for %q it wrote %q", typed, written)
			}
		})
	}
}
