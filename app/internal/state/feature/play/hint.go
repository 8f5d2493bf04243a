package play

import (
	"context"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A position is one case with its marks as they were at some moment.
type position[P comparable] struct {
	ID document.CaseID
	solvers.Case[P]
}

// positionOf returns the selected case's position.
func positionOf[P comparable](doc *document.Document[P]) position[P] {
	return position[P]{ID: doc.Version().ID, Case: doc.Current()}
}

// A hint is given away a stage at a time. Any move of the player's ends it.
type hint[P comparable] struct {
	doc     *document.Document[P]
	changed func()

	position position[P] // that the hint is for
	hint     solvers.Hint
	stage    int

	latest position[P]   // the player's, when last followed
	before solvers.Marks // that the last move was made on
}

// newHint returns a hint that is not showing.
func newHint[P comparable](doc *document.Document[P], changed func()) *hint[P] {
	return &hint[P]{doc: doc, changed: changed}
}

// Show shows the first stage of a hint for a position.
func (h *hint[P]) Show(at position[P], found solvers.Hint) {
	h.position = at
	h.hint = found
	h.stage = 0
	h.changed()
}

// Follow ends a hint that was for another position, so that undoing does not bring it back.
// It also notes the player's last move.
func (h *hint[P]) Follow() {
	now := positionOf(h.doc)
	if h.position != now {
		h.End()
	}
	if h.latest.ID != now.ID {
		h.before = now.Marks
	} else if h.latest.Marks != now.Marks {
		h.before = h.latest.Marks
	}
	h.latest = now
}

// Finder returns a function, for any goroutine, that finds a hint for the position on the board.
func (h *hint[P]) Finder(player solvers.Player[P]) func(context.Context, ui.Progress) (solvers.Hint, error) {
	played, before := h.doc.Current(), h.before
	return func(ctx context.Context, _ ui.Progress) (solvers.Hint, error) {
		return player.Hint(ctx, played, before)
	}
}

// End puts the hint away.
func (h *hint[P]) End() { h.hint = solvers.Hint{} }

// IsShowing reports whether there is a hint for the position on the board.
func (h *hint[P]) IsShowing() bool {
	return h.stage < len(h.hint.Stages) && h.position == positionOf(h.doc)
}

// Figure returns what the hint points out on the board.
func (h *hint[P]) Figure() solvers.Figure {
	if !h.IsShowing() {
		return solvers.Figure{}
	}
	return h.hint.Stages[h.stage].Figure
}

// Advance shows the next stage, or after the last makes the move.
func (h *hint[P]) Advance() {
	if !h.IsShowing() {
		return
	}
	h.stage++
	if !h.IsShowing() {
		h.doc.EditMarks(h.hint.Marks)
	}
	h.changed()
}

// skip shows the last stage.
func (h *hint[P]) skip() {
	h.stage = max(len(h.hint.Stages)-1, 0)
	h.changed()
}

// back shows the stage before.
func (h *hint[P]) back() {
	h.stage = max(h.stage-1, 0)
	h.changed()
}

// Prompt returns the hint's card, whose button calls advance.
func (h *hint[P]) Prompt(advance func()) ui.Prompt {
	if !h.IsShowing() {
		return ui.Prompt{}
	}
	stage := h.hint.Stages[h.stage]
	card := ui.Card{Tone: ui.Helpful, Title: stage.Title, Detail: stage.Text}
	next := ui.Action{Label: words.Say("Make the move"), Run: advance}
	var others []ui.Action
	if h.stage > 0 {
		others = append(others, ui.Action{Label: words.Say("Back"), Run: h.back})
	}
	switch {
	case h.stage > 0 && h.stage+1 < len(h.hint.Stages):
		next.Label = words.Say("And then?")
		others = append(others, ui.Action{Label: words.Say("Skip"), Run: h.skip})
	case h.stage+1 < len(h.hint.Stages):
		next.Label = words.Say("Tell me why")
	case h.hint.Marks == h.position.Marks:
		next.Label = words.Say("OK")
	case h.hint.Mistake:
		card.Tone = ui.Bad
		next.Label = words.Say("Put it right")
	}
	return ui.Prompt{Card: card, Actions: append([]ui.Action{next}, others...)}
}

// HintAction looks for a hint, or goes on with the one that is showing.
func (g *Game[P]) HintAction() ui.Action {
	return ui.Action{Label: words.Say("Hint"), Icon: ui.IconHelp, Keys: ui.Ctrl("I"), Run: g.askForHint}
}

// HintPrompt returns the hint's card, if one is showing.
func (g *Game[P]) HintPrompt() ui.Prompt { return g.withLesson(g.hint.Prompt(g.advanceHint)) }

// HintFigure returns what the hint points out on the board.
func (g *Game[P]) HintFigure() solvers.Figure { return g.hint.Figure() }

func (g *Game[P]) askForHint() {
	if g.hint.IsShowing() {
		g.advanceHint()
		return
	}
	g.tab.SetMode(scene.Play)
	if g.isFinished() {
		g.tab.User.Notify(ui.Good, words.Say("There is nothing left to do."))
		return
	}
	asked := positionOf(g.tab.Doc)
	ui.Await(g.tab.User, ui.Task[solvers.Hint]{
		Title:   words.Say("Looking for a hint"),
		Failure: words.Say("There is no hint to give"),
		Work:    g.hint.Finder(g.player),
	}, func(found solvers.Hint) {
		g.countHint()
		g.hint.Show(asked, found)
	})
}

// advanceHint shows the hint's next stage, or makes its move.
func (g *Game[P]) advanceHint() {
	g.hint.Advance()
	if !g.hint.IsShowing() {
		g.tab.FocusBoard()
	}
}
