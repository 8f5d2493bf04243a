// Package play is the state of solving a puzzle by hand.
package play

import (
	"context"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Position is one case with its marks as they were at some moment.
type Position[P comparable] struct {
	ID document.CaseID
	solvers.Case[P]
}

// PositionOf returns the selected case's position.
func PositionOf[P comparable](doc *document.Document[P]) Position[P] {
	return Position[P]{ID: doc.Version().ID, Case: doc.Current()}
}

// A Hint is given away a stage at a time. Any move of the player's ends it.
type Hint[P comparable] struct {
	doc     *document.Document[P]
	changed func()

	position Position[P] // that the hint is for
	hint     solvers.Hint
	stage    int

	latest Position[P]   // the player's, when last followed
	before solvers.Marks // that the last move was made on
}

// NewHint returns a hint that is not showing.
func NewHint[P comparable](doc *document.Document[P], changed func()) *Hint[P] {
	return &Hint[P]{doc: doc, changed: changed}
}

// Show shows the first stage of a hint for a position.
func (h *Hint[P]) Show(position Position[P], hint solvers.Hint) {
	h.position = position
	h.hint = hint
	h.stage = 0
	h.changed()
}

// Follow ends a hint that was for another position, so that undoing does not bring it back.
// It also notes the player's last move.
func (h *Hint[P]) Follow() {
	now := PositionOf(h.doc)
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
func (h *Hint[P]) Finder(player solvers.Player[P]) func(context.Context, ui.Progress) (solvers.Hint, error) {
	played, before := h.doc.Current(), h.before
	return func(ctx context.Context, _ ui.Progress) (solvers.Hint, error) {
		return player.Hint(ctx, played, before)
	}
}

// End puts the hint away.
func (h *Hint[P]) End() { h.hint = solvers.Hint{} }

// IsShowing reports whether there is a hint for the position on the board.
func (h *Hint[P]) IsShowing() bool {
	return h.stage < len(h.hint.Stages) && h.position == PositionOf(h.doc)
}

// Figure returns what the hint points out on the board.
func (h *Hint[P]) Figure() solvers.Figure {
	if !h.IsShowing() {
		return solvers.Figure{}
	}
	return h.hint.Stages[h.stage].Figure
}

// Advance shows the next stage, or after the last makes the move.
func (h *Hint[P]) Advance() {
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
func (h *Hint[P]) skip() {
	h.stage = max(len(h.hint.Stages)-1, 0)
	h.changed()
}

// Prompt returns the hint's card, whose button calls advance.
func (h *Hint[P]) Prompt(advance func()) ui.Prompt {
	if !h.IsShowing() {
		return ui.Prompt{}
	}
	stage := h.hint.Stages[h.stage]
	card := ui.Card{Tone: ui.Helpful, Title: stage.Title, Detail: stage.Text}
	next := ui.Action{Label: words.Say("Make the move"), Run: advance}
	switch {
	case h.stage > 0 && h.stage+1 < len(h.hint.Stages):
		next.Label = words.Say("And then?")
		return ui.Prompt{Card: card, Actions: []ui.Action{next, {Label: words.Say("Skip to the end"), Run: h.skip}}}
	case h.stage+1 < len(h.hint.Stages):
		next.Label = words.Say("Tell me why")
	case h.hint.Marks == h.position.Marks:
		next.Label = words.Say("OK")
	case h.hint.Mistake:
		card.Tone = ui.Bad
		next.Label = words.Say("Put it right")
	}
	return ui.Prompt{Card: card, Actions: []ui.Action{next}}
}
