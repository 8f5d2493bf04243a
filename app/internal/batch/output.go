package batch

import (
	"bytes"
	"io"
	"strings"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An Output is another program's output, as it was written.
type Output struct {
	Lines []solvers.Line
	// Forgiven mentions what is no fault here, though a strict judge may mind.
	Forgiven []words.Message

	trimmed []solvers.Line
	nul     solvers.Finding // about NUL bytes, which the lines are without
}

// mostOutputLines bounds the memory that a program stuck in a loop can cost.
// No right output within the limit of size has as many.
const mostOutputLines = 8_000_000

// ReadOutput reads an output whole.
func ReadOutput(r io.Reader) (o Output, err error) {
	file, err := files.ReadAll(r)
	if err != nil {
		return o, err
	}
	file, hidden, err := stripHidden(file)
	if err != nil {
		return o, err
	}
	if fault := hidden.nulFault(); !fault.IsZero() {
		o.nul = solvers.Finding{Grade: solvers.BadLayout, At: solvers.Span{Line: hidden.nulLine, Width: 1},
			Text: words.Say("The output has {what}.", fault)}
	}
	count := countLineEnds(file)
	if count > mostOutputLines {
		return o, &solvers.LineError{Line: mostOutputLines + 1, Cause: words.Say("the output goes on for too many lines")}
	}
	o.Lines = make([]solvers.Line, 0, count+1)
	o.trimmed = make([]solvers.Line, 0, count+1)
	lines := solvers.NewLines(bytes.NewReader(file))
	var carriageReturn, trailingSpace int
	unended := false
	for line, ok := lines.NextRaw(); ok; line, ok = lines.NextRaw() {
		o.Lines = append(o.Lines, line)
		trimmed := solvers.Line{Number: line.Number, Text: strings.TrimRight(line.Text, " \t")}
		o.trimmed = append(o.trimmed, trimmed)
		unended = lines.Ending() == ""
		if carriageReturn == 0 && strings.Contains(lines.Ending(), "\r") {
			carriageReturn = line.Number
		}
		if trailingSpace == 0 && trimmed != line {
			trailingSpace = line.Number
		}
	}
	o.trimmed = withoutEmptyEnd(o.trimmed)
	mention := func(found bool, what words.Message) {
		if found {
			o.Forgiven = append(o.Forgiven, words.Say("Forgiven here, though a strict judge may not: {what}.", what))
		}
	}
	for _, mark := range hidden.marks {
		mention(true, mark.text)
	}
	mention(carriageReturn > 0, words.Say("line ends with a carriage return (CR), first on line {line}", carriageReturn))
	mention(trailingSpace > 0, words.Say("trailing spaces, first on line {line}", trailingSpace))
	mention(unended, words.Say("no newline at the end"))
	mention(len(o.trimmed) > 0 && len(o.trimmed) < len(o.Lines), words.Say("empty lines at the end"))
	return o, lines.Err()
}

// LooksLikeOutput tells a program's output, right or wrong, from an input file
// with a typing error.
func LooksLikeOutput[P comparable](checker solvers.Checker[P], output Output) bool {
	reader, ok := checker.(solvers.OutputReader)
	if !ok {
		return true
	}
	filled, answering := 0, 0
	for _, line := range output.trimmed {
		if !line.IsEmpty() {
			filled++
		}
		if reader.IsAnswerLine(line) {
			answering++
		}
	}
	// An output also has case numbers and prompts, and a mistyped input may have a
	// line that looks like an answer's. So over a third of the lines must look so.
	const oneLineIn = 3
	return oneLineIn*answering > filled
}
