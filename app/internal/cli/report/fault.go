package report

import (
	"bufio"
	"fmt"
	"strings"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/solvers"
)

// How much of a text is shown.
const (
	mostLines   = 300
	cutOffLines = 20 // of an output that was cut off
	errorLines  = 40
	mostColumns = 200
)

func printFault[P comparable](out *bufio.Writer, fault *tester.Fault[P]) {
	fmt.Fprintf(out, "\nThe first fault was in %s.\n", fault.Test.Name)
	if !fault.Test.Purpose.IsZero() {
		fmt.Fprintln(out, fault.Test.Purpose)
	}
	switch {
	case fault.CutShort:
		fmt.Fprintln(out, "The time for shrinking ran out, so a smaller input may fail too.")
	case !fault.Shrunk:
		fmt.Fprintln(out, "No smaller input was found that fails in the same way.")
	}
	outputLines := mostLines
	if fault.Run.Ending == process.Flooded || fault.Run.Ending == process.TimedOut {
		outputLines = cutOffLines
	}
	printText(out, "Input", firstLines(fault.Input, mostLines))
	printText(out, "The program's output", firstLines(fault.Run.Output, outputLines))
	printText(out, "Its error stream", lastLines(fault.Run.Errors, errorLines))
	printText(out, "A right answer", firstLines(fault.Answer, mostLines))
	printText(out, "Fault", describe(fault.Attempt))
}

// describe gives the verdict, its place in the output, and its cause.
func describe[P comparable](attempt tester.Attempt[P]) []string {
	verdict := attempt.Verdict.Message().String()
	if len(attempt.Report.Cases) > 0 {
		i := attempt.FaultyCase()
		faulty := attempt.Report.Cases[i]
		if faulty.Text == attempt.Text && len(attempt.Cases) > 1 {
			verdict += fmt.Sprintf(", case %d", i+1)
		}
		if faulty.Text == attempt.Text && faulty.At.Line > 0 {
			verdict += fmt.Sprintf(", line %d", faulty.At.Line)
		}
	}
	lines := []string{fmt.Sprintf("%s: %v", verdict, attempt.Text)}
	if extra := attempt.Report.Extra.Text; !extra.IsZero() && extra != attempt.Text {
		lines = append(lines, extra.String())
	}
	return lines
}

// printText does not indent, so that an input can be copied as it stands.
func printText(out *bufio.Writer, title string, lines []string) {
	if len(lines) == 0 {
		title += ": empty"
	}
	fmt.Fprintf(out, "\n--- %s ---\n", title)
	for _, line := range lines {
		fmt.Fprintln(out, line)
	}
}

// firstLines does not split the whole text, which may have millions of lines.
func firstLines(stream []byte, most int) []string {
	var lines []string
	more := 0
	for line := range strings.Lines(solvers.Text(stream)) {
		if len(lines) < most {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		} else {
			more++
		}
	}
	if more == 0 {
		return visible(lines)
	}
	return append(visible(lines), "["+count(more, "more line")+"]")
}

// lastLines is for the error stream, whose tabs are no fault.
func lastLines(stream []byte, most int) []string {
	lines := splitLines(strings.ReplaceAll(solvers.Text(stream), "\t", "    "))
	if len(lines) <= most {
		return visible(lines)
	}
	return append([]string{"[earlier lines left out]"}, visible(lines[len(lines)-most:])...)
}

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// visible cuts long lines, and keeps a program's control characters from the terminal.
func visible(lines []string) []string {
	shown := make([]string, len(lines))
	for i, line := range lines {
		chars := []rune(solvers.Visible(strings.TrimSuffix(line, "\r")))
		shown[i] = string(chars[:min(len(chars), mostColumns)])
		if len(chars) > mostColumns {
			shown[i] += "…"
		}
	}
	return shown
}
