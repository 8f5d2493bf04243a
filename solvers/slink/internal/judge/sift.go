package judge

import (
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/sift"
)

// IsAnswerLine accepts a line of a diagram, and "no solution".
func (Checker) IsAnswerLine(line solvers.Line) bool {
	if solvers.SaysNoSolution(line) {
		return true
	}
	return strings.ContainsAny(line.Text, "#|+") && isDrawn(line)
}

// isDrawn reports whether a line could be part of a diagram, with any frame or none.
func isDrawn(line solvers.Line) bool {
	if isRuler(line) {
		return true
	}
	return !hasWord(line.Text) && (strings.ContainsAny(line.Text, "#|+") || strings.Contains(line.Text, "  "))
}

// hasWord reports whether two letters stand together.
func hasWord(text string) bool {
	afterLetter := false
	for _, char := range text {
		if afterLetter && unicode.IsLetter(char) {
			return true
		}
		afterLetter = unicode.IsLetter(char)
	}
	return false
}

// Sift keeps the diagrams, and of the text between them the case numbers.
func (Checker) Sift(output []solvers.Line) (kept, strays []solvers.Line) {
	kept = make([]solvers.Line, 0, len(output))
	start := 0
	for i := 0; i <= len(output); i++ {
		last := i == len(output)
		if !last && !isBody(output, i) {
			continue
		}
		numbers, others := siftText(output[start:i], !last)
		kept = append(kept, numbers...)
		strays = append(strays, others...)
		if !last {
			kept = append(kept, output[i])
		}
		start = i + 1
	}
	return kept, strays
}

// isBody reports whether a line is part of what follows a case number. A ruler
// is a frame only if it touches the rest of a diagram.
func isBody(output []solvers.Line, i int) bool {
	if isRuler(output[i]) {
		return slices.ContainsFunc(output[max(i-1, 0):min(i+2, len(output))], func(line solvers.Line) bool {
			isInside := isDrawn(line) && !isRuler(line)
			isBareMargin := line.IsEmpty() && output[i].Text[0] == '#'
			return isInside || isBareMargin
		})
	}
	return isDrawn(output[i]) || solvers.SaysNoSolution(output[i])
}

// noLine is the index of a line that is not there.
const noLine = -1

// siftText sifts the lines between two bodies, or after the last.
func siftText(text []solvers.Line, beforeBody bool) (kept, strays []solvers.Line) {
	number := noLine
	if beforeBody {
		number = findCaseNumber(text)
	}
	// Another number with words under it is a case answered in those words.
	opensWords := func(i int) bool {
		return i >= 0 && i != number && i+1 != number && i+1 < len(text) && isNumber(text[i]) && hasWord(text[i+1].Text)
	}
	for i, line := range text {
		prompt, rest := sift.CutPrompt(line)
		switch {
		case i == number && prompt.Text != "" && isNumber(rest):
			kept = append(kept, rest)
			strays = append(strays, prompt)
		case i == number, line.IsEmpty(), opensWords(i), opensWords(i - 1):
			kept = append(kept, line)
		default:
			strays = append(strays, line)
		}
	}
	return kept, strays
}

// findCaseNumber returns the index of the last line that numbers a case in the plainest way, or noLine.
func findCaseNumber(text []solvers.Line) int {
	isWorded := func(line solvers.Line) bool { return caseNumber().MatchString(line.Text) }
	followsPrompt := func(line solvers.Line) bool {
		_, rest := sift.CutPrompt(line)
		return isNumber(rest)
	}
	for _, numbers := range []func(solvers.Line) bool{isNumber, followsPrompt, isWorded} {
		for i, line := range slices.Backward(text) {
			if numbers(line) {
				return i
			}
		}
	}
	return noLine
}

func isNumber(line solvers.Line) bool {
	return line.Text != "" && strings.Trim(line.Text, "0123456789") == ""
}
