package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/solvers"
)

// How much of a text is shown.
const (
	verboseLines = 300
	shortLines   = 22 // the input of a 20 x 20
	errorLines   = 12
	mostColumns  = 200
	halfScreen   = 39 // columns
)

func printFault[P comparable](out *bufio.Writer, fault *tester.Fault[P], verbose bool) {
	fmt.Fprintf(out, "\nThe first fault was in %s.", fault.Test.Name)
	switch {
	case fault.CutShort:
		fmt.Fprint(out, " The time for shrinking ran out, so a smaller input may fail too.")
	case !fault.Shrunk:
		fmt.Fprint(out, " No smaller input was found that fails in the same way.")
	}
	fmt.Fprintln(out)
	lines, outputLines := shortLines, shortLines
	if verbose {
		lines = verboseLines
	}
	if fault.Run.Ending == process.Exited { // else it may be endless
		outputLines = lines
	}
	printText(out, "Input", firstLines(fault.Input, lines))
	printPair(out, firstLines(fault.Run.Output, outputLines), firstLines(fault.Answer, lines))
	// A checked build's long report has been put into a sentence.
	if len(fault.Run.Errors) > 0 && (verbose || fault.Verdict != tester.Unsafe) {
		printText(out, "Its error stream", lastLines(fault.Run.Errors, errorLines))
	}
	printText(out, "Fault", describe(fault.Attempt))
	for _, note := range fault.Notes {
		fmt.Fprintln(out, note)
	}
}

// printPair puts an output and a right answer side by side, if both are narrow.
func printPair(out *bufio.Writer, output, answer []string) {
	const outputTitle, answerTitle = "The program's output", "A right answer"
	isWide := func(line string) bool { return utf8.RuneCountInString(line) >= halfScreen }
	if len(output) == 0 || slices.ContainsFunc(slices.Concat(output, answer), isWide) {
		printText(out, outputTitle, output)
		printText(out, answerTitle, answer)
		return
	}
	fmt.Fprintf(out, "\n%-*s--- %s ---\n", halfScreen, "--- "+outputTitle+" ---", answerTitle)
	rows := max(len(output), len(answer))
	output = append(output, make([]string, rows-len(output))...)
	answer = append(answer, make([]string, rows-len(answer))...)
	for i := range rows {
		fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("%-*s%s", halfScreen, output[i], answer[i]), " "))
	}
}

// describe gives the verdict, its place in the output, and its cause.
func describe[P comparable](attempt tester.Attempt[P]) []string {
	verdict := attempt.Verdict.String()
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
