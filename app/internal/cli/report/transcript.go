package report

import (
	"bufio"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/solvers/words"
)

const (
	suiteNameWidth = 36
	// mostListed is how many tests that are not plainly right get a line of a short transcript.
	mostListed = 4
	// randomInterval is how often the random tests that have passed get a line, which they share.
	randomInterval = 5 * time.Second
)

// A Transcript tells how a run goes, and then its outcome, in about a screen.
type Transcript[P comparable] struct {
	out       *bufio.Writer // keeps the first error for Finish
	verbose   bool          // every test gets a line, and long texts are shown
	nameWidth int
	listed    int
	all       cost // of every test
	random    randomTests
}

// A cost is the greatest time and memory of some tests.
type cost struct {
	time   time.Duration
	memory process.Memory
}

func (c *cost) add(run process.Result) {
	c.time = max(c.time, run.Time)
	if run.Memory.Bytes > c.memory.Bytes {
		c.memory = run.Memory
	}
}

// randomTests are those that have passed since the last line.
type randomTests struct {
	first, last int
	since       time.Time
	cost
}

// NewTranscript starts the transcript of a plan, with the seed that gives its tests again.
func NewTranscript[P comparable](out io.Writer, plan tester.Plan[P], verbose bool) *Transcript[P] {
	t := &Transcript[P]{out: bufio.NewWriter(out), verbose: verbose, nameWidth: suiteNameWidth}
	for _, test := range plan.Tests {
		t.nameWidth = max(t.nameWidth, utf8.RuneCountInString(test.Name))
	}
	if len(plan.Tests) == 0 || plan.Stress > 0 {
		fmt.Fprintln(t.out, "seed", plan.Seed)
	}
	return t
}

// Event prints what there is to say of an event.
func (t *Transcript[P]) Event(event tester.Event[P]) {
	switch {
	case event.Stage == tester.Shrinking && event.Done == 0:
		fmt.Fprintln(t.out, "Shrinking the first fault...")
	case event.Stage == tester.Rechecking && event.Done == 0:
		t.printRandom()
		fmt.Fprintln(t.out, "All right so far. Running the tests again in a checked build...")
	case event.Result == nil:
		return
	case event.Stage == tester.Stressing && event.Result.Verdict == tester.Passed:
		t.addRandom(event.Done, event.Result.Run)
	default:
		t.printRandom()
		t.addResult(*event.Result)
	}
	_ = t.out.Flush()
}

func (t *Transcript[P]) addResult(result tester.Result[P]) {
	t.all.add(result.Run)
	if !t.verbose && (result.Verdict == tester.Passed || t.listed == mostListed) {
		return
	}
	t.listed++
	verdict := result.Verdict.String()
	if len(result.Remarks) > 0 {
		verdict = "ok, with a remark"
	}
	t.printLine(result.Test.Name, verdict, cost{result.Run.Time, result.Run.Memory})
}

func (t *Transcript[P]) addRandom(number int, run process.Result) {
	if t.random.first == 0 {
		t.random = randomTests{first: number, since: time.Now()}
	}
	t.random.last = number
	t.random.add(run)
	t.all.add(run)
	if time.Since(t.random.since) >= randomInterval {
		t.printRandom()
	}
}

func (t *Transcript[P]) printRandom() {
	if t.random.first == 0 {
		return
	}
	t.printLine(fmt.Sprintf("random-%d to %d", t.random.first, t.random.last), tester.Passed.String(), t.random.cost)
	t.random = randomTests{}
}

func (t *Transcript[P]) printLine(name, verdict string, c cost) {
	fmt.Fprintf(t.out, "%-*s  %-19s  %5d ms", t.nameWidth, name, verdict, c.time.Milliseconds())
	if memory := c.memory.Message(); !memory.IsZero() {
		fmt.Fprintf(t.out, "  %9s", memory)
	}
	fmt.Fprintln(t.out)
}

// Finish prints the outcome, and returns the first error of all the printing.
func (t *Transcript[P]) Finish(outcome tester.Outcome[P]) error {
	t.printRandom()
	if outcome.Fault != nil {
		printFault(t.out, outcome.Fault, t.verbose)
	}
	fmt.Fprintln(t.out)
	for _, remark := range outcome.Remarks {
		fmt.Fprintln(t.out, "Remark:", remark)
	}
	fmt.Fprintf(t.out, "The most that a test took: %d ms", t.all.time.Milliseconds())
	if memory := t.all.memory.Message(); !memory.IsZero() {
		fmt.Fprint(t.out, ", ", memory)
	}
	fmt.Fprintln(t.out, ".")
	if outcome.Rechecked {
		fmt.Fprintln(t.out, "The checked build found nothing.")
	}
	fmt.Fprintln(t.out, words.Join(outcome.Count(), outcome.Score))
	return t.out.Flush()
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
