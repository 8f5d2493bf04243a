package batch

import (
	"context"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An Output is another program's output, as it was written.
type Output struct {
	Lines []solvers.Line
	// Forgiven mentions what is no fault here, though a strict judge may mind.
	Forgiven []words.Message

	trimmed []solvers.Line
}

// ReadOutput reads an output whole.
func ReadOutput(lines *solvers.Lines) (Output, error) {
	var o Output
	var carriageReturn, trailingSpace int
	unended := false
	for line, ok := lines.NextRaw(); ok; line, ok = lines.NextRaw() {
		o.Lines = append(o.Lines, line)
		trimmed := solvers.Line{Number: line.Number, Text: strings.TrimRight(line.Text, " \t\x1a")}
		o.trimmed = append(o.trimmed, trimmed)
		if unended = lines.Ending() == ""; carriageReturn == 0 && strings.Contains(lines.Ending(), "\r") {
			carriageReturn = line.Number
		}
		if trailingSpace == 0 && trimmed != line {
			trailingSpace = line.Number
		}
	}
	for len(o.trimmed) > 0 && o.trimmed[len(o.trimmed)-1].Text == "" {
		o.trimmed = o.trimmed[:len(o.trimmed)-1]
	}
	mention := func(found bool, what words.Message) {
		if found {
			o.Forgiven = append(o.Forgiven, words.Say("Forgiven here, though a strict judge may not: {what}.", what))
		}
	}
	mention(carriageReturn > 0, words.Say("line ends with a carriage return (CR), first on line {line}", carriageReturn))
	mention(trailingSpace > 0, words.Say("trailing spaces, first on line {line}", trailingSpace))
	mention(unended, words.Say("no newline at the end"))
	mention(len(o.trimmed) > 0 && len(o.trimmed) < len(o.Lines), words.Say("empty lines at the end"))
	return o, lines.Err()
}

// A Report is how an output fares on each case.
type Report struct {
	Cases []CaseReport
	Extra solvers.Finding // about answers beyond the last case
}

// A CaseReport is one case's finding, and the lines of the output that it is about.
type CaseReport struct {
	solvers.Finding
	Lines []solvers.Line
}

// Grade returns the worst grade, and how many cases are right.
func (r Report) Grade() (worst solvers.Grade, right int) {
	worst = r.Extra.Grade
	for _, c := range r.Cases {
		if worst = max(worst, c.Grade); c.Grade == solvers.Right {
			right++
		}
	}
	return worst, right
}

// Check judges an output.
func Check[P comparable](ctx context.Context, checker solvers.Checker[P], cases []solvers.Case[P], output Output) (Report, error) {
	answers, layout := checker.Split(output.trimmed, len(cases))
	check := func(ctx context.Context, number int, c solvers.Case[P]) (CaseReport, error) {
		if number > len(answers) || len(answers[number-1]) == 0 {
			return CaseReport{Finding: solvers.Finding{Grade: solvers.Wrong, Text: words.Say("The answer to this case is missing.")}}, nil
		}
		answer := answers[number-1]
		finding, err := checker.Check(ctx, number, c.Puzzle, answer, layout)
		return CaseReport{finding, output.Lines[answer[0].Number-1:][:len(answer)]}, err
	}
	var report Report
	for checked, err := range Map(ctx, Each(cases), check, nil) {
		if err != nil {
			return Report{}, err
		}
		report.Cases = append(report.Cases, checked)
	}
	if extra := len(answers) - len(cases); extra > 0 {
		at := answers[len(cases)][0].Span()
		report.Extra = solvers.Finding{Grade: solvers.Wrong, At: at, Text: words.Count(extra,
			"The output has {n} extra case, from line {line}.", "The output has {n} extra cases, from line {line}.", at.Line)}
	}
	return report, nil
}
