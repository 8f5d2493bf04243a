// Package play is solving a puzzle by hand: hints, trials, aids and the timer.
package play

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A Game is what Play adds to a tab.
type Game[P comparable] struct {
	// OwnMode is the mode to go back to from a guest.
	OwnMode scene.Mode
	Aids    *Aids[P]
	Folding *Folding[P]

	tab    *feature.Tab[P]
	player solvers.Player[P] // nil if the kind cannot be played
	hooks  Hooks

	hint       *hint[P]
	hintsTaken map[document.CaseID]int
	keeper     *keeper[P]
	timer      *timer
	timed      P // the puzzle that the timer last ran for
	standings  *standings[P]
	retracer   retracer[P]
	pausedAt   position[P] // zero unless the player has paused
	away       bool        // the user is in another window
}

// Hooks are what a game needs from the rest of its tab.
type Hooks struct {
	// Ticked hears of each second, and Graded of each difficulty. Nothing else has changed then.
	Ticked, Graded func()
	// Keep hears when the time is worth storing.
	Keep      func()
	NewPuzzle func()
	// WhenGuestMayGo goes on once the guest on the board holds nothing that would be lost.
	WhenGuestMayGo func(then func())
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], hooks Hooks) *Game[P] {
	player, _ := tab.Kind.(solvers.Player[P])
	g := &Game[P]{
		tab: tab, player: player, hooks: hooks, hintsTaken: map[document.CaseID]int{},
		Aids:      &Aids[P]{tab: tab},
		Folding:   &Folding[P]{tab: tab},
		retracer:  retracer[P]{tab: tab, player: player},
		hint:      newHint(tab.Doc, tab.Changed),
		standings: newStandings(tab.Doc, tab.Kind, tab.User.Post, hooks.Graded),
	}
	g.timer = newTimer(tab.User.Post, hooks.Ticked, func() {
		g.keepTime()
		hooks.Keep()
	})
	g.keeper = &keeper[P]{Game: g, rivals: map[solvers.Case[P]]bool{}}
	if player != nil {
		tab.Doc.Keeper = g.keeper
	}
	return g
}

// Follow keeps up with the mode and the selected case.
func (g *Game[P]) Follow() {
	if g.tab.IsPlaying() {
		g.hint.Follow()
	} else {
		g.hint.End()
		g.Folding.keepsPanes = false
	}
	g.standings.Follow()
	g.followTimer()
}

// IsOn reports whether the user is playing.
func (g *Game[P]) IsOn() bool { return g.tab.IsPlaying() }

// IsGrading reports whether a difficulty is being worked out.
func (g *Game[P]) IsGrading() bool { return g.standings.IsGrading() }

func (g *Game[P]) isFinished() bool { return g.standings.IsFinished(g.tab.Doc.Selected()) }

// Row adds a case's difficulty to its row of the list, and whether the player has solved it.
func (g *Game[P]) Row(i int, row ui.Card) ui.Card {
	row.Title = ui.SideBySide(row.Title, g.standings.Grade(i))
	if g.standings.IsFinished(i) {
		row.Tone = ui.Good
		row.Detail = g.success(i)
	}
	return row
}

// Prompt says how the game stands, with the buttons that go on from there. Verdict is that of solving.
func (g *Game[P]) Prompt(verdict ui.Card) ui.Prompt {
	selected := g.tab.Doc.Selected()
	if g.isFinished() {
		card := ui.Card{Tone: ui.Good, Title: g.success(selected), Detail: words.Say("Your board keeps every rule.")}
		return ui.Prompt{Card: card, Actions: []ui.Action{{Label: words.Say("Next puzzle"), Icon: ui.IconNext, Run: g.nextPuzzle}}}
	}

	prompt := ui.Prompt{Card: verdict, Actions: g.GuestActions()}
	prompt.Title = ui.SideBySide(g.tab.CaseTitle(selected), verdict.Title)
	if trials := len(g.tab.Doc.Current().Trials.Starts()); trials > 0 {
		prompt.Card = ui.Card{Tone: ui.Doubtful, Title: words.Say("Trial {number}", trials), Detail: words.Say("Play on, then keep these moves or drop them all.")}
		prompt.Actions = g.retracer.endTrialActions()
	}
	if g.IsPaused() {
		prompt.Card = ui.Card{Title: words.Say("Paused"), Detail: words.Say("The board is hidden until you go on.")}
		prompt.Actions = []ui.Action{{Label: words.Say("Go on"), Icon: ui.IconPlay, Run: g.Resume}}
	}
	return prompt
}

// nextPuzzle goes on through the file, and then to new puzzles.
func (g *Game[P]) nextPuzzle() {
	g.tab.Doc.RecallAll() // the file may hold the solved puzzle twice
	next, exists := g.nextUnfinished()
	if !exists {
		g.hooks.NewPuzzle()
		return
	}
	g.tab.Doc.Select(next)
	g.tab.FocusBoard()
}

// Menus are those for a game under way.
func (g *Game[P]) Menus() []ui.Action {
	return []ui.Action{
		ui.Menu(words.Say("Trials and mistakes"), g.retracer.actions()...),
		ui.Menu(words.Say("Timer"), g.timerActions()...),
	}
}

// nextUnfinished returns the first case after the selected one that is still to be solved by hand.
func (g *Game[P]) nextUnfinished() (index int, exists bool) {
	for i := g.tab.Doc.Selected() + 1; i < g.tab.Doc.Len(); i++ {
		result := g.tab.Doc.Solving.Result(i)
		isUnsolvable := result.Done() && result.Found() == 0
		if !isUnsolvable && !g.standings.IsFinished(i) {
			return i, true
		}
	}
	return 0, false
}

// success says that a case has been solved by hand, in what time and with how many hints.
func (g *Game[P]) success(i int) words.Message {
	hints := words.Say("no hints")
	if taken := g.hintsTaken[g.tab.Doc.ID(i)]; taken > 0 {
		hints = words.Count(taken, "{n} hint", "{n} hints")
	}
	if clock := g.clockOf(i); !clock.IsZero() && g.timer.Seconds(g.tab.Doc.ID(i)) > 0 {
		return ui.SideBySide(words.Say("Solved! Your time: {time}", clock), hints)
	}
	return ui.SideBySide(words.Say("Solved!"), hints)
}

// PlayAction goes into Play, or back to Enter.
func (g *Game[P]) PlayAction() ui.Action {
	other := scene.Play
	if g.tab.IsPlaying() {
		other = scene.Enter
	}
	return ui.Action{Label: scene.Play.Title(), Keys: ui.Ctrl("P"), Checked: g.tab.IsPlaying(), Run: func() { g.tab.ChooseMode(other) }}
}

// StartAgainAction clears the player's marks and trials.
func (g *Game[P]) StartAgainAction() ui.Action {
	cleared := g.tab.Doc.Current()
	cleared.Marks = ""
	cleared.Trials = ""
	return ui.Action{Label: words.Say("Start again"), Icon: ui.IconRestart, NeedsOwnCase: true, Disabled: cleared == g.tab.Doc.Current(), Run: func() { g.tab.Doc.Edit(cleared) }}
}
