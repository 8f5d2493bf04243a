package mill

import (
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/sift"
)

// rowChars are a table's characters, and those that programs print for them by mistake.
const rowChars = ".*-|+oxOX0bc"

// IsAnswerLine accepts a row of the table: it has a board's marks, and is mostly a table's characters.
func (Kind) IsAnswerLine(line solvers.Line) bool {
	text := line.Packed()
	known := 0
	for _, char := range text {
		if strings.ContainsRune(rowChars, char) {
			known++
		}
	}
	return strings.ContainsAny(text, ".*-|+") && !strings.ContainsAny(text, "123456789") && 2*known > len(text)
}

// Sift keeps the rows. A line that is in doubt is a row unless the table is whole without it.
func (k Kind) Sift(output []solvers.Line) (kept, strays []solvers.Line) {
	isFullRow := func(line solvers.Line) bool { return k.IsAnswerLine(line) && hasRowLength(line) }
	fullRows := 0
	filled := 0
	for _, line := range output {
		if _, rest := sift.CutPrompt(line); isFullRow(rest) {
			fullRows++
		}
		if !line.IsEmpty() {
			filled++
		}
	}
	for _, line := range output {
		prompt, rest := sift.CutPrompt(line)
		switch {
		case line.IsEmpty(), isFullRow(line):
			kept = append(kept, line)
		case isFullRow(rest):
			kept = append(kept, rest)
			strays = append(strays, prompt)
		case fullRows < Size && (filled == Size || k.IsAnswerLine(line)):
			kept = append(kept, line)
		default:
			strays = append(strays, line)
		}
	}
	return kept, strays
}

func hasRowLength(line solvers.Line) bool { return utf8.RuneCountInString(line.Packed()) == Size }
