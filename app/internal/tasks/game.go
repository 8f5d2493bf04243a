package tasks

import (
	"context"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/session"
	"puzzlebench/app/internal/ui"
	"puzzlebench/app/internal/workspace"
	"puzzlebench/app/internal/workspace/play"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// GameBar returns what stands under the board in Play: a hint or another
// prompt, or else how the game stands, with the buttons that go on from there.
func (w *Workspace[P]) GameBar() ui.Prompt {
	if prompt := w.Prompt(); prompt.Actions != nil {
		return prompt
	}
	bar := ui.Prompt{Card: w.GameCard()}
	switch {
	case w.IsFinished():
		bar.Actions = w.nextPuzzleActions()
	case w.Doc.Current().Trials != "":
		bar.Actions = w.EndTrialActions()
	}
	return bar
}

// GameMenu drops down from the game bar, with what has no button of its own.
func (w *Workspace[P]) GameMenu() ui.Action {
	items := ui.Groups(w.gameActions(), []ui.Action{w.AidsMenu()})
	return ui.Action{Label: words.Say("More"), Icon: ui.IconMore, IconOnly: true, Items: items}
}

func (w *Workspace[P]) gameActions() []ui.Action {
	return ui.Groups(w.unlessVisited(w.newPuzzleActions()...), w.retraceActions(), w.TimerActions())
}

// retraceActions are the ways to try moves and to take them back.
func (w *Workspace[P]) retraceActions() []ui.Action {
	actions := append([]ui.Action{w.StartTrialAction()}, w.EndTrialActions()...)
	if corrector, corrects := w.Kind.(solvers.Corrector[P]); corrects {
		actions = append(actions, ui.Action{
			Label: words.Say("Back to the last right position"), Keys: ui.Bare("F8"),
			Disabled: !w.IsPlaying() || w.Doc.Current().Marks == "", Run: func() { w.backToRight(corrector) },
		})
	}
	return actions
}

func (w *Workspace[P]) backToRight(corrector solvers.Corrector[P]) {
	selected := w.Doc.Selected()
	positions := w.Doc.Positions()
	ui.Await(w.User, ui.Task[solvers.Case[P]]{
		Title:   words.Say("Looking for the last right position"),
		Failure: words.Say("There is no right position"),
		Work: func(ctx context.Context, _ ui.Progress) (solvers.Case[P], error) {
			return play.LastRight(ctx, corrector, positions)
		},
	}, func(right solvers.Case[P]) {
		played := positions[0]
		if right == played {
			w.User.Notify(ui.Good, words.Say("You have made no mistake."))
			return
		}
		played.Marks = right.Marks
		played.Trials = right.Trials
		w.Doc.Select(selected) // a check that ended meanwhile may have led to another case
		w.Doc.Edit(played)
		w.User.Notify(ui.Good, words.Say("Every mark is right now. Undo brings the others back."))
	})
}

// nextPuzzleActions has one action that goes on through the file and then to
// new puzzles, or none if there is nowhere to go.
func (w *Workspace[P]) nextPuzzleActions() []ui.Action {
	action := ui.Action{Label: words.Say("Next puzzle"), Icon: ui.IconNext}
	maker, makes := w.Kind.(solvers.GameMaker[P])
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
	maker, makes := w.Kind.(solvers.GameMaker[P])
	if !makes {
		return nil
	}
	run := func() { w.newPuzzle(maker, w.lastOrder(maker)) }
	return []ui.Action{{Label: words.Say("New puzzle"), Icon: ui.IconAdd, Keys: ui.Bare("F2"), Run: run}}
}

// newPuzzleActions adds to newPuzzleTools the choice of what is made.
func (w *Workspace[P]) newPuzzleActions() []ui.Action {
	maker, makes := w.Kind.(solvers.GameMaker[P])
	if !makes {
		return nil
	}
	return append(w.newPuzzleTools(), ui.Action{Label: words.Say("Choose a new puzzle…"), Run: func() { w.askForPuzzle(maker) }})
}

// lastOrder returns the sort of puzzle last played, as far as it is still on offer.
func (w *Workspace[P]) lastOrder(maker solvers.GameMaker[P]) solvers.Order {
	offer := maker.Offer()
	levels, first := maker.PlayLevels()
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
	maker, makes := w.Kind.(solvers.GameMaker[P])
	if !makes {
		return
	}
	if levels, _ := maker.PlayLevels(); indexOfLevel(levels, order.Level) >= 0 {
		game := session.Game{Level: order.Level, Rows: order.Size.Rows, Cols: order.Size.Cols, Symmetry: order.Symmetry.String()}
		w.Preferences.RememberGame(w.Traits().Name, game)
	}
}

func (w *Workspace[P]) askForPuzzle(maker solvers.GameMaker[P]) {
	order := w.lastOrder(maker)
	offer := maker.Offer()
	offer.Levels, _ = maker.PlayLevels()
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
func (w *Workspace[P]) newPuzzle(maker solvers.GameMaker[P], order solvers.Order) {
	request := generateRequest{order: order, seed: batch.FreshSeed(), count: 1}
	w.generate(maker, request, func(cases []solvers.Case[P]) {
		w.ChooseMode(workspace.Play) // first, or the answer would show
		w.Doc.Take(cases)
	})
}
