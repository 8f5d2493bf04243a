package generate

import (
	"slices"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// NewPuzzleAction makes a puzzle like the last one, and plays it.
func (g *Generator[P]) NewPuzzleAction() ui.Action {
	run := func() { g.newPuzzle(g.lastOrder()) }
	return ui.Action{Label: words.Say("New puzzle"), Icon: ui.IconAdd, Keys: ui.Bare("F2"), NeedsOwnCase: true, Run: run}
}

// ChoosePuzzleAction asks what sort of puzzle to make and play.
func (g *Generator[P]) ChoosePuzzleAction() ui.Action {
	return ui.Action{Label: words.Say("Choose a new puzzle…"), NeedsOwnCase: true, Run: g.askForPuzzle}
}

// lastOrder returns the sort of puzzle last played, as far as it is still on offer.
func (g *Generator[P]) lastOrder() solvers.Order {
	offer := g.tab.Kind.Offer()
	levels, first := playLevels(offer), offer.FirstGame
	order := solvers.Order{Level: first, Size: offer.Size}
	last := g.tab.Preferences.Get().Games[g.tab.Traits().Name]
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
func (g *Generator[P]) rememberOrder(order solvers.Order) {
	if levels := playLevels(g.tab.Kind.Offer()); indexOfLevel(levels, order.Level) >= 0 {
		game := store.Game{Level: order.Level, Rows: order.Size.Rows, Cols: order.Size.Cols, Symmetry: order.Symmetry.String()}
		g.tab.Preferences.RememberGame(g.tab.Traits().Name, game)
	}
}

func (g *Generator[P]) askForPuzzle() {
	order := g.lastOrder()
	offer := g.tab.Kind.Offer()
	offer.Levels = playLevels(offer)
	form := newOrderForm(offer, order)
	read := func() (err error) {
		order, err = form.read()
		return err
	}
	g.tab.User.Show(ui.Dialog{
		Title:   words.Say("New puzzle"),
		Form:    form.fields(),
		Choices: []ui.Choice{ui.Cancel(), {Label: scene.Play.Title(), Check: read, Then: func() { g.newPuzzle(order) }}},
	})
}

func (g *Generator[P]) newPuzzle(order solvers.Order) {
	g.generate(generateRequest{order: order, seed: batch.FreshSeed(), count: 1}, g.play)
}

func playLevels(offer solvers.Offer) []solvers.Level {
	return slices.DeleteFunc(offer.Levels, func(level solvers.Level) bool { return !level.Playable })
}
