package report

import (
	"bufio"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"puzzlebench/app/internal/core/tester"
)

const (
	suiteNameWidth = 36
	// randomInterval is how often the random tests that have passed get a line, which they share.
	randomInterval = 5 * time.Second
)

// A Transcript has a line for each test, and then the outcome.
type Transcript struct {
	out       *bufio.Writer // keeps the first error for Finish
	nameWidth int
	random    randomTests
}

// randomTests are those that have passed since the last line.
type randomTests struct {
	first, last int
	worst       tester.Result // the greatest time and memory
	since       time.Time
}

// NewTranscript starts a transcript, with room for the names of any given files.
func NewTranscript(out io.Writer, files []string) *Transcript {
	width := suiteNameWidth
	for _, name := range files {
		width = max(width, utf8.RuneCountInString(name))
	}
	return &Transcript{out: bufio.NewWriter(out), nameWidth: width}
}

// Seed tells how to get the same tests again.
func (t *Transcript) Seed(seed uint64) { fmt.Fprintln(t.out, "seed", seed) }

// Event prints what there is to say of an event.
func (t *Transcript) Event(event tester.Event) {
	switch {
	case event.Stage == tester.Shrinking && event.Done == 0:
		fmt.Fprintln(t.out, "Shrinking the first fault...")
	case event.Result == nil:
		return
	case event.Stage == tester.Stressing && event.Result.Verdict == tester.Passed:
		t.addRandom(event.Done, *event.Result)
	default:
		t.printRandom()
		t.printResult(*event.Result)
	}
	_ = t.out.Flush()
}

func (t *Transcript) addRandom(number int, result tester.Result) {
	if t.random.first == 0 {
		t.random = randomTests{first: number, since: time.Now()}
	}
	t.random.last = number
	worst := &t.random.worst
	worst.Time = max(worst.Time, result.Time)
	if result.Memory.Bytes > worst.Memory.Bytes {
		worst.Memory = result.Memory
	}
	if time.Since(t.random.since) >= randomInterval {
		t.printRandom()
	}
}

func (t *Transcript) printRandom() {
	if t.random.first == 0 {
		return
	}
	t.random.worst.Name = fmt.Sprintf("random-%d to %d", t.random.first, t.random.last)
	t.printResult(t.random.worst)
	t.random = randomTests{}
}

func (t *Transcript) printResult(result tester.Result) {
	fmt.Fprintf(t.out, "%-*s  %-19s  %5d ms", t.nameWidth, result.Name, result.Verdict.Message(), result.Time.Milliseconds())
	if memory := result.Memory.Message(); !memory.IsZero() {
		fmt.Fprintf(t.out, "  %9s", memory)
	}
	fmt.Fprintln(t.out)
}

// Finish prints the outcome, and returns the first error of all the printing.
func Finish[P comparable](t *Transcript, outcome tester.Outcome[P]) error {
	t.printRandom()
	if outcome.Fault != nil {
		printFault(t.out, outcome.Fault)
	}
	fmt.Fprintf(t.out, "\n%d of %s passed", outcome.Passed, count(outcome.Passed+outcome.Failed, "test"))
	if outcome.Skipped > 0 {
		fmt.Fprintf(t.out, ", and %d not run", outcome.Skipped)
	}
	fmt.Fprintln(t.out, ".")
	return t.out.Flush()
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
