package batch

import (
	"cmp"
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Report is how an output fares on each case.
type Report struct {
	Cases  []CaseReport
	Extra  solvers.Finding // the faults that belong to no case
	Lines  []solvers.Line  // those of the output that were judged
	Layout solvers.Layout  // in which they were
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
		worst = max(worst, c.Grade)
		if c.Grade == solvers.Right {
			right++
		}
	}
	return worst, right
}

// AnyLayout lets an output choose among its kind's layouts.
const AnyLayout solvers.Layout = ""

// Check judges an output in a layout. For [AnyLayout] it takes the one that the output is closest to.
func Check[P comparable](ctx context.Context, checker solvers.Checker[P], cases []solvers.Case[P], output Output, layout solvers.Layout) (Report, error) {
	judged := output.excerpt(mostLines(checker, cases))
	parts := split(checker, judged, len(cases))
	layout = cmp.Or(layout, parts.layout)
	check := func(ctx context.Context, number int, c solvers.Case[P]) (CaseReport, error) {
		if number > len(parts.answers) || len(parts.answers[number-1]) == 0 {
			return CaseReport{Finding: solvers.MissingAnswer()}, nil
		}
		answer := parts.answers[number-1]
		finding, err := checker.Check(ctx, number, c.Puzzle, answer, layout)
		finding.At.Column += parts.promptWidth(finding.At.Line)
		return CaseReport{finding, judged.linesOf(answer)}, err
	}
	report := Report{Lines: judged.lines, Layout: layout}
	for checked, err := range mapCases(ctx, cases, check) {
		if err != nil {
			return Report{}, err
		}
		report.Cases = append(report.Cases, checked)
	}
	report.Extra = joinFindings(parts.extraCases(len(cases)), parts.strayText(), judged.cut)
	return report, nil
}

// joinFindings tells all the findings, with the grade and place of the worst.
func joinFindings(findings ...solvers.Finding) (joined solvers.Finding) {
	for _, finding := range findings {
		if finding.Grade > joined.Grade {
			joined.Grade = finding.Grade
			joined.At = finding.At
		}
		joined.Text = words.Join(joined.Text, finding.Text)
	}
	return joined
}
