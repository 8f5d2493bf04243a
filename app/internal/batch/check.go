package batch

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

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
