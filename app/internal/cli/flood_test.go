package cli_test

import (
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.WriteFile(name, []byte(text), 0o600))
}

// printed returns what a command prints, which must succeed.
func printed(t *testing.T, command string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := program.Run(strings.Fields(command), nil, &stdout, &stderr); status != 0 {
		t.Fatalf("%s: status %d, and said %q", command, status, stderr.String())
	}
	return stdout.String()
}

// enterContest makes the files in and answer in a new current folder, and returns the answer.
func enterContest(t *testing.T, kind string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	count := map[string]string{"hexagon": "2", "slink": "2", "mill": "1"}[kind]
	writeFile(t, "in", printed(t, "generate "+kind+" --seed 1 --count "+count))
	answer := printed(t, "solve "+kind+" in")
	writeFile(t, "answer", answer)
	return answer
}

// A flood has a million lines. Keeping each of them once would take 24 MB.
const floodLines, mostAllocated = 1_000_000, 24_000_000

// wantLean runs a command with the output in the file out and on standard input.
func wantLean(t *testing.T, command, output string, want int) {
	t.Helper()
	writeFile(t, "out", output)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	status := program.Run(strings.Fields(command), strings.NewReader(output), io.Discard, io.Discard)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; status != want || allocated > mostAllocated {
		t.Errorf("%s on %.20q: status %d, want %d; allocated %d bytes", command, output, status, want, allocated)
	}
}

func TestAFloodOfEmptyLinesKeepsItsVerdictAndCostsLittle(t *testing.T) {
	for kind, empty := range map[string]string{"hexagon": "\r\n", "slink": "\n", "mill": " \r"} {
		answer := enterContest(t, kind)
		flood := strings.Repeat(empty, floodLines)
		middle := strings.LastIndex(answer[:len(answer)/2], "\n") + 1
		check := "check " + kind + " in out"
		wantLean(t, check, flood, 1)
		wantLean(t, check, flood+answer, 2)
		wantLean(t, check, answer[:middle]+flood+answer[middle:], 2)
		wantLean(t, check, answer+flood, 0)
		wantLean(t, "check "+kind+" --for testlib in out answer", flood+answer, 2)
		wantLean(t, "check "+kind+" --for kattis in answer .", answer+flood, 42)
		wantLean(t, "check "+kind+" --for cms in answer out", flood+answer, 0)
		wantLean(t, "validate "+kind+" out", flood, 1)
	}
}

func TestAFloodOfTextIsWrongAndCostsLittle(t *testing.T) {
	for _, kind := range []string{"hexagon", "slink", "mill"} {
		answer := enterContest(t, kind)
		for _, line := range []string{"1\n", "*\n"} {
			flood := strings.Repeat(line, floodLines)
			wantLean(t, "check "+kind+" in out", flood+answer, 1)
			wantLean(t, "check "+kind+" in out", answer+flood, 1)
			wantLean(t, "check "+kind+" --for testlib in out answer", answer+flood, 2)
			wantLean(t, "check "+kind+" --for testlib in out answer", flood+answer, 2)
		}
	}
}

func TestAFaultAfterAFloodKeepsItsLineNumber(t *testing.T) {
	answer := enterContest(t, "mill")
	var stdout strings.Builder
	output := strings.Repeat("\n", floodLines) + "+" + answer[1:]
	program.Run(strings.Fields("check mill in -"), strings.NewReader(output), &stdout, io.Discard)
	if !strings.Contains(stdout.String(), "line 1000001: wrong answer") {
		t.Errorf("printed %q", stdout.String())
	}
}

func TestALongRightOutputIsRight(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "in", strings.Repeat(smallSlink, 100_000)+"0 0\n")
	writeFile(t, "out", printed(t, "solve slink in"))
	if got := printed(t, "check slink in out"); got != "ok: 100000 of 100000 right\n" {
		t.Errorf("printed %q", got)
	}
}
