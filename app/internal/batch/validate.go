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
	file, hidden, err := uncover(file)
	if err != nil {
		return nil, err
	}
	for _, what := range hidden.all() {
		broken = append(broken, words.Say("the file has {what}", what))
	}
	lines := solvers.NewLines(bytes.NewReader(file))
	var cases []solvers.Case[P]
	var unreadable words.Message
	for c, err := range kind.Read(lines) {
		if _, atLine := errors.AsType[*solvers.LineError](err); atLine {
			unreadable = words.Of(err)
		} else if err != nil {
			return nil, err
		} else {
			cases = append(cases, c)
		}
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
	if validator, ok := kind.(solvers.Validator[P]); ok {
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
	}
	if !unreadable.IsZero() {
		broken = append(broken, unreadable)
	}
	return broken, nil
}

// A tally is one fault of layout, with the first line that has it.
type tally struct {
	first *solvers.LineError
	lines int
}

// validateLayout holds a file against the clean form of its cases. It asks only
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
	var tallies [5]tally
	note := func(fault int, line solvers.Line, cause words.Message) {
		if tallies[fault].lines++; tallies[fault].first == nil {
			tallies[fault].first = line.Fault(cause)
		}
	}
	lines, filled := solvers.NewLines(bytes.NewReader(file)), 0
	for line, ok := lines.NextRaw(); ok; line, ok = lines.NextRaw() {
		if slices.ContainsFunc(skipped, func(warning *solvers.LineError) bool { return warning.Line == line.Number }) {
			if filled > 0 {
				break // the rest was not read
			}
			continue
		}
		if ending := lines.Ending(); ending == "" {
			note(0, line, words.Say("no newline at the end"))
		} else if ending != "\n" {
			note(1, line, words.Say("a line end with a carriage return (CR), expected LF alone"))
		}
		if line.IsEmpty() {
			note(2, line, words.Say("an empty line"))
			continue
		}
		text := strings.TrimRight(line.Text, " \t")
		if filled++; text != line.Text {
			note(3, line, words.Say("trailing spaces"))
		}
		if !isClean[text] {
			note(4, line, words.Say("{text} is not written exactly as the statement has it", solvers.Quote(text)))
		}
	}
	for _, t := range tallies {
		if t.lines == 1 {
			broken = append(broken, t.first.Message())
		} else if t.lines > 1 {
			broken = append(broken, words.Count(t.lines-1, "{fault} (and {n} more line)", "{fault} (and {n} more lines)", t.first.Message()))
		}
	}
	if filled < len(cleanLines) {
		broken = append(broken, words.Say("the end mark {mark} is missing", solvers.Quote(cleanLines[len(cleanLines)-1])))
	}
	return broken
}
