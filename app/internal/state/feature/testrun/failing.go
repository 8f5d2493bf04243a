package testrun

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A board is what a run has put on the board. It outlasts a new start, until the program is seen to be mended.
type board[P comparable] struct {
	onBoard  *Failure[P] // in place of the selected case; or nil
	shownAt  place       // where the document stood when it was put there
	forSteps bool        // the user came to Steps from it
}

// A place changes when the user edits the document or selects another case.
type place struct {
	edits    int
	selected document.CaseID
}

// FailingCase returns the case that broke the program, if that is to be on the
// board in place of the selected one. It is no part of the document.
func (r *Run[P]) FailingCase() (failure *Failure[P], shown bool) {
	isExplained := r.forSteps && r.tab.Pane() == feature.StepsPane && !r.tab.IsPlaying()
	return r.onBoard, r.onBoard != nil && (r.IsShown() || isExplained)
}

func (r *Run[P]) showFailingCase() {
	if r.onBoard != nil && r.onBoard.Shown == r.failure.Shown {
		r.failure.ID = r.onBoard.ID // so that the board and Steps keep their places
	} else {
		r.failure.ID = r.tab.Doc.NewID()
	}
	r.onBoard = r.failure
	r.shownAt = r.place()
	r.selected = len(r.results)
}

// hideFailingCase also puts away its texts, which would seem to be about the case on the board.
func (r *Run[P]) hideFailingCase() {
	r.onBoard = nil
	r.selected = noRow
}

// Follow gives the board back when the document changes, so that no change goes unseen.
func (r *Run[P]) Follow() {
	if r.onBoard != nil && r.shownAt != r.place() {
		r.hideFailingCase()
	}
	_, r.forSteps = r.FailingCase()
	r.followSelection()
}

func (r *Run[P]) place() place {
	return place{edits: r.tab.Doc.Edits(), selected: r.tab.Doc.Version().ID}
}

// FailingPrompt stands beside the failing case. It says where that is from, and what can be done with it.
func (r *Run[P]) FailingPrompt() ui.Prompt {
	failure, shown := r.FailingCase()
	if !shown {
		return ui.Prompt{}
	}
	copyInput := func() {
		r.tab.User.Copy(string(failure.fault.Input), words.Say("Copied the input that broke the program."))
	}
	keepLabel := words.Say("Add to my file")
	if r.tab.Traits().Single {
		keepLabel = words.Say("Replace my case")
	}
	keep := func() {
		r.tab.Doc.Take(failure.fault.Cases)
		r.tab.ShowPane(feature.AnswerPane)
		r.tab.FocusBoard()
	}
	leave := func() {
		r.hideFailingCase()
		r.startedAt = place{} // nor may a run under way bring it back
		r.tab.Changed()
		r.tab.FocusBoard()
	}
	origin := ui.Card{Tone: ui.Helpful, Title: words.Say("Failing case"), Detail: failure.origin}
	return ui.Prompt{Card: origin, Actions: []ui.Action{
		{Label: words.Say("Copy input"), Run: copyInput},
		{Label: keepLabel, Run: keep},
		{Label: words.Say("Back to my file"), Run: leave},
	}}
}

// CopyRightAnswer copies a right output for the failing input.
func (r *Run[P]) CopyRightAnswer() {
	r.tab.User.Copy(string(r.onBoard.fault.Answer), words.Say("Copied a right answer to the input that broke the program, not to your file."))
}
