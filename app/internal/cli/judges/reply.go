package judges

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
)

// A reply is a whole output's grade, and the reason. As in testlib, and unlike
// in a report, what cannot be read as an answer at all is a fault of layout.
type reply struct {
	grade   solvers.Grade
	message string
}

// replyTo tells the first of the worst faults in a report.
func (r referee[P]) replyTo(cases []solvers.Case[P], report batch.Report) (reply, error) {
	var worst reply
	for i, c := range report.Cases {
		grade, err := r.gradeOf(i+1, cases[i].Puzzle, c)
		if err != nil {
			return reply{}, err
		}
		if grade > worst.grade {
			worst = reply{grade, fmt.Sprintf("%s: %v", PlaceOf(i+1, c.Finding), c.Text)}
		}
		if worst.grade == solvers.Wrong {
			break
		}
	}
	if worst.grade == solvers.Right && report.Extra.Grade != solvers.Right {
		worst = reply{solvers.BadLayout, report.Extra.Text.String()}
	}
	_, right := report.Grade()
	count := fmt.Sprintf("%d of %d right", right, len(report.Cases))
	if worst.grade == solvers.Right {
		return reply{solvers.Right, count}, nil
	}
	return reply{worst.grade, fmt.Sprintf("%s (%s)", worst.message, count)}, nil
}

// PlaceOf names the case with a number, and the line of its finding if that has one.
func PlaceOf(number int, finding solvers.Finding) string {
	if finding.At.Line == 0 {
		return fmt.Sprintf("case %d", number)
	}
	return fmt.Sprintf("case %d, line %d", number, finding.At.Line)
}

// gradeOf tells an answer that is wrong from one that is missing, unreadable, cut short or overlong.
func (r referee[P]) gradeOf(number int, puzzle P, c batch.CaseReport) (solvers.Grade, error) {
	switch {
	case c.Grade != solvers.Wrong || slices.ContainsFunc(c.Lines, solvers.SaysNoSolution):
		return c.Grade, nil
	case len(c.Lines) == 0 || r.isUnreadable(c):
		return solvers.BadLayout, nil
	}
	solution, err := r.kind.Solve(context.Background(), puzzle)
	if err != nil {
		return c.Grade, err
	}
	if endsWrongly(c.Lines, string(solution.AppendAnswer(nil, number, solvers.Judge))) {
		return solvers.BadLayout, nil
	}
	return solvers.Wrong, nil
}

// isUnreadable reports whether a case's fault is on a line that looks like no part of an answer.
func (r referee[P]) isUnreadable(c batch.CaseReport) bool {
	faulty := slices.IndexFunc(c.Lines, func(line solvers.Line) bool { return line.Number == c.At.Line })
	return faulty >= 0 && !r.kind.IsAnswerLine(c.Lines[faulty])
}

// endsWrongly reports whether an answer stops before a right one would, or goes on after a right one.
func endsWrongly(answer []solvers.Line, right string) bool {
	given := slices.DeleteFunc(slices.Clone(answer), solvers.Line.IsEmpty)
	wanted := strings.FieldsFunc(right, func(r rune) bool { return r == '\n' })
	switch {
	case len(given) < len(wanted):
		return true
	case len(given) > len(wanted):
		return slices.EqualFunc(given[:len(wanted)], wanted, func(line solvers.Line, text string) bool { return line.Trimmed() == text })
	}
	last := len(wanted) - 1
	return len(given[last].Trimmed()) < len(wanted[last])
}
