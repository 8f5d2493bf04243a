package play

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// IsPaused reports whether the timer is stopped, and the board hidden.
func (g *Game[P]) IsPaused() bool { return g.tab.IsPlaying() && g.pausedAt == positionOf(g.tab.Doc) }

// Resume ends a pause.
func (g *Game[P]) Resume() {
	g.pausedAt = position[P]{}
	g.tab.Changed()
	g.tab.FocusBoard()
}

// followTimer runs the timer for as long as the player can be working on the board.
func (g *Game[P]) followTimer() {
	if !g.IsPaused() { // leaving the position ends the pause for good
		g.pausedAt = position[P]{}
	}
	isWatched := g.tab.IsPlaying() && g.tab.IsInFront() && !g.away
	if isWatched && !g.IsPaused() && !g.isFinished() {
		g.timer.Run(g.tab.Doc.Version().ID)
		g.timed = g.tab.Doc.Current().Puzzle
	} else {
		g.timer.Stop()
	}
}

// SetAway says whether the user has left the window.
func (g *Game[P]) SetAway(away bool) {
	if g.away && !away {
		g.CatchUp()
	}
	g.away = away
	g.followTimer()
}

// Clock returns the time spent on the selected case, or nothing if the timer is hidden.
func (g *Game[P]) Clock() words.Message { return g.clockOf(g.tab.Doc.Selected()) }

func (g *Game[P]) clockOf(i int) words.Message {
	if g.tab.Preferences.Get().HideTimer {
		return words.Message{}
	}
	return clockReading(g.timer.Seconds(g.tab.Doc.ID(i)))
}

// PauseAction stops the timer and hides the board, until it is chosen again.
func (g *Game[P]) PauseAction() ui.Action {
	action := ui.Action{
		Label: words.Say("Pause the timer"), Icon: ui.IconPause, IconOnly: true, Keys: ui.Bare("F3"),
		Checked: g.IsPaused(), Disabled: !g.tab.IsPlaying() || g.isFinished(),
	}
	pausedAt := positionOf(g.tab.Doc)
	if g.IsPaused() {
		action.Icon = ui.IconPlay
		pausedAt = position[P]{}
	}
	action.Run = func() {
		g.pausedAt = pausedAt
		g.tab.Changed()
	}
	return action
}

// timerActions pause, reset and hide the timer.
func (g *Game[P]) timerActions() []ui.Action {
	reset := func() {
		g.timer.Set(g.tab.Doc.Version().ID, 0)
		g.keeper.keepSelected()
		g.tab.WorkChanged()
	}
	isHidden := g.tab.Preferences.Get().HideTimer
	toggle := func() { g.tab.Preferences.Change(func(s *store.Settings) { s.HideTimer = !isHidden }) }
	return []ui.Action{
		g.PauseAction(),
		{Label: words.Say("Reset the timer"), Disabled: !g.tab.IsPlaying() || g.isFinished(), Run: reset},
		{Label: words.Say("Hide the timer"), Checked: isHidden, Run: toggle},
	}
}
