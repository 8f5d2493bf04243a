package batch

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A splitOutput is an output cut into answers, and what is left over.
type splitOutput struct {
	answers [][]solvers.Line
	layout  solvers.Layout
	strays  []solvers.Line
	kept    int // lines that are not stray
}

// manyStrays is where stray lines stop looking like prompts and start to look like a program stuck in a loop.
const manyStrays = 100

func split[P comparable](checker solvers.Checker[P], output excerpt, cases int) (s splitOutput) {
	lines := output.trimmed()
	lines, s.strays = checker.Sift(lines)
	s.kept = len(lines) + output.skipped
	s.answers, s.layout = checker.Split(withoutEmptyEnd(lines), cases)
	return s
}

func withoutEmptyEnd(lines []solvers.Line) []solvers.Line {
	for len(lines) > 0 && lines[len(lines)-1].Text == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// findLine returns the index of the line with a number.
func findLine(lines []solvers.Line, number int) (i int, found bool) {
	return slices.BinarySearchFunc(lines, number, func(line solvers.Line, number int) int { return cmp.Compare(line.Number, number) })
}

// promptWidth returns how many characters were cut from the start of a line.
func (s splitOutput) promptWidth(number int) int {
	i, found := findLine(s.strays, number)
	if !found {
		return 0
	}
	return utf8.RuneCountInString(s.strays[i].Text)
}

func (s splitOutput) extraCases(cases int) solvers.Finding {
	extra := len(s.answers) - cases
	if extra <= 0 {
		return solvers.Finding{}
	}
	at := s.answers[cases][0].Span()
	return solvers.Finding{Grade: solvers.Wrong, At: at, Text: words.Count(extra,
		"The output has {n} extra case, from line {line}.", "The output has {n} extra cases, from line {line}.", at.Line)}
}

func (s splitOutput) strayText() solvers.Finding {
	if len(s.strays) == 0 {
		return solvers.Finding{}
	}
	first, others := s.strays[0], len(s.strays)-1
	finding := solvers.Finding{Grade: solvers.BadLayout, At: first.Span(),
		Text: words.Say("Line {line} has text that is part of no answer: {text}.", first.Number, solvers.Quote(first.Text))}
	if others > 0 {
		finding.Text = words.Join(finding.Text, words.Count(others, "So has {n} more line.", "So have {n} more lines."))
	}
	if len(s.strays) > max(manyStrays, s.kept) {
		finding.Grade = solvers.Wrong
	}
	return finding
}
