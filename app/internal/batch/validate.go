package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Validate lists every way in which an input file breaks its statement.
func Validate[P comparable](ctx context.Context, kind solvers.Kind[P], file []byte) (broken []words.Message, err error) {
	file, hidden, err := stripHidden(file)
	if err != nil {
		return nil, err
	}
	for _, what := range hidden.all() {
		broken = append(broken, words.Say("the file has {what}", what))
	}
	lines := solvers.NewLines(bytes.NewReader(file))
	cases, unreadable, err := readUntilFault(kind, lines)
	if err != nil {
		return nil, err
	}
	for _, warning := range lines.Warnings {
		broken = append(broken, warning.Message())
	}
	switch {
	case lines.Foreign != "":
		broken = append(broken, words.Say("the file is in the {format} format, not the judge's", lines.Foreign))
	case unreadable.IsZero():
		broken = append(broken, validateLayout(file, string(solvers.InputFile(kind, cases)), lines.Warnings)...)
	}
	faults, err := validateCases(ctx, kind, cases)
	if err != nil {
		return nil, err
	}
	broken = append(broken, faults...)
	if !unreadable.IsZero() {
		broken = append(broken, unreadable)
	}
	return broken, nil
}

// readUntilFault returns the cases that can be read, and the fault of the line that cannot.
func readUntilFault[P comparable](kind solvers.Kind[P], lines *solvers.Lines) (cases []solvers.Case[P], fault words.Message, err error) {
	for c, err := range kind.Read(lines) {
		_, atLine := errors.AsType[*solvers.LineError](err)
		switch {
		case atLine:
			fault = words.Of(err)
		case err != nil:
			return nil, fault, err
		default:
			cases = append(cases, c)
		}
	}
	return cases, fault, nil
}

// validateCases lists the statement's limits and promises that each case breaks.
func validateCases[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P]) (broken []words.Message, err error) {
	validator, ok := kind.(solvers.Validator[P])
	if !ok {
		return nil, nil
	}
	validate := func(ctx context.Context, number int, c solvers.Case[P]) ([]words.Message, error) {
		messages, err := validator.Validate(ctx, c.Puzzle)
		for i, message := range messages {
			messages[i] = words.Say("case {number}: {fault}", number, message)
		}
		return messages, err
	}
	for messages, err := range Map(ctx, Each(cases), validate, nil) {
		if err != nil {
			return nil, err
		}
		broken = append(broken, messages...)
	}
	return broken, nil
}

// A tally is one fault of layout, with the first line that has it.
type tally struct {
	first *solvers.LineError
	lines int
}

func (t *tally) add(line solvers.Line, cause words.Message) {
	t.lines++
	if t.first == nil {
		t.first = line.Fault(cause)
	}
}

// layoutFaults has a tally for each way in which a line can be badly laid out.
type layoutFaults struct {
	noNewline, carriageReturn, emptyLine, trailingSpaces, inexact tally
}

func (f *layoutFaults) check(line solvers.Line, ending string, isClean map[string]bool) {
	if ending == "" {
		f.noNewline.add(line, words.Say("no newline at the end"))
	} else if ending != "\n" {
		f.carriageReturn.add(line, words.Say("a line end with a carriage return (CR), expected LF alone"))
	}
	if line.IsEmpty() {
		f.emptyLine.add(line, words.Say("an empty line"))
		return
	}
	text := strings.TrimRight(line.Text, " \t")
	if text != line.Text {
		f.trailingSpaces.add(line, words.Say("trailing spaces"))
	}
	if !isClean[text] {
		f.inexact.add(line, words.Say("{text} is not written exactly as the statement has it", solvers.Quote(text)))
	}
}

func (f *layoutFaults) messages() (broken []words.Message) {
	for _, t := range []tally{f.noNewline, f.carriageReturn, f.emptyLine, f.trailingSpaces, f.inexact} {
		if t.lines == 1 {
			broken = append(broken, t.first.Message())
		} else if t.lines > 1 {
			broken = append(broken, words.Count(t.lines-1, "{fault} (and {n} more line)", "{fault} (and {n} more lines)", t.first.Message()))
		}
	}
	return broken
}

// validateLayout compares a file with the clean form of its cases. It asks only
// that each line be one of the clean lines, since their order may be free.
func validateLayout(file []byte, clean string, skipped []*solvers.LineError) (broken []words.Message) {
	if i := bytes.IndexFunc(file, func(r rune) bool { return r >= utf8.RuneSelf }); i >= 0 {
		char, _ := utf8.DecodeRune(file[i:])
		broken = append(broken, words.Say("line {line}: {cause}", lineAt(file, i),
			words.Say("the character {code} is not plain ASCII", fmt.Sprintf("%U", char))))
	}
	cleanLines := strings.Split(strings.TrimSuffix(clean, "\n"), "\n")
	isClean := map[string]bool{}
	for _, text := range cleanLines {
		isClean[text] = true
	}
	var faults layoutFaults
	filled := 0
	lines := solvers.NewLines(bytes.NewReader(file))
	for line, ok := lines.NextRaw(); ok; line, ok = lines.NextRaw() {
		if slices.ContainsFunc(skipped, func(warning *solvers.LineError) bool { return warning.Line == line.Number }) {
			if filled > 0 {
				break // the rest was not read
			}
			continue
		}
		faults.check(line, lines.Ending(), isClean)
		if !line.IsEmpty() {
			filled++
		}
	}
	broken = append(broken, faults.messages()...)
	if filled < len(cleanLines) {
		broken = append(broken, words.Say("the end mark {mark} is missing", solvers.Quote(cleanLines[len(cleanLines)-1])))
	}
	return broken
}
