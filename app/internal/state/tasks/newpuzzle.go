package tasks

import (
	"slices"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// nextPuzzleActions has one action that goes on through the file and then to
// new puzzles, or none if there is nowhere to go.
func (w *Workspace[P]) nextPuzzleActions() []ui.Action {
	action := ui.Action{Label: words.Say("Next puzzle"), Icon: ui.IconNext}
	maker, makes := w.Kind, w.IsPlayable()
	switch next, exists := w.NextUnfinished(); {
	case exists:
		action.Run = func() {
			w.Doc.Select(next)
			w.OnFocusBoard()
		}
	case makes:
		action.Run = func() { w.newPuzzle(maker, w.lastOrder(maker)) }
	default:
		return nil
	}
	return []ui.Action{action}
}

// newPuzzleTools has one action, or none if the kind makes no puzzles to play.
func (w *Workspace[P]) newPuzzleTools() []ui.Action {
	maker, makes := w.Kind, w.IsPlayable()
	if !makes {
		return nil
	}
	run := func() { w.newPuzzle(maker, w.lastOrder(maker)) }
	return []ui.Action{{Label: words.Say("New puzzle"), Icon: ui.IconAdd, Keys: ui.Bare("F2"), Run: run}}
}

// newPuzzleActions adds to newPuzzleTools the choice of what is made.
func (w *Workspace[P]) newPuzzleActions() []ui.Action {
	maker, makes := w.Kind, w.IsPlayable()
	if !makes {
		return nil
	}
	return append(w.newPuzzleTools(), ui.Action{Label: words.Say("Choose a new puzzle…"), Run: func() { w.askForPuzzle(maker) }})
}

// lastOrder returns the sort of puzzle last played, as far as it is still on offer.
func (w *Workspace[P]) lastOrder(maker solvers.Kind[P]) solvers.Order {
	offer := maker.Offer()
	levels, first := playLevels(offer), offer.FirstGame
	order := solvers.Order{Level: first, Size: offer.Size}
	last := w.Preferences.Get().Games[w.Traits().Name]
	if indexOfLevel(levels, last.Level) >= 0 {
		order.Level = last.Level
	}
	if min(last.Rows, last.Cols) > 0 && max(last.Rows, last.Cols) <= offer.MaxSide {
		order.Size = solvers.Size{Rows: last.Rows, Cols: last.Cols}
	}
	for _, symmetry := range offer.Symmetries {
		if symmetry.String() == last.Symmetry && symmetry.Check(order.Size) == nil {
			order.Symmetry = symmetry
		}
	}
	return order
}

// rememberOrder has the next new puzzle made like this one, if its level is for playing.
func (w *Workspace[P]) rememberOrder(order solvers.Order) {
	maker, makes := w.Kind, w.IsPlayable()
	if !makes {
		return
	}
	if levels := playLevels(maker.Offer()); indexOfLevel(levels, order.Level) >= 0 {
		game := store.Game{Level: order.Level, Rows: order.Size.Rows, Cols: order.Size.Cols, Symmetry: order.Symmetry.String()}
		w.Preferences.RememberGame(w.Traits().Name, game)
	}
}

func (w *Workspace[P]) askForPuzzle(maker solvers.Kind[P]) {
	order := w.lastOrder(maker)
	offer := maker.Offer()
	offer.Levels = playLevels(offer)
	form := newOrderForm(offer, order)
	read := func() (err error) {
		order, err = form.read()
		return err
	}
	w.User.Show(ui.Dialog{
		Title:   words.Say("New puzzle"),
		Form:    form.fields(),
		Choices: []ui.Choice{ui.Cancel(), {Label: workspace.Play.Title(), Check: read, Then: func() { w.newPuzzle(maker, order) }}},
	})
}

// newPuzzle adds a case after the others, so that no work is lost and nothing need be asked.
func (w *Workspace[P]) newPuzzle(maker solvers.Kind[P], order solvers.Order) {
	request := generateRequest{order: order, seed: batch.FreshSeed(), count: 1}
	w.generate(maker, request, func(cases []solvers.Case[P]) {
		w.ChooseMode(workspace.Play) // first, or the answer would show
		w.Doc.Take(cases)
	})
}

func playLevels(offer solvers.Offer) []solvers.Level {
	return slices.DeleteFunc(offer.Levels, func(level solvers.Level) bool { return !level.Playable })
}
