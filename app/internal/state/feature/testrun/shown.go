package testrun

import (
	"slices"

	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Page is one of the things that the pane can show of a run.
type Page int

// The pages. All but the first are about the failure.
const (
	TestsPage Page = iota
	InputPage
	OutputPage
	ErrorsPage
	AnswerPage
	PageCount
)

// Title returns the page's name.
func (p Page) Title() words.Message {
	return map[Page]words.Message{
		TestsPage:  words.Say("All tests"),
		InputPage:  words.Say("The failing input"),
		OutputPage: words.Say("The program's output"),
		ErrorsPage: words.Say("Its error stream"),
		AnswerPage: words.Say("A right output"),
	}[p]
}

// Page returns the page in front.
func (r *Run[P]) Page() Page { return r.page }

// ShowPage brings a page to the front, if there is a failure for it to be about.
func (r *Run[P]) ShowPage(page Page) {
	if page != r.page && r.failure != nil {
		r.page = page
		r.tab.Changed()
	}
}

// Text returns what a page about the failure holds, and where in that text the fault is.
func (r *Run[P]) Text() (text string, fault solvers.Span) {
	switch r.page {
	case InputPage:
		return r.failure.Input, solvers.Span{}
	case OutputPage:
		return r.failure.output, r.failure.fault
	case ErrorsPage:
		return r.failure.errors, solvers.Span{}
	case AnswerPage:
		return r.failure.Answer, solvers.Span{}
	}
	return "", solvers.Span{}
}

// Caption says what the selected test tries, or what the text in front lacks.
func (r *Run[P]) Caption() words.Message {
	text, _ := r.Text()
	switch {
	case r.page == TestsPage && r.selected < len(r.results):
		return r.results[r.selected].Test.Purpose
	case r.page == OutputPage && r.failure.isCut:
		return words.Say("The start of what the program printed.")
	case r.page == OutputPage && text == "":
		return words.Say("The program printed nothing.")
	case r.page == ErrorsPage && text == "":
		return words.Say("The program wrote nothing to its error stream.")
	}
	return words.Message{}
}

// Len returns how many tests have a verdict.
func (r *Run[P]) Len() int { return len(r.results) }

// Row returns a test's name, with its verdict and time.
func (r *Run[P]) Row(i int) ui.Card {
	test := r.results[i]
	tone, verdict := nameOf(test.Verdict)
	return ui.Card{Tone: tone, Title: titleOf(test.Test), Detail: words.Say("{verdict}, {milliseconds} ms", verdict, test.Run.Time.Milliseconds())}
}

// Selected returns the index of the test that the caption is about.
func (r *Run[P]) Selected() int { return r.selected }

// Select has the caption say what a test tries.
func (r *Run[P]) Select(i int) {
	if i != r.selected {
		r.selected = i
		r.tab.Changed()
	}
}

// Share returns how much of the testing is done, from 0 to 1.
func (r *Run[P]) Share() float64 { return float64(len(r.results)) / float64(max(r.total, 1)) }

// command says what was run, and where.
func (r *Run[P]) command() words.Message {
	return words.Say("Program: {command}, in {folder}.", ui.Shorten(r.program.Command), ui.Shorten(r.program.Folder))
}

func (r *Run[P]) firstFailed() int {
	return slices.IndexFunc(r.results, func(test tester.Result[P]) bool { return test.Verdict != tester.Passed })
}

// Status says how far the run has come, or how it ended.
func (r *Run[P]) Status() ui.Card {
	passed := 0
	for _, test := range r.results {
		if test.Verdict == tester.Passed {
			passed++
		}
	}
	tally := words.Say("Tests passed: {passed} of {all}.", passed, r.total)
	tally = words.Join(tally, r.command())
	if r.program.OnOpenFile && r.tested != r.tab.Doc.Revision() {
		tally = words.Join(tally, words.Say("The open file has changed since."))
	}
	switch {
	case r.stopped:
		return ui.Card{Title: words.Say("Stopped"), Detail: tally}
	case r.failure != nil:
		return ui.Card{Tone: ui.Bad, Title: words.Say("The program has a fault"), Detail: tally}
	case !r.IsRunning():
		return ui.Card{Tone: ui.Good, Title: words.Say("All tests passed"), Detail: tally}
	case r.total == 0:
		return ui.Card{Title: words.Say("Making the tests…"), Detail: words.Say("You can go on editing.")}
	case r.shrinking:
		return ui.Card{Title: words.Say("Shrinking the fault…"), Detail: tally}
	}
	return ui.Card{Title: words.Say("Testing…"), Detail: tally}
}

func (r *Run[P]) stopAction() ui.Action {
	return ui.Action{Label: words.Say("Stop the program"), Keys: ui.Ctrl("."), Disabled: !r.IsRunning(), Run: r.stop}
}

// ForgetAction puts the run away.
func (r *Run[P]) ForgetAction() ui.Action {
	return ui.Action{Label: words.Say("Close the results"), Icon: ui.IconClear, IconOnly: true, Run: r.Forget}
}
