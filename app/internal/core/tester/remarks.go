package tester

import (
	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Remark is something about a right answer that a judge may mind.
type Remark struct {
	Text words.Message
	// Verdict is what it comes to under a strict plan.
	Verdict Verdict
	// topic is the same for remarks that differ only in their figures.
	topic string
}

// remarksOn returns those on a run that was right.
func (r *runner[P]) remarksOn(a Attempt[P], test Test[P]) (remarks []Remark) {
	traits := r.kind.Traits()
	if limit := traits.Contest.Time; limit > 0 && a.Run.Time > limit {
		remarks = append(remarks, slowRemark(test, words.Say("The program took {ms} ms, and the statement allows {limit} ms.", a.Run.Time.Milliseconds(), limit.Milliseconds())))
	}
	if limit := traits.Contest.Memory; limit > 0 && a.Run.Memory.Bytes > limit && !a.Run.Memory.AtMost {
		text := words.Say("The program used {memory}, and the statement allows {limit} MB.", a.Run.Memory.Message(), limit/mebibyte)
		remarks = append(remarks, Remark{text, OutOfMemory, "memory"})
	}
	if r.plan.Layout == batch.AnyLayout && a.Report.Layout != solvers.Judge {
		text := words.Say("The output has the layout `{layout}`, which only some judges take.", a.Report.Layout)
		remarks = append(remarks, Remark{text, BadLayout, "layout"})
	}
	if len(a.forgiven) > 0 {
		remarks = append(remarks, Remark{words.Join(a.forgiven...), BadLayout, "forgiven"})
	}
	return remarks
}

func slowRemark[P comparable](test Test[P], text words.Message) Remark {
	if test.TooHard.IsZero() {
		return Remark{text, TimedOut, "time"}
	}
	return Remark{words.Join(text, words.Say("This test is far harder than the contest's."), test.TooHard), TimedOut, "hard"}
}

// addRemarks gives an attempt its remarks. A time-out on a test that is too hard becomes one.
func (r *runner[P]) addRemarks(a *Attempt[P], test Test[P]) {
	switch {
	case a.Verdict == Passed:
		a.Remarks = r.remarksOn(*a, test)
	case a.Verdict == TimedOut && !test.TooHard.IsZero():
		a.Remarks = []Remark{slowRemark(test, a.Text)}
		a.Verdict = Passed
	}
	if r.plan.Strict && len(a.Remarks) > 0 {
		a.Verdict = a.Remarks[0].Verdict
		a.Text = a.Remarks[0].Text
		a.Remarks = nil
	}
}
