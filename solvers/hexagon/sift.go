package hexagon

import (
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/sift"
)

// IsAnswerLine accepts a table's heading and rows, "no solution" and a run of asterisks.
func (Kind) IsAnswerLine(line solvers.Line) bool {
	return opensAnswer(line) || isAsterisks(line) && strings.Contains(line.Text, "**")
}

// opensAnswer includes a row, since the heading may have been forgotten.
func opensAnswer(line solvers.Line) bool {
	return isHeading(line) || solvers.SaysNoSolution(line) || isRow(strings.ToUpper(line.Packed()))
}

// Sift sets aside the text before each answer, and after the last one's asterisks.
func (Kind) Sift(output []solvers.Line) (kept, strays []solvers.Line) {
	for len(output) > 0 {
		end := slices.IndexFunc(output, isAsterisks) + 1
		closed := end > 0
		if !closed {
			end = len(output)
		}
		answer, before := siftAnswer(output[:end], closed)
		kept = append(kept, answer...)
		strays = append(strays, before...)
		output = output[end:]
	}
	return kept, strays
}

// siftAnswer sifts the lines up to some asterisks or, if not closed, to the end of the output.
func siftAnswer(lines []solvers.Line, closed bool) (kept, strays []solvers.Line) {
	start := slices.IndexFunc(lines, func(line solvers.Line) bool {
		_, rest := sift.CutPrompt(line)
		return opensAnswer(line) || opensAnswer(rest)
	})
	switch {
	case start < 0 && closed && len(lines) > 1:
		return lines, nil // an answer worded in some other way
	case start < 0:
		return nil, slices.DeleteFunc(slices.Clone(lines), solvers.Line.IsEmpty)
	}
	for _, line := range lines[:start] {
		if line.IsEmpty() || isUnderline(line) {
			kept = append(kept, line)
		} else {
			strays = append(strays, line)
		}
	}
	first := lines[start]
	if !opensAnswer(first) {
		prompt, rest := sift.CutPrompt(first)
		first = rest
		strays = append(strays, prompt)
	} else if len(kept) == 0 && start > 0 && strings.HasPrefix(styles[solvers.Judge].heading, "\n"+first.Text+"\n") {
		// A prompt with no line end stands on the empty line above the heading.
		kept = append(kept, solvers.Line{Number: lines[start-1].Number})
	}
	kept = append(kept, first)
	return append(kept, lines[start+1:]...), strays
}

// isUnderline reports whether a line is the dashes under a heading's three words.
func isUnderline(line solvers.Line) bool {
	return len(line.Fields()) > 1 && strings.Trim(line.Packed(), "-") == ""
}
