// Package steps is the state behind the Steps pane: the selected case's
// solution as a list of deductions, one of which is on the board.
package steps

import (
	"context"
	"math"
	"time"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Steps are worked out only while someone looks at them.
type Steps[P comparable] struct {
	tab       *feature.Tab[P]
	subject   func() document.Version[P]
	explainer solvers.Explainer[P] // nil if the kind has no steps

	explanation *job.Latest[document.Version[P], solvers.Explanation]
	index       int
	links       int // how many of its chain are shown
	outline     outline
	animation   *job.Job
	wantsFocus  bool
}

// New returns the feature for a tab. Subject gives the case on the board.
func New[P comparable](tab *feature.Tab[P], subject func() document.Version[P]) *Steps[P] {
	explainer, _ := tab.Kind.(solvers.Explainer[P])
	s := &Steps[P]{tab: tab, subject: subject, explainer: explainer, animation: job.New(tab.User.Post)}
	s.explanation = job.NewLatest[document.Version[P], solvers.Explanation](tab.User.Post, s.explained)
	return s
}

// IsOffered reports whether the kind has steps.
func (s *Steps[P]) IsOffered() bool { return s.explainer != nil }

// Cover returns what stands in place of the steps, or nothing if they may be seen.
func (s *Steps[P]) Cover() words.Message {
	if isOwnCase := s.subject() == s.tab.Doc.Version(); !isOwnCase {
		return words.Message{}
	}
	return s.tab.Cover()
}

func (s *Steps[P]) isShown() bool { return s.tab.IsWatching(feature.StepsPane) && s.Cover().IsZero() }

// explained takes in more steps, and leaves the user where they are.
func (s *Steps[P]) explained() {
	s.outline.extend(s.effortsFrom(len(s.outline.efforts)))
	s.tab.Changed()
	if s.wantsFocus {
		s.wantsFocus = false
		s.tab.FocusPane()
	}
}

// FocusWhenReady sends the keyboard to the pane once its first steps are shown, unless the user leaves them first.
func (s *Steps[P]) FocusWhenReady() {
	s.wantsFocus = s.explanation.IsFor(s.subject()) && !s.IsReady() && s.Len() == 0
}

// Follow works on the case on the board for as long as someone looks at its steps.
func (s *Steps[P]) Follow() {
	if !s.isShown() || s.tab.Doc.Solving.IsStopped() {
		s.leave()
		return
	}
	version := s.subject()
	if s.explanation.IsFor(version) {
		return
	}
	s.animation.Cancel()
	s.index = 0
	s.links = 1
	s.outline = outline{}
	explain := func(ctx context.Context, report func(solvers.Explanation)) (solvers.Explanation, error) {
		return s.explainer.Explain(ctx, version.Puzzle, report)
	}
	s.explanation.StartReporting(version, explain, s.explained)
}

func (s *Steps[P]) leave() {
	s.wantsFocus = false
	s.explanation.Abandon()
	s.animation.Cancel()
}

func (s *Steps[P]) outcome() job.Outcome[solvers.Explanation] {
	return s.explanation.For(s.subject())
}

// IsReady reports whether working out the steps has ended, well or not.
func (s *Steps[P]) IsReady() bool { return s.outcome().Done }

// Len returns the number of steps found so far.
func (s *Steps[P]) Len() int {
	outcome := s.outcome()
	if outcome.Value == nil || outcome.Err != nil {
		return 0
	}
	return outcome.Value.Len()
}

// Step returns one of the steps.
func (s *Steps[P]) Step(index int) solvers.Step { return s.outcome().Value.Step(index) }

// Index returns which step is on the board.
func (s *Steps[P]) Index() int { return s.index }

// Ending says where the steps lead, or why there are none.
func (s *Steps[P]) Ending() words.Message {
	outcome := s.outcome()
	switch {
	case !outcome.Done && s.tab.Doc.Solving.IsStopped():
		return words.Say("Stopped")
	case !outcome.Done:
		return words.Say("Working out the steps…")
	case outcome.Err != nil:
		return words.Say("The steps could not be worked out: {cause}", words.Of(outcome.Err))
	}
	return outcome.Value.Ending()
}

// Figure returns the board after the chosen step, if there is one.
func (s *Steps[P]) Figure() (solvers.Figure, bool) {
	if s.Len() == 0 || !s.isShown() {
		return solvers.Figure{}, false
	}
	return s.outcome().Value.ChainFigure(s.index, s.links), true
}

// Chain returns the links of the chosen step that are on the board.
func (s *Steps[P]) Chain() []words.Message {
	chain := s.Step(s.index).Chain
	return chain[:min(s.links, len(chain))]
}

// Choose puts a step on the board, if there is one at that index, and ends any animation.
func (s *Steps[P]) Choose(index int) {
	if index != s.index {
		s.show(index, 1)
	}
}

// wholeChain is more links than any chain has.
const wholeChain = math.MaxInt

func (s *Steps[P]) show(index, links int) {
	if index < 0 || index >= s.Len() {
		return
	}
	s.animation.Cancel()
	s.index = index
	s.links = links
	s.tab.Changed()
}

// next shows one more link of a chain, or else the next row.
func (s *Steps[P]) next() {
	if s.links < len(s.Step(s.index).Chain) {
		s.show(s.index, s.links+1)
		return
	}
	s.ChooseRow(s.ChosenRow() + 1)
}

// previous takes back a link of a chain, or else shows the row before.
func (s *Steps[P]) previous() {
	if shown := len(s.Chain()); shown > 1 {
		s.show(s.index, shown-1)
		return
	}
	s.show(s.Row(s.ChosenRow()).First-1, wholeChain)
}

// Actions move through the steps.
func (s *Steps[P]) Actions() []ui.Action {
	none := s.Len() == 0
	animate := ui.Action{Label: words.Say("Run through the steps"), Icon: ui.IconPlay, IconOnly: true, Disabled: none, Run: s.startAnimation}
	if s.animation.IsRunning() {
		animate = ui.Action{Label: words.Say("Pause"), Icon: ui.IconPause, IconOnly: true, Run: s.pause}
	}
	return []ui.Action{
		{Label: words.Say("Previous step"), Icon: ui.IconPrevious, IconOnly: true, Disabled: none, Run: s.previous},
		animate,
		{Label: words.Say("Next step"), Icon: ui.IconNext, IconOnly: true, Disabled: none, Run: s.next},
	}
}

func (s *Steps[P]) isAtEnd() bool { return s.index >= s.Len()-1 }

func (s *Steps[P]) startAnimation() {
	if s.isAtEnd() {
		s.index = 0
	}
	s.scheduleNext()
	s.tab.Changed()
}

// scheduleNext is slow enough to follow on a small puzzle, and takes about a minute on a large one.
func (s *Steps[P]) scheduleNext() {
	const slowest, fastest = 600 * time.Millisecond, 20 * time.Millisecond
	if s.isAtEnd() {
		return
	}
	interval := min(max(time.Minute/time.Duration(s.Len()), fastest), slowest)
	s.animation.After(interval, func() {
		s.index++
		s.links = wholeChain
		s.scheduleNext()
		s.tab.Changed()
	})
}

func (s *Steps[P]) pause() {
	s.animation.Cancel()
	s.tab.Changed()
}
