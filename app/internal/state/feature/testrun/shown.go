package testrun

import (
	"context"
	"errors"

	"puzzlebench/app/internal/core/source"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

const noRow = -1

// HasList reports whether the run is shown, and has or will have tests to list.
func (r *Run[P]) HasList() bool { return r.IsShown() && (r.problem == nil || r.Len() > 0) }

// Len returns how many rows the list has: one for each test with a verdict, and a last for the failing case.
func (r *Run[P]) Len() int {
	if r.failure != nil {
		return len(r.results) + 1
	}
	return len(r.results)
}

// Row returns a test's name, with its verdict, time and memory.
func (r *Run[P]) Row(i int) ui.Card {
	if i == len(r.results) {
		return rowOf(words.Say("Failing case"), r.failure.fault.Attempt)
	}
	return rowOf(titleOf(r.results[i].Test), r.results[i].Attempt)
}

func rowOf[P comparable](title words.Message, attempt tester.Attempt[P]) ui.Card {
	tone, verdict := ui.Good, attempt.Verdict.Message()
	switch {
	case attempt.Verdict != tester.Passed:
		tone = ui.Bad
	case len(attempt.Remarks) > 0:
		tone, verdict = ui.Doubtful, words.Say("Remark")
	}
	timed := words.Say("{verdict}, {milliseconds} ms", verdict, attempt.Run.Time.Milliseconds())
	return ui.Card{Tone: tone, Title: title, Detail: ui.SideBySide(timed, attempt.Run.Memory.Message())}
}

// Selected returns the index of the row that is open, which is negative if none is.
func (r *Run[P]) Selected() int { return r.selected }

// Select opens a row.
func (r *Run[P]) Select(i int) {
	switch {
	case i == r.selected || i >= r.Len():
		return
	case i == len(r.results):
		r.showFailingCase()
	default:
		r.onBoard = nil
		r.selected = i
	}
	r.tab.Changed()
}

// selectedTest returns nil unless a test is open. The failing case is none.
func (r *Run[P]) selectedTest() *tester.Result[P] {
	if r.selected == noRow || r.selected >= len(r.results) {
		return nil
	}
	return r.results[r.selected]
}

func (r *Run[P]) isFailureSelected() bool { return r.failure != nil && r.selected == len(r.results) }

// followSelection works out the texts of the open test.
func (r *Run[P]) followSelection() {
	if test := r.selectedTest(); test != nil && !r.opened.IsFor(test) {
		kind := r.tab.Kind
		r.opened.Start(test, func(ctx context.Context) (Texts, error) { return openTest(ctx, kind, test.Attempt) })
	}
}

// Texts returns those of the open row, or a compiler's errors.
func (r *Run[P]) Texts() Texts {
	if r.isFailureSelected() {
		return r.failure.texts
	}
	if test := r.selectedTest(); test != nil {
		return r.opened.For(test).Value
	}
	if refusal, ok := errors.AsType[*source.CompileError](r.problem); ok {
		return Texts{Errors: readable([]byte(refusal.Output))}
	}
	return Texts{}
}

// Caption says more of the open row, or how to open one.
func (r *Run[P]) Caption() words.Message {
	if r.isFailureSelected() {
		return words.Join(words.Join(r.failure.fault.Notes...), r.failure.texts.about, r.tally())
	}
	if test := r.selectedTest(); test != nil {
		opened, row := r.opened.For(test), r.Row(r.selected)
		heading := words.Say("{test}: {verdict}.", row.Title, row.Detail)
		fault := test.Text
		if test.Verdict == tester.Passed {
			fault = words.Message{} // a forgiven time-out is among the remarks
		}
		return words.Join(heading, fault, test.Test.Purpose, opened.Value.about, words.Of(opened.Err))
	}
	if r.Len() > 0 {
		return words.Say("Choose a test in the list to see its input and output.")
	}
	return words.Message{}
}

// Remarks returns those on the open test, or else on the whole run.
func (r *Run[P]) Remarks() (remarks []words.Message) {
	test := r.selectedTest()
	if test == nil {
		return r.outcome.Remarks
	}
	for _, remark := range test.Remarks {
		remarks = append(remarks, remark.Text)
	}
	return remarks
}
