// Package report prints what the commands find: the answers of solve, as a judge
// wants them or as JSON, and the transcript of test.
package report

import (
	"bufio"
	"encoding/json"
	"iter"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/solvers"
)

// JSON is a format beside a kind's own layouts, with a line for each case.
const JSON solvers.Layout = "json"

// An Answer is a solved case.
type Answer struct {
	Number      int
	Solution    solvers.Solution
	Explanation solvers.Explanation // nil unless asked for
}

// PrintAnswers writes answers as they come, up to the first error.
func PrintAnswers(call invoke.Call, out *bufio.Writer, answers iter.Seq2[Answer, error], format solvers.Layout) error {
	for answer, err := range answers {
		if err != nil {
			return err
		}
		if err := answer.print(call, out, format); err != nil {
			return err
		}
	}
	return nil
}

func (a Answer) print(call invoke.Call, out *bufio.Writer, format solvers.Layout) error {
	if format == JSON {
		return json.NewEncoder(out).Encode(a.object())
	}
	if outcome := a.Solution.Outcome(); outcome.Remark {
		Remark(call, a.Number, outcome.Verdict)
	}
	_, err := out.Write(a.Solution.AppendAnswer(out.AvailableBuffer(), a.Number, format))
	return err
}

// Remark tells of a case that has not exactly one solution.
func Remark(call invoke.Call, number int, verdict solvers.Solvability) {
	switch verdict {
	case solvers.None:
		call.PrintErrf("puzzlebench: case %d: no solution\n", number)
	case solvers.Several:
		call.PrintErrf("puzzlebench: case %d: several solutions; one of them is printed\n", number)
	}
}
