package solvers

import (
	"context"
	"strings"

	"puzzlebench/solvers/words"
)

// A Checker is a kind that can judge another program's output by the rules.
// The lines that it is given have no trailing spaces.
type Checker[P comparable] interface {
	// Split cuts the output for so many cases into an answer for each, nil for
	// one that is missing, and says which layout the output is closest to.
	Split(output []Line, cases int) (answers [][]Line, layout Layout)
	// Check judges the answer to the case with a number.
	Check(ctx context.Context, number int, puzzle P, answer []Line, layout Layout) (Finding, error)
}

// An OutputReader is a checker that knows the lines of its answers by sight.
type OutputReader interface {
	// IsAnswerLine reports whether a line looks like part of an answer, right
	// or wrong, and unlike any line of an input.
	IsAnswerLine(line Line) bool
}

// A Grade is how an answer fares. Worse ones are greater.
type Grade int

// The grades.
const (
	Right     Grade = iota
	BadLayout       // the content is right
	Wrong
)

// A Finding is the grade of an answer, and its first fault.
type Finding struct {
	Grade  Grade
	Text   words.Message
	At     Span   // in the output
	Figure Figure // the answer as it was given, with the fault marked
}

// A Span is some characters of a line. With no Line it is nowhere.
type Span struct {
	Line          int // counted from 1
	Column, Width int // in characters, from 0
}

// Span returns the whole of the line.
func (l Line) Span() Span { return Span{l.Number, 0, max(len([]rune(l.Text)), 1)} }

// CompareLayout grades an answer whose content is right against the text that
// it should be, and says where they first differ. Row counts the wanted text's
// lines from 0.
func CompareLayout(answer []Line, wanted string) (finding Finding, row int) {
	bad := func(at Span, text words.Message) Finding { return Finding{Grade: BadLayout, Text: text, At: at} }
	for want := range strings.Lines(wanted) {
		want = strings.TrimSuffix(want, "\n")
		switch {
		case row == len(answer):
			return bad(answer[row-1].Span(), words.Say("The answer stops here; next should come {expected}.", spelled(want, 0))), row
		case answer[row].Text != want:
			got, expected, column := []rune(answer[row].Text), []rune(want), 0
			for column < min(len(got), len(expected)) && got[column] == expected[column] {
				column++
			}
			return bad(Span{answer[row].Number, column, 1},
				words.Say("Found {found}, expected {expected}.", spelled(answer[row].Text, column), spelled(want, column))), row
		}
		row++
	}
	if row < len(answer) {
		return bad(answer[row].Span(), words.Say("Found {found} after the end of the answer.", spelled(answer[row].Text, 0))), row
	}
	return Finding{}, row
}

// spelled quotes the part of a line round a column, with its spaces showing.
func spelled(line string, column int) words.Message {
	if line == "" {
		return words.Say("an empty line")
	}
	const before, length = 24, 40
	chars := []rune(strings.ReplaceAll(Visible(line), " ", "·"))
	start := max(min(column, len(chars))-before, 0)
	text := string(chars[start:min(start+length, len(chars))])
	if start > 0 {
		text = "…" + text
	}
	if start+length < len(chars) {
		text += "…"
	}
	return words.Text(`"` + text + `"`)
}

// SaysNoSolution reports whether a line claims, in any wording, that there is none.
func SaysNoSolution(line Line) bool {
	return strings.HasPrefix(strings.ToLower(line.Packed()), "nosolution")
}

// A Validator is a kind whose statement promises more than its reader demands.
type Validator[P comparable] interface {
	// Validate lists the ways in which a puzzle breaks the statement.
	Validate(ctx context.Context, puzzle P) ([]words.Message, error)
}
