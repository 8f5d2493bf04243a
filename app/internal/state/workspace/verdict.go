package workspace

import (
	"puzzlebench/app/internal/core/crash"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/check"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Verdict says how the selected case came out, or an output checked against it.
func (w *Workspace[P]) Verdict() ui.Card {
	if w.ShowsRun() {
		return w.runVerdict()
	}
	if report, shown := w.ShownReport(); shown {
		return check.Verdict(report)
	}
	result := w.findings.result()
	switch {
	case crash.Is(result.Err):
		return ui.Card{Tone: ui.Bad, Title: words.Say("Could not be solved"), Detail: words.Of(result.Err)}
	case result.Err != nil:
		return ui.Card{Title: words.Say("Incomplete"), Detail: words.Of(result.Err)}
	case result.Solution == nil:
		return w.unsolvedVerdict()
	case w.IsPlaying():
		return w.playingVerdict(result.Solution)
	}
	description := result.Solution.Describe()
	card := ui.Card{Tone: toneOf(result.Solution), Title: description.Title, Detail: description.Detail}
	if remark := w.findings.remark(); !remark.IsZero() {
		card.Detail = remark
	} else if w.IsCovered() && result.Found() > 0 {
		card.Detail = words.Say("The answer is hidden.")
	} else if summary := w.Setting.Summary(); w.mode == Paint && result.Found() > 1 && !summary.IsZero() {
		card.Detail = summary
	}
	return card
}

func toneOf(solution solvers.Solution) ui.Tone {
	switch solution.Outcome().Verdict {
	case solvers.None:
		return ui.Bad
	case solvers.Several:
		return ui.Doubtful
	}
	return ui.Good
}

func (w *Workspace[P]) unsolvedVerdict() ui.Card {
	switch {
	case w.Doc.IsStopped():
		return ui.Card{Title: words.Say("Stopped"), Detail: words.Say("The next edit starts solving again.")}
	case w.IsSlow():
		return ui.Card{Title: words.Say("Solving…"), Detail: words.Say("You can go on editing.")}
	}
	return ui.Card{}
}

// playingVerdict gives nothing of the answer away.
func (w *Workspace[P]) playingVerdict(solution solvers.Solution) ui.Card {
	if w.IsFinished() {
		return ui.Card{Tone: ui.Good, Title: w.success(w.Doc.Selected()), Detail: words.Say("Your board keeps every rule.")}
	}
	card := ui.Card{Title: solution.Describe().Title, Detail: words.Say("The answer is covered while you play.")}
	if difficulty := w.findings.remark(); toneOf(solution) == ui.Good && !difficulty.IsZero() {
		card.Detail = difficulty
	}
	return card
}

// IsFinished reports whether the player's marks solve the selected case.
func (w *Workspace[P]) IsFinished() bool { return w.game.standings.IsFinished(w.Doc.Selected()) }

// IsSlow reports whether work on the cases has gone on for long enough to offer a Stop button, or has been stopped.
func (w *Workspace[P]) IsSlow() bool {
	return w.findings.now().slow && (w.isWorking() || w.Doc.IsStopped())
}

func (w *Workspace[P]) isWorking() bool {
	return !w.findings.result().Done() || w.findings.isAnalysing() || w.game.standings.IsGrading() || w.Setting.IsSurveying()
}

// SolvingAction stops the solving, or resumes it.
func (w *Workspace[P]) SolvingAction() ui.Action {
	if w.Doc.IsStopped() {
		return ui.Action{Label: words.Say("Go on solving"), Icon: ui.IconPlay, IconOnly: true, Run: w.Doc.Resume}
	}
	return ui.Action{Label: words.Say("Stop solving"), Icon: ui.IconStop, IconOnly: true, Disabled: w.Doc.Unsolved() == 0 && !w.isWorking(), Run: w.Doc.Stop}
}

// ShownSolution returns the index of the solution on the board.
func (w *Workspace[P]) ShownSolution() int { return w.findings.now().index }

// SolutionCounter says which solution is shown. It is empty unless there are several to step through.
func (w *Workspace[P]) SolutionCounter() words.Message {
	result := w.findings.result()
	_, checking := w.ShownReport()
	switch {
	case result.Found() <= 1 || w.IsCovered() || checking || w.ShowsRun():
		return words.Message{}
	case result.Solution.Outcome().Counted:
		return words.Say("Solution {index} of {count}", w.ShownSolution()+1, result.Found())
	}
	return words.Say("Solution {index} of at least {count}", w.ShownSolution()+1, result.Found())
}

// PreviousSolutionAction shows the solution before this one.
func (w *Workspace[P]) PreviousSolutionAction() ui.Action {
	return w.solutionAction(words.Say("Previous solution"), ui.IconPrevious, document.Up)
}

// NextSolutionAction shows the solution after this one.
func (w *Workspace[P]) NextSolutionAction() ui.Action {
	return w.solutionAction(words.Say("Next solution"), ui.IconNext, document.Down)
}

func (w *Workspace[P]) solutionAction(label words.Message, icon ui.Icon, direction document.Direction) ui.Action {
	step := func() {
		w.findings.step(direction)
		w.reclaimBoard()
		w.changed()
	}
	return ui.Action{Label: label, Icon: icon, IconOnly: true, Disabled: w.SolutionCounter().IsZero(), Run: step}
}

// Prompt returns the card under the verdict that waits for an answer, if there is one.
func (w *Workspace[P]) Prompt() ui.Prompt {
	if w.HasVisitor() {
		return ui.Prompt{}
	}
	if w.Hint.IsShowing() {
		return w.Hint.Prompt(w.AdvanceHint)
	}
	return w.pastePrompt()
}

// AdvanceHint shows the hint's next stage, or makes its move.
func (w *Workspace[P]) AdvanceHint() {
	w.Hint.Advance()
	if !w.Hint.IsShowing() {
		w.OnFocusBoard()
	}
}
