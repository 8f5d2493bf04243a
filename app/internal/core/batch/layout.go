package batch

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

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
	text := trimEnd(line.Text)
	if text != line.Text {
		f.trailingSpaces.add(line, words.Say("trailing spaces"))
	}
	if !isClean[text] {
		f.inexact.add(line, words.Say("{text} is not written exactly as the statement has it", solvers.Quote(text)))
	}
}

func (f *layoutFaults) list() (broken Faults) {
	for _, t := range []tally{f.noNewline, f.carriageReturn, f.emptyLine, f.trailingSpaces, f.inexact} {
		if t.lines == 0 {
			continue
		}
		fault := faultAt(t.first)
		if t.lines > 1 {
			fault.Text = words.Count(t.lines-1, "{fault} (and {n} more line)", "{fault} (and {n} more lines)", fault.Text)
		}
		broken = append(broken, fault)
	}
	return broken
}

// validateLayout compares a file with the clean form of its cases. It asks only
// that each line be one of the clean lines, since their order may be free.
func validateLayout(file string, clean string, skipped []*solvers.LineError) (broken Faults) {
	if i := strings.IndexFunc(file, func(r rune) bool { return r >= utf8.RuneSelf }); i >= 0 {
		char, _ := utf8.DecodeRuneInString(file[i:])
		broken = append(broken, faultAt(&solvers.LineError{Line: lineAt(file, i),
			Cause: words.Say("the character {code} is not plain ASCII", fmt.Sprintf("%U", char))}))
	}
	cleanLines := strings.Split(strings.TrimSuffix(clean, "\n"), "\n")
	isClean := map[string]bool{}
	for _, text := range cleanLines {
		isClean[text] = true
	}
	var faults layoutFaults
	filled := 0
	lines := solvers.NewLines(strings.NewReader(file))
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
	broken = append(broken, faults.list()...)
	if filled < len(cleanLines) {
		missing := words.Say("the end mark {mark} is missing", solvers.Quote(cleanLines[len(cleanLines)-1]))
		broken = append(broken, Fault{Text: missing, line: lineAt(file, len(file))})
	}
	return broken
}
