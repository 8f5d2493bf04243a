package batch

import (
	"io"
	"iter"
	"strings"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An Output is another program's output, as it was written.
type Output struct {
	// Forgiven mentions what is no fault here, though a strict judge may mind.
	Forgiven []words.Message

	text       string // without the marks that are forgiven
	filled     int    // how many lines have more than spaces
	lastFilled int    // the number of the last of those
}

// A NULError refuses an output that has NUL bytes. It counts as badly laid out, and is not judged.
type NULError struct{ message words.Message }

func (e *NULError) Error() string { return e.message.String() }

// Message tells how many there are, and where.
func (e *NULError) Message() words.Message { return e.message }

// mostOutputLines bounds the time that a program stuck in a loop can cost.
// No right output within the limit of size has as many.
const mostOutputLines = 8_000_000

// ReadOutput reads an output whole.
func ReadOutput(r io.Reader) (o Output, err error) {
	file, err := files.ReadAll(r)
	if err != nil {
		return o, err
	}
	text, hidden := decode(file)
	if hidden.nuls > 0 {
		return o, &NULError{words.Say("The output has {what}.", hidden.nulFault())}
	}
	if countLineEnds(text) > mostOutputLines {
		return o, &solvers.LineError{Line: mostOutputLines + 1, Cause: words.Say("the output goes on for too many lines")}
	}
	o.text = text
	lines := solvers.NewLines(strings.NewReader(text))
	var slips forgivenSlips
	for line, ok := lines.NextRaw(); ok; line, ok = lines.NextRaw() {
		if trimEnd(line.Text) != "" {
			o.filled++
			o.lastFilled = line.Number
		}
		slips.emptyEnd = 0 < o.lastFilled && o.lastFilled < line.Number
		slips.note(line, lines.Ending())
	}
	for _, what := range slips.list(hidden.marks) {
		o.Forgiven = append(o.Forgiven, words.Say("Forgiven here, though a strict judge may not: {what}.", what))
	}
	return o, lines.Err()
}

// IsEmpty reports whether the output has no line at all.
func (o Output) IsEmpty() bool { return o.text == "" }

// lines reads the text again. [ReadOutput] has told of any error in that.
func (o Output) lines() iter.Seq[solvers.Line] {
	return func(yield func(solvers.Line) bool) {
		lines := solvers.NewLines(strings.NewReader(o.text))
		for line, ok := lines.NextRaw(); ok; line, ok = lines.NextRaw() {
			if !yield(line) {
				return
			}
		}
	}
}

func trimEnd(text string) string { return strings.TrimRight(text, " \t") }

// forgivenSlips are what an output's lines have that only a strict judge minds.
type forgivenSlips struct {
	carriageReturnLine, trailingSpaceLine int // the first that has one, or 0
	noLastNewline, emptyEnd               bool
}

func (s *forgivenSlips) note(line solvers.Line, ending string) {
	s.noLastNewline = ending == ""
	if s.carriageReturnLine == 0 && strings.Contains(ending, "\r") {
		s.carriageReturnLine = line.Number
	}
	if s.trailingSpaceLine == 0 && trimEnd(line.Text) != line.Text {
		s.trailingSpaceLine = line.Number
	}
}

// list names the hidden marks, and then the slips.
func (s *forgivenSlips) list(marks []hiddenMark) (found []words.Message) {
	for _, mark := range marks {
		found = append(found, mark.text)
	}
	if s.carriageReturnLine > 0 {
		found = append(found, words.Say("line ends with a carriage return (CR), first on line {line}", s.carriageReturnLine))
	}
	if s.trailingSpaceLine > 0 {
		found = append(found, words.Say("trailing spaces, first on line {line}", s.trailingSpaceLine))
	}
	if s.noLastNewline {
		found = append(found, words.Say("no newline at the end"))
	}
	if s.emptyEnd {
		found = append(found, words.Say("empty lines at the end"))
	}
	return found
}

// LikelyShare is the [AnswerShare] over which a text is likely an output. An output also has case
// numbers and prompts, and a mistyped input may have a line that looks like an answer's.
const LikelyShare = 1.0 / 3

// AnswerShare returns how many of a text's lines look like part of an answer, from 0 to 1.
func AnswerShare[P comparable](checker solvers.Checker[P], output Output) float64 {
	filled, answering := 0, 0
	for line := range output.lines() {
		line.Text = trimEnd(line.Text)
		if !line.IsEmpty() {
			filled++
		}
		if checker.IsAnswerLine(line) {
			answering++
		}
	}
	return float64(answering) / float64(max(filled, 1))
}
