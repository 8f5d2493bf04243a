package solution

import (
	"puzzlebench/app/internal/core/crash"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Verdict says how the selected case came out.
func (s *Solution[P]) Verdict() ui.Verdict {
	verdict := ui.Verdict{
		Card:     s.card(),
		Counter:  s.counter(),
		Previous: s.stepAction(words.Say("Previous solution"), ui.IconPrevious, document.Up),
		Next:     s.stepAction(words.Say("Next solution"), ui.IconNext, document.Down),
	}
	if s.current().slow && (s.isWorking() || s.tab.Doc.Solving.IsStopped()) {
		verdict.Stop = s.StopAction()
	}
	return verdict
}

func (s *Solution[P]) card() ui.Card {
	result := s.tab.Result()
	switch {
	case crash.Is(result.Err):
		return ui.Card{Tone: ui.Bad, Title: words.Say("Could not be solved"), Detail: words.Of(result.Err)}
	case result.Err != nil:
		return ui.Card{Title: words.Say("Incomplete"), Detail: words.Of(result.Err)}
	case result.Solution == nil:
		return s.unsolvedCard()
	case s.tab.IsPlaying():
		return s.playingCard(result.Solution)
	case s.isBeingEntered() && result.Solution.Outcome().Empty:
		return ui.Card{Title: words.Say("No numbers yet"), Detail: words.Say("Click a cell, and then a number under the grid. Or just type.")}
	case s.isBeingEntered():
		return ui.Card{Title: words.Say("Keep going"), Detail: result.Solution.Describe().Progress}
	}

	description := result.Solution.Describe()
	card := ui.Card{Tone: toneOf(result.Solution), Title: description.Title, Detail: description.Detail}
	if remark := s.remark(); !remark.IsZero() {
		card.Detail = remark
	} else if s.tab.IsCovered() && result.Found() > 0 {
		card.Detail = words.Say("The answer is hidden.")
	}
	if s.tab.Doc.IsExample() && s.tab.Pane() == feature.AnswerPane {
		card.Title = ui.SideBySide(words.Say("Example"), card.Title)
		card.Detail = words.Say("Change it on the board, or press New to enter your own.")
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

func (s *Solution[P]) unsolvedCard() ui.Card {
	switch {
	case s.tab.Doc.Solving.IsStopped():
		return ui.Card{Title: words.Say("Stopped"), Detail: words.Say("The next edit starts solving again.")}
	case s.current().slow:
		return ui.Card{Title: words.Say("Solving…"), Detail: words.Say("You can go on editing.")}
	}
	return ui.Card{}
}

// playingCard gives nothing of the answer away.
func (s *Solution[P]) playingCard(solution solvers.Solution) ui.Card {
	card := ui.Card{Title: solution.Describe().Title, Detail: words.Say("The answer is covered while you play.")}
	if difficulty := s.remark(); toneOf(solution) == ui.Good && !difficulty.IsZero() {
		card.Detail = difficulty
	}
	return card
}

// Prompt offers a correction, or a look at one solution of a case that is being entered.
func (s *Solution[P]) Prompt() ui.Prompt {
	if s.isBeingEntered() && !s.tab.IsCovered() && !s.tab.Result().Solution.Outcome().Empty {
		return ui.Prompt{Actions: []ui.Action{{Label: words.Say("Show a solution"), Run: s.tab.Reveal}}}
	}
	return s.correction()
}
