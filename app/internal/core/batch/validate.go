package batch

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Fault is one way in which an input file breaks its statement.
type Fault struct {
	Text words.Message

	line      int
	namesLine bool // in its text
	ofCase    bool // rather than of the way it is written
}

func faultAt(fault *solvers.LineError) Fault {
	return Fault{Text: fault.Message(), line: fault.Line, namesLine: true}
}

// Faults are all those of a file.
type Faults []Fault

// Messages tells each fault.
func (f Faults) Messages() (messages []words.Message) {
	for _, fault := range f {
		messages = append(messages, fault.Text)
	}
	return messages
}

// First tells the earliest fault, with its line. The faults of the writing come
// before those of the cases, whose lines are known only in a well-written file.
func (f Faults) First() words.Message {
	candidates := slices.DeleteFunc(slices.Clone(f), func(fault Fault) bool { return fault.ofCase })
	if len(candidates) == 0 {
		candidates = f
	}
	first := slices.MinFunc(candidates, func(a, b Fault) int { return cmp.Compare(a.line, b.line) })
	if first.namesLine {
		return first.Text
	}
	return words.Say("line {line}: {cause}", first.line, first.Text)
}

// AnySubtask holds an input to the statement alone.
const AnySubtask = ""

// Validate lists every way in which an input file breaks its statement, or lies
// outside a subtask, which is one of [SubtaskNames] or [AnySubtask].
func Validate[P comparable](ctx context.Context, kind solvers.Kind[P], file []byte, subtask string) (broken Faults, err error) {
	text, hidden := decode(file)
	for _, what := range hidden.marks {
		broken = append(broken, Fault{Text: words.Say("the file has {what}", what.text), line: what.line})
	}
	if hidden.nuls > 0 { // it is no text, so any further fault would mislead
		return append(broken, Fault{Text: words.Say("the file has {what}", hidden.nulFault()), line: hidden.nulLine}), nil
	}
	lines := solvers.NewLines(strings.NewReader(text))
	cases, unreadable, err := readUntilFault(kind, lines)
	if err != nil {
		return nil, err
	}
	for _, warning := range lines.Warnings {
		broken = append(broken, faultAt(warning))
	}
	switch {
	case lines.Foreign != "":
		broken = append(broken, Fault{Text: words.Say("the file is in the {format} format, not the judge's", lines.Foreign), line: 1})
	case len(unreadable) == 0:
		broken = append(broken, validateLayout(text, string(solvers.InputFile(kind, cases)), lines.Warnings)...)
	}
	faults, err := validateCases(ctx, kind, cases, subtask)
	if err != nil {
		return nil, err
	}
	return slices.Concat(broken, faults, unreadable), nil
}

// readUntilFault returns the cases that can be read, and the fault of the line that cannot.
func readUntilFault[P comparable](kind solvers.Kind[P], lines *solvers.Lines) (cases []solvers.Case[P], unreadable Faults, err error) {
	for c, err := range kind.Read(lines) {
		fault, atLine := errors.AsType[*solvers.LineError](err)
		switch {
		case atLine:
			unreadable = Faults{faultAt(fault)}
		case err != nil:
			return nil, nil, err
		default:
			cases = append(cases, c)
		}
	}
	return cases, unreadable, nil
}

// validateCases lists the limits and promises that each case breaks.
func validateCases[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P], subtask string) (broken Faults, err error) {
	validate := func(ctx context.Context, _ int, c solvers.Case[P]) (messages []words.Message, err error) {
		if validator, ok := kind.(solvers.Validator[P]); ok {
			messages, err = validator.Validate(ctx, c.Puzzle)
		}
		return append(messages, subtaskFaults(kind, c.Puzzle, subtask)...), err
	}
	var text []byte
	number, line := 1, 1
	for messages, err := range mapCases(ctx, cases, validate) {
		if err != nil {
			return nil, err
		}
		for _, message := range messages {
			broken = append(broken, Fault{Text: words.Say("case {number}: {fault}", number, message), line: line, ofCase: true})
		}
		text = kind.AppendInput(text[:0], cases[number-1].Puzzle)
		line += countLineEnds(string(text))
		number++
	}
	return broken, nil
}

// SubtaskNames lists a kind's subtasks, the easiest first. Most kinds have none.
func SubtaskNames[P comparable](kind solvers.Kind[P]) (names []string) {
	if subtasker, ok := kind.(solvers.Subtasker[P]); ok {
		for _, subtask := range subtasker.Subtasks() {
			names = append(names, subtask.Name)
		}
	}
	return names
}

func subtaskFaults[P comparable](kind solvers.Kind[P], puzzle P, subtask string) []words.Message {
	subtasker, ok := kind.(solvers.Subtasker[P])
	if !ok || subtask == AnySubtask {
		return nil
	}
	names := SubtaskNames(kind)
	easiest := subtasker.SubtaskOf(puzzle)
	if easiest <= slices.Index(names, subtask) {
		return nil
	}
	return []words.Message{words.Say("it is outside the subtask {subtask}; the easiest that takes it is {easiest}", subtask, names[easiest])}
}
