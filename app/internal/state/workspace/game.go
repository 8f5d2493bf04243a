package workspace

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A game is what Play adds to a tab's state.
type game[P comparable] struct {
	timer     *play.Timer
	standings *play.Standings[P]
	pausedAt  play.Position[P] // zero unless the player has paused
	away      bool             // the user is in another window
	unfolded  bool
}

func (w *Workspace[P]) isPaused() bool { return w.game.pausedAt == play.PositionOf(w.Doc) }

// followGame runs the timer for as long as the player can be working on the board.
func (w *Workspace[P]) followGame() {
	w.game.standings.Follow()
	if !w.isPaused() { // a move ends the pause for good
		w.game.pausedAt = play.Position[P]{}
	}
	isWatched := w.IsPlaying() && w.inFront && !w.game.away
	if isWatched && !w.isPaused() && !w.IsFinished() {
		w.game.timer.Run(w.Doc.Version().ID)
	} else {
		w.game.timer.Stop()
	}
}

// SetAway says whether the user has left the window.
func (w *Workspace[P]) SetAway(away bool) {
	w.game.away = away
	w.followGame()
}

// Clock returns the time spent on the selected case, or nothing if the timer is hidden.
func (w *Workspace[P]) Clock() words.Message { return w.clockOf(w.Doc.Selected()) }

func (w *Workspace[P]) clockOf(i int) words.Message {
	if w.Preferences.Get().HideTimer {
		return words.Message{}
	}
	return w.game.timer.Reading(w.Doc.ID(i))
}

// PauseAction stops the timer until it is chosen again, or a move is made.
func (w *Workspace[P]) PauseAction() ui.Action {
	action := ui.Action{
		Label: words.Say("Pause the timer"), Icon: ui.IconPause, IconOnly: true, Keys: ui.Bare("F3"),
		Checked: w.isPaused(), Disabled: !w.IsPlaying() || w.IsFinished(),
	}
	pausedAt := play.PositionOf(w.Doc)
	if w.isPaused() {
		action.Icon = ui.IconPlay
		pausedAt = play.Position[P]{}
	}
	action.Run = func() {
		w.game.pausedAt = pausedAt
		w.changed()
	}
	return action
}

// TimerActions pause, reset and hide the timer.
func (w *Workspace[P]) TimerActions() []ui.Action {
	reset := func() {
		w.game.timer.Set(w.Doc.Version().ID, 0)
		w.workChanged()
	}
	isHidden := w.Preferences.Get().HideTimer
	toggle := func() { w.Preferences.Change(func(s *store.Settings) { s.HideTimer = !isHidden }) }
	return []ui.Action{
		w.PauseAction(),
		{Label: words.Say("Reset the timer"), Disabled: !w.IsPlaying() || w.IsFinished(), Run: reset},
		{Label: words.Say("Hide the timer"), Checked: isHidden, Run: toggle},
	}
}

// IsFolded reports whether the side panes have made way for the board.
func (w *Workspace[P]) IsFolded() bool { return w.IsPlaying() && !w.game.unfolded }

// SidePanesAction unfolds the side panes in Play, or folds them away again.
func (w *Workspace[P]) SidePanesAction() ui.Action {
	toggle := func() {
		w.game.unfolded = !w.game.unfolded
		w.changed()
		w.OnFocusBoard()
	}
	return ui.Action{
		Label: words.Say("Side panes"), Icon: ui.IconList, IconOnly: true, Keys: ui.Bare("F9"),
		Checked: !w.IsFolded(), Disabled: !w.IsPlaying(), Run: toggle,
	}
}

func (w *Workspace[P]) unfold() {
	if w.IsFolded() {
		w.game.unfolded = true
		w.changed()
	}
}

// StartTrialAction opens a trial, inside any that are open.
func (w *Workspace[P]) StartTrialAction() ui.Action {
	return w.trialAction(words.Say("Start a trial"), "F5", play.StartTrial[P])
}

// EndTrialActions keep or drop the innermost trial.
func (w *Workspace[P]) EndTrialActions() []ui.Action {
	actions := []ui.Action{
		w.trialAction(words.Say("Keep the trial"), "F6", play.KeepTrial[P]),
		w.trialAction(words.Say("Drop the trial"), "F7", play.DropTrial[P]),
	}
	for i := range actions {
		actions[i].Disabled = actions[i].Disabled || w.Doc.Current().Trials == ""
	}
	return actions
}

func (w *Workspace[P]) trialAction(label words.Message, key string, change func(solvers.Case[P]) solvers.Case[P]) ui.Action {
	run := func() {
		w.Doc.Edit(change(w.Doc.Current()))
		w.OnFocusBoard()
	}
	return ui.Action{Label: label, Keys: ui.Bare(key), Disabled: !w.IsPlaying(), Run: run}
}

// NextUnfinished returns the first case after the selected one that is still to be solved by hand.
func (w *Workspace[P]) NextUnfinished() (index int, exists bool) {
	for i := w.Doc.Selected() + 1; i < w.Doc.Len(); i++ {
		result := w.Doc.Result(i)
		isUnsolvable := result.Done() && result.Found() == 0
		if !isUnsolvable && !w.game.standings.IsFinished(i) {
			return i, true
		}
	}
	return 0, false
}

// GameCard says how the game stands, while no hint is showing.
func (w *Workspace[P]) GameCard() ui.Card {
	card := w.Verdict()
	trials := len(w.Doc.Current().Trials.Starts())
	switch {
	case w.IsFinished():
		return card
	case w.isPaused():
		return ui.Card{Title: words.Say("Paused"), Detail: words.Say("Your next move starts the timer again.")}
	case trials > 0:
		return ui.Card{Tone: ui.Doubtful, Title: words.Say("Trial {number}", trials), Detail: words.Say("Play on, then keep these moves or drop them all.")}
	}
	card.Title = sideBySide(w.caseTitle(w.Doc.Selected()), card.Title)
	return card
}

// sideBySide joins two labels, of which the second may be missing.
func sideBySide(first, second words.Message) words.Message {
	if second.IsZero() {
		return first
	}
	return words.Join(first, words.Text("·"), second)
}

// success says that a case has been solved by hand, and in what time.
func (w *Workspace[P]) success(i int) words.Message {
	if clock := w.clockOf(i); !clock.IsZero() && w.game.timer.Seconds(w.Doc.ID(i)) > 0 {
		return words.Say("Solved! Your time: {time}", clock)
	}
	return words.Say("Solved!")
}

// PlayAction goes into Play, or back to Enter.
func (w *Workspace[P]) PlayAction() ui.Action {
	other := Play
	if w.IsPlaying() {
		other = Enter
	}
	return ui.Action{Label: Play.Title(), Keys: ui.Ctrl("P"), Checked: w.IsPlaying(), Run: func() { w.ChooseMode(other) }}
}

// StartAgainAction clears the player's marks and trials.
func (w *Workspace[P]) StartAgainAction() ui.Action {
	cleared := w.Doc.Current()
	cleared.Marks = ""
	cleared.Trials = ""
	return ui.Action{Label: words.Say("Start again"), Icon: ui.IconRestart, Disabled: cleared == w.Doc.Current(), Run: func() { w.Doc.Edit(cleared) }}
}
