package testrun

import (
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// FailingCase returns the case that broke the program, if that is to be on the
// board in place of the selected one. It is no part of the document.
func (r *Run[P]) FailingCase() (failure *Failure[P], shown bool) {
	return r.failure, r.onBoard && r.IsShown()
}

func (r *Run[P]) showFailingCase() {
	r.onBoard = true
	r.page = r.failure.firstPage
	r.shownAt = r.place()
	r.failure.ID = r.tab.Doc.NewID()
	r.tab.Changed()
}

// hideFailingCase also puts away its texts, which would seem to be about the case on the board.
func (r *Run[P]) hideFailingCase() {
	r.onBoard = false
	r.page = TestsPage
}

// Follow gives the board back when the document changes, so that no change goes unseen.
func (r *Run[P]) Follow() {
	if r.onBoard && r.shownAt != r.place() {
		r.hideFailingCase()
	}
}

func (r *Run[P]) place() place {
	return place{edits: r.tab.Doc.Edits(), selected: r.tab.Doc.Version().ID}
}

// ShowFailingAction puts the failing case on the board.
func (r *Run[P]) ShowFailingAction() ui.Action {
	return ui.Action{Label: words.Say("Show the failing case"), Disabled: r.failure == nil || r.onBoard, Run: r.showFailingCase}
}

// FailingPrompt stands beside the failing case. It says where that is from, and what can be done with it.
func (r *Run[P]) FailingPrompt() ui.Prompt {
	failure, shown := r.FailingCase()
	if !shown {
		return ui.Prompt{}
	}
	copyInput := func() { r.tab.User.Copy(failure.Input, words.Say("Copied the input that broke the program.")) }
	keepLabel := words.Say("Add to my file")
	if r.tab.Traits().Single {
		keepLabel = words.Say("Replace my case")
	}
	keep := func() {
		r.tab.Doc.Take(failure.Cases)
		r.tab.ShowPane(feature.AnswerPane)
		r.tab.FocusBoard()
	}
	leave := func() {
		r.hideFailingCase()
		r.tab.Changed()
		r.tab.FocusBoard()
	}
	return ui.Prompt{Card: failure.Origin, Actions: []ui.Action{
		{Label: words.Say("Copy input"), Run: copyInput},
		{Label: keepLabel, Run: keep},
		{Label: words.Say("Back to my file"), Run: leave},
	}}
}

// CopyRightAnswer copies a right output for the failing input.
func (r *Run[P]) CopyRightAnswer() {
	r.tab.User.Copy(r.failure.Answer, words.Say("Copied a right answer to the input that broke the program, not to your file."))
}
