// Package solution says how the selected case came out, and chooses which of its
// solutions is on the board.
package solution

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Solution is what is known about the selected case.
type Solution[P comparable] struct {
	tab *feature.Tab[P]
	// othersAreBusy reports whether other features have work under way that Stop would end.
	othersAreBusy func() bool

	shown     shownSolution[P]
	slowTimer *job.Job
	analysis  *job.Latest[document.Version[P], caseAnalysis[P]]
	tally     *job.Latest[document.Version[P], words.Message] // apart, so that the difficulty need not wait for it

	showsTally bool
}

// A shownSolution starts afresh with each version of the case, and again when that is solved.
type shownSolution[P comparable] struct {
	version document.Version[P]
	solved  bool
	slow    bool // work that is still under way has taken long enough to be mentioned
	index   int  // of the solution or, if there is none, of the cause
	figure  solvers.Figure
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], othersAreBusy func() bool) *Solution[P] {
	post := tab.User.Post
	return &Solution[P]{
		tab: tab, othersAreBusy: othersAreBusy,
		slowTimer: job.New(post),
		analysis:  job.NewLatest[document.Version[P], caseAnalysis[P]](post, tab.Changed),
		tally:     job.NewLatest[document.Version[P], words.Message](post, tab.Changed),
	}
}

// Follow keeps up with the selected case.
func (s *Solution[P]) Follow() {
	if !s.tab.IsInFront() {
		return // a tab at the back costs nothing
	}
	if s.isStale() {
		s.startAfresh()
	}
	s.followAnalysis()
}

func (s *Solution[P]) isStale() bool {
	return s.shown.version != s.tab.Doc.Version() || s.shown.solved != s.tab.Result().Done()
}

// current returns the solution shown, unless that is of something else.
func (s *Solution[P]) current() shownSolution[P] {
	if s.isStale() {
		return shownSolution[P]{}
	}
	return s.shown
}

func (s *Solution[P]) startAfresh() {
	result := s.tab.Result()
	s.shown = shownSolution[P]{version: s.tab.Doc.Version(), solved: result.Done()}
	s.analysis.Forget()
	s.tally.Forget()
	s.slowTimer.After(ui.ProgressDelay, s.markSlow)
	if result.Found() > 0 {
		s.shown.figure = result.Solution.Figure(0)
	}
}

func (s *Solution[P]) markSlow() {
	s.shown.slow = true
	if s.isWorking() || s.tab.Doc.Solving.IsStopped() {
		s.tab.Changed()
	}
}

func (s *Solution[P]) isBeingEntered() bool { return s.tab.IsBeingEntered(s.tab.Doc.Selected()) }

func (s *Solution[P]) isHidden() bool { return s.tab.IsCovered() || s.isBeingEntered() }

// Index returns which of the solutions is on the board.
func (s *Solution[P]) Index() int { return s.current().index }

// Figure returns the solution shown or, if there is none, the cause. That shows
// even while the answer is covered, since it finds typing errors.
func (s *Solution[P]) Figure() solvers.Figure {
	switch {
	case s.tab.Result().Found() == 0:
		return s.cause().Figure
	case s.isHidden():
		return solvers.Figure{}
	}
	return s.current().figure
}

// counter says which solution is shown. It is empty unless there are several to step through.
func (s *Solution[P]) counter() words.Message {
	result := s.tab.Result()
	switch {
	case len(s.causes()) > 1:
		return words.Say("{index} of {count}", s.Index()+1, len(s.causes()))
	case result.Found() <= 1 || s.isHidden():
		return words.Message{}
	case result.Solution.Outcome().Counted:
		return words.Say("Solution {index} of {count}", s.Index()+1, result.Found())
	}
	return words.Say("Solution {index} of at least {count}", s.Index()+1, result.Found())
}

// stepAction shows the next or the previous solution or cause, wrapping round.
func (s *Solution[P]) stepAction(label words.Message, icon ui.Icon, direction document.Direction) ui.Action {
	step := func() {
		result := s.tab.Result()
		count := max(result.Found(), len(s.causes()))
		s.shown.index = (s.shown.index + int(direction) + count) % count
		s.shown.figure = result.Solution.Figure(s.shown.index)
		s.tab.ReclaimBoard()
		s.tab.Changed()
	}
	return ui.Action{Label: label, Icon: icon, IconOnly: true, Disabled: s.counter().IsZero(), Run: step}
}

func (s *Solution[P]) isWorking() bool {
	return !s.tab.Result().Done() || s.analysis.IsRunning() || s.tally.IsRunning() || s.othersAreBusy()
}

// StopAction stops all work on the cases, or resumes it.
func (s *Solution[P]) StopAction() ui.Action {
	doc := s.tab.Doc
	if doc.Solving.IsStopped() {
		return ui.Action{Label: words.Say("Go on solving"), Icon: ui.IconPlay, IconOnly: true, Run: doc.Solving.Resume}
	}
	return ui.Action{Label: words.Say("Stop solving"), Icon: ui.IconStop, IconOnly: true, Disabled: doc.Solving.Unsolved() == 0 && !s.isWorking(), Run: doc.Solving.Stop}
}
