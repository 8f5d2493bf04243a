package tester

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

const slipFlag = "slip"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == slipFlag {
		solveWithSlip(os.Args[2])
		return
	}
	// Under the race detector, a program waits a second before it exits unless it is told not to.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// solveWithSlip plays a contestant's Slink program. Most slips need a grid with more columns than rows.
func solveWithSlip(slip string) {
	cases, _ := solvers.ReadAll(slink.Kind{}, solvers.NewLines(os.Stdin))
	previous := 0
	for i, c := range cases {
		solution, _ := slink.Kind{}.Solve(context.Background(), c.Puzzle)
		answer := string(solution.AppendAnswer(nil, i+1, solvers.Judge))
		rows, cols := sizeOf(c)
		switch {
		case slip == "stale" && rows*cols < previous:
			answer = strings.ReplaceAll(answer, "|", " ")
		case slip == "thin" && min(rows, cols) == 1, slip == "silent":
			return
		case slip == "spaces":
			answer = strings.ReplaceAll(answer, "\n", " \n")
		case slip == "varies":
			answer = fmt.Sprintln(os.Getpid())
		case cols <= rows:
		case slip == "wrong":
			answer = strings.ReplaceAll(answer, "|", " ")
		case slip == "layout":
			answer = "Thinking\n" + answer
		case slip == "nul":
			answer += "\x00"
		case slip == "status":
			fmt.Fprint(os.Stderr, "out of range")
			os.Exit(1)
		case slip == "hang", slip == "slow" && len(cases) > 1:
			time.Sleep(time.Minute)
		case slip == "slow":
			time.Sleep(shortestLimit + 100*time.Millisecond)
		case slip == "flood":
			answer = strings.Repeat(answer, 100_000)
		}
		previous = rows * cols
		fmt.Print(answer)
	}
}

func sizeOf(c solvers.Case[slink.Grid]) (rows, cols int) {
	_, _ = fmt.Sscan(string(slink.Kind{}.AppendInput(nil, c.Puzzle)), &rows, &cols)
	return rows, cols
}

func planFor(t *testing.T, slip string, inputs ...string) Plan[slink.Grid] {
	t.Helper()
	plan := Plan[slink.Grid]{Program: process.Program{Args: []string{os.Args[0], slipFlag, slip}}, Seed: 1}
	for _, input := range inputs {
		cases, err := solvers.Parse(slink.Kind{}, input)
		if err != nil {
			t.Fatal(err)
		}
		plan.Tests = append(plan.Tests, Test[slink.Grid]{Name: "given", Cases: cases, Input: []byte(input)})
	}
	return plan
}

func mustRun(t *testing.T, plan Plan[slink.Grid]) (outcome Outcome[slink.Grid], events []Event[slink.Grid]) {
	t.Helper()
	outcome, err := Run(t.Context(), slink.Kind{}, plan, func(event Event[slink.Grid]) { events = append(events, event) })
	if err != nil {
		t.Fatal(err)
	}
	return outcome, events
}

const (
	square = "2 2\n2 2\n2 2\n"
	wide   = "2 3\n2 1 2\n2 1 2\n"
	end    = "0 0\n"
)

func TestARightProgramPassesEveryStage(t *testing.T) {
	plan := planFor(t, "none")
	plan.Stress = 100 * time.Millisecond
	outcome, events := mustRun(t, plan)
	var stages []Stage
	results := 0
	for _, event := range events {
		stages = append(stages, event.Stage)
		if event.Result != nil {
			results++
		}
	}
	if outcome.Fault != nil || outcome.Passed != results || !slices.Equal(slices.Compact(stages), []Stage{Preparing, Testing, Stressing}) {
		t.Errorf("got %+v after %d results", outcome, results)
	}
}

func TestAFaultIsShrunkToAValidInputThatFailsAlike(t *testing.T) {
	for _, test := range []struct {
		slip    string
		verdict Verdict
		cases   int
	}{
		{"wrong", Wrong, 1}, {"stale", Wrong, 2}, {"layout", BadLayout, 1}, {"nul", BadLayout, 1},
		{"status", BadStatus, 1}, {"hang", TimedOut, 1}, {"flood", Flooded, 1},
	} {
		t.Run(test.slip, func(t *testing.T) {
			t.Parallel()
			plan := planFor(t, test.slip)
			if test.verdict == TimedOut {
				plan.TimeLimit = time.Second
			}
			outcome, _ := mustRun(t, plan)
			fault := outcome.Fault
			if fault == nil || fault.Verdict != test.verdict || len(fault.Cases) != test.cases || fault.Text.IsZero() {
				t.Fatalf("got %+v", fault)
			}
			if stops := test.verdict == TimedOut || test.verdict == Flooded; stops != (outcome.Skipped > 0) {
				t.Errorf("%d tests skipped", outcome.Skipped)
			}
			for _, c := range fault.Cases {
				if rows, cols := sizeOf(c); rows*cols > 6 {
					t.Errorf("not the smallest:\n%s", fault.Input)
				}
			}
			if broken, err := batch.Validate(t.Context(), slink.Kind{}, fault.Input, batch.AnySubtask); err != nil || len(broken) > 0 {
				t.Errorf("not valid: %v, %v", broken, err)
			}
			right := Attempt[slink.Grid]{Cases: fault.Cases, Run: process.Result{Output: fault.Answer}}
			if err := right.check(t.Context(), slink.Kind{}, batch.AnyLayout); err != nil || right.Verdict != Passed {
				t.Errorf("the right answer is not: %v, %v", right.Text, err)
			}
		})
	}
}

func TestRandomTestsFindWhatGivenOnesMiss(t *testing.T) {
	plan := planFor(t, "status", square+end)
	plan.Stress = time.Minute
	outcome, _ := mustRun(t, plan)
	if fault := outcome.Fault; fault == nil || !strings.HasPrefix(fault.Test.Name, "random-") || string(fault.Run.Errors) != "out of range" {
		t.Errorf("got %+v", fault)
	}
}

func TestAnInvalidInputIsShrunkToo(t *testing.T) {
	outcome, _ := mustRun(t, planFor(t, "status", square+"1 2\n3 .\n"+square+end))
	if fault := outcome.Fault; fault == nil || !fault.Shrunk || len(fault.Cases) != 1 {
		t.Errorf("got %+v", fault)
	}
}

func TestAnInputThatIsOnlySlowIsNoTimeOut(t *testing.T) {
	t.Parallel()
	plan := planFor(t, "slow", wide+square+end)
	plan.TimeLimit = time.Second
	outcome, _ := mustRun(t, plan)
	if fault := outcome.Fault; fault == nil || fault.Verdict != TimedOut || len(fault.Cases) != 2 {
		t.Errorf("got %+v", fault)
	}
}

func TestShrinkingKeepsItsBestWhenTimeRunsOut(t *testing.T) {
	plan := planFor(t, "hang", wide+wide+end)
	first := Attempt[slink.Grid]{Cases: plan.Tests[0].Cases, Verdict: TimedOut}
	s := shrinker[slink.Grid]{runner: &runner[slink.Grid]{kind: slink.Kind{}, plan: plan, notify: func(Event[slink.Grid]) {}}, best: first}
	if err := s.shrink(t.Context(), time.Minute, 50*time.Millisecond); err != nil || !s.cutShort || len(s.best.Cases) != 2 {
		t.Errorf("got %v, cut short %v, %d cases", err, s.cutShort, len(s.best.Cases))
	}
}

func TestStoppingWhileShrinking(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, slink.Kind{}, planFor(t, "wrong", wide+wide+end), func(event Event[slink.Grid]) {
		if event.Stage == Shrinking {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
