package solvers

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/words"
)

// A Checker is the part of a [Kind] that judges another program's output by the rules.
// The lines that it is given have no trailing spaces.
type Checker[P comparable] interface {
	// IsAnswerLine reports whether a line looks like part of an answer, right
	// or wrong, and unlike any line of an input.
	IsAnswerLine(line Line) bool
	// Sift separates the answers from stray text, such as prompts and timings. A
	// prompt with an answer after it is in both, under the same line number.
	Sift(output []Line) (kept, strays []Line)
	// MostAnswerLines is how many lines a right answer has at most, in any layout.
	MostAnswerLines(puzzle P) int
	// Split cuts the output for so many cases into an answer for each, nil for
	// one that is missing, and says which layout the output is closest to.
	Split(output []Line, cases int) (answers [][]Line, layout Layout)
	// Check judges the answer to the case with a number.
	Check(ctx context.Context, number int, puzzle P, answer []Line, layout Layout) (Finding, error)
}

// A Grade is how good an answer is. Worse ones are greater.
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
	// IsVague is set when Text names several causes that fit. Another input may tell them apart.
	IsVague bool
}

// MissingAnswer is the finding on an answer with no lines.
func MissingAnswer() Finding {
	return Finding{Grade: Wrong, Text: words.Say("The answer to this case is missing.")}
}

// A Span is some characters of a line. With no Line it is nowhere.
type Span struct {
	Line          int // counted from 1
	Column, Width int // in characters, from 0
}

// Span returns the whole of the line.
func (l Line) Span() Span { return Span{Line: l.Number, Width: max(len([]rune(l.Text)), 1)} }

// CompareLayout grades an answer whose content is right against the text that
// it should be, and says where they first differ. Row counts the wanted text's
// lines from 0.
func CompareLayout(answer []Line, wanted string) (finding Finding, row int) {
	bad := func(at Span, text words.Message) Finding { return Finding{Grade: BadLayout, Text: text, At: at} }
	for want := range strings.Lines(wanted) {
		want = strings.TrimSuffix(want, "\n")
		switch {
		case len(answer) == 0:
			return MissingAnswer(), row
		case row == len(answer):
			return bad(answer[row-1].Span(), words.Say("The answer stops here; next should come {expected}.", excerpt(want, 0))), row
		case answer[row].Text != want:
			return firstDifference(answer[row], want), row
		}
		row++
	}
	if row < len(answer) {
		return bad(answer[row].Span(), words.Say("Found {found} after the end of the answer.", excerpt(answer[row].Text, 0))), row
	}
	return Finding{}, row
}

// Misworded is the finding on a line that stands in place of the first line of
// a wanted text, and is too unlike it to be taken for the same answer.
func Misworded(line Line, wanted string) Finding {
	want, _, _ := strings.Cut(wanted, "\n")
	finding := firstDifference(line, want)
	finding.Grade = Wrong
	return finding
}

func firstDifference(line Line, want string) Finding {
	got, expected := []rune(line.Text), []rune(want)
	column := 0
	for column < min(len(got), len(expected)) && got[column] == expected[column] {
		column++
	}
	text := words.Say("Found {found}, expected {expected}.", excerpt(line.Text, column), excerpt(want, column))
	if column < len(got) && got[column] != '\t' && !unicode.IsPrint(got[column]) {
		text = words.Join(text, words.Say("The sign ¤ stands for the invisible character {code}.", fmt.Sprintf("%U", got[column])))
	}
	if line.Text != "" && want != "" {
		text = words.Join(text, prose.CompareLength(line.Text, len(expected)))
	}
	return Finding{Grade: BadLayout, Text: text, At: Span{Line: line.Number, Column: column, Width: 1}}
}

// excerpt quotes the part of a line round a column, with its spaces showing.
func excerpt(line string, column int) words.Message {
	if line == "" {
		return words.Say("an empty line")
	}
	const (
		before = 24 // characters shown before the column
		length = 40 // and in all
	)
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
