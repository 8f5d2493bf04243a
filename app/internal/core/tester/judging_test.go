package tester

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
)

func TestWhatIsForgivenIsARemarkUnlessStrict(t *testing.T) {
	plan := planFor(t, "spaces", square+end, wide+end)
	outcome, _ := mustRun(t, plan)
	if outcome.Fault != nil || len(outcome.Remarks) != 1 || !strings.Contains(outcome.Remarks[0].String(), "trailing spaces") {
		t.Errorf("got %+v", outcome)
	}
	plan.Strict = true
	if outcome, _ = mustRun(t, plan); outcome.Fault == nil || outcome.Fault.Verdict != BadLayout {
		t.Errorf("strictly, got %+v", outcome)
	}
}

func TestTheStatementsLimitsAreRemarks(t *testing.T) {
	r := runner[slink.Grid]{kind: slink.Kind{}, plan: Plan[slink.Grid]{Layout: solvers.Judge}}
	for _, try := range []struct {
		run  process.Result
		want []Verdict
	}{
		{process.Result{Time: time.Second, Memory: process.Memory{Bytes: 64 * mebibyte}}, nil},
		{process.Result{Memory: process.Memory{Bytes: 200 * mebibyte, AtMost: true}}, nil},
		{process.Result{Time: 2 * time.Second, Memory: process.Memory{Bytes: 65 * mebibyte}}, []Verdict{TimedOut, OutOfMemory}},
	} {
		var got []Verdict
		for _, remark := range r.remarksOn(Attempt[slink.Grid]{Run: try.run}, Test[slink.Grid]{}) {
			got = append(got, remark.Verdict)
		}
		if !slices.Equal(got, try.want) {
			t.Errorf("%+v: got %v", try.run, got)
		}
	}
}

func TestTheRunGoesOnAfterATimeOutOnATestThatIsTooHard(t *testing.T) {
	t.Parallel()
	plan := planFor(t, "hang", wide+end, square+end)
	plan.Tests[0].TooHard = words.Text("Prune.")
	outcome, _ := mustRun(t, plan)
	if outcome.Fault != nil || outcome.Passed != 2 || !strings.HasSuffix(words.Join(outcome.Remarks...).String(), "Prune.") {
		t.Errorf("got %+v", outcome)
	}
}

func TestNotesNameTheCause(t *testing.T) {
	for slip, want := range map[string]string{"thin": "1 x 5", "silent": "standard input", "varies": "came out differently", "stale": "leave behind", "wrong": ""} {
		t.Run(slip, func(t *testing.T) {
			t.Parallel()
			outcome, _ := mustRun(t, planFor(t, slip))
			if notes := words.Join(outcome.Fault.Notes...).String(); !strings.Contains(notes, want) || want == "" && notes != "" {
				t.Errorf("got %q", notes)
			}
		})
	}
}

func TestTheLastFaultIsTriedFirst(t *testing.T) {
	plan := planFor(t, "wrong", square+end, square+wide+end)
	outcome, _ := mustRun(t, plan)
	plan.First = outcome.Fault.Again()
	if again, _ := mustRun(t, plan); again.Fault.Test.Name != plan.First.Name || string(again.Fault.Input) != string(outcome.Fault.Input) {
		t.Errorf("got %+v", again.Fault)
	}
}

func TestTheScoreStopsAtTheEasiestSubtaskThatFails(t *testing.T) {
	for failed, want := range map[int]int{0: 0, 1: 20, 3: 60, math.MaxInt: 100} {
		if got := scoreOf(mill.Kind{}, failed).String(); got != fmt.Sprintf("Score: %d of 100.", want) {
			t.Errorf("with subtask %d failed, got %q", failed, got)
		}
	}
}

func TestTheCheckedBuildFindsWhatTheAnswerHides(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("gcc"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs gcc with its sanitizers")
	}
	plan := planFor(t, "", square+end)
	answer, _ := batch.RightOutput(t.Context(), slink.Kind{}, plan.Tests[0].Cases)
	plan.Source = filepath.Join(t.TempDir(), "over.c")
	code := fmt.Sprintf("#include <stdio.h>\nint a[2], n;\nint main() { scanf(\"%%d\", &n);\nvolatile int x = a[n];\nfputs(%q, stdout); }\n", answer)
	if err := os.WriteFile(plan.Source, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	outcome, _ := mustRun(t, plan)
	if f := outcome.Fault; f == nil || f.Verdict != Unsafe || !strings.Contains(f.Text.String(), "line 4 of over.c") || outcome.Passed != 0 {
		t.Errorf("got %+v, %+v", outcome, f)
	}
}
