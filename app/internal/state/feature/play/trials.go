package play

import (
	"context"
	"slices"

	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// startTrial opens a trial at the player's position, inside any that are open.
func startTrial[P comparable](played solvers.Case[P]) solvers.Case[P] {
	played.Trials = solvers.TrialsOf(append(played.Trials.Starts(), played.Marks)...)
	return played
}

// keepTrial closes the innermost trial, of which there must be one, and keeps its moves.
func keepTrial[P comparable](played solvers.Case[P]) solvers.Case[P] {
	starts := played.Trials.Starts()
	played.Trials = solvers.TrialsOf(starts[:len(starts)-1]...)
	return played
}

// dropTrial closes the innermost trial, of which there must be one, and takes back its moves.
func dropTrial[P comparable](played solvers.Case[P]) solvers.Case[P] {
	starts := played.Trials.Starts()
	played.Marks = starts[len(starts)-1]
	return keepTrial(played)
}

// lastRight returns the first of some positions, the latest first, that a solution
// agrees with. If there is none, it returns what is right of the latest.
func lastRight[P comparable](ctx context.Context, player solvers.Player[P], positions []solvers.Case[P]) (solvers.Case[P], error) {
	for _, position := range positions {
		right, err := player.KeepRight(ctx, position)
		if err != nil || right == position.Marks {
			return position, err
		}
	}
	return withoutMistakes(ctx, player, positions[0])
}

// withoutMistakes also closes the trials that began after a mistake, since dropping one would bring that back.
func withoutMistakes[P comparable](ctx context.Context, player solvers.Player[P], played solvers.Case[P]) (solvers.Case[P], error) {
	var starts []solvers.Marks
	for _, start := range played.Trials.Starts() {
		right, err := player.KeepRight(ctx, solvers.Case[P]{Puzzle: played.Puzzle, Marks: start})
		if err != nil {
			return played, err
		}
		if right != start {
			break
		}
		starts = append(starts, start)
	}
	right, err := player.KeepRight(ctx, played)
	played.Marks = right
	played.Trials = solvers.TrialsOf(starts...)
	return played, err
}

// A retracer lets the player try moves, and take them back.
type retracer[P comparable] struct {
	tab    *feature.Tab[P]
	player solvers.Player[P]
}

// actions are the ways to try moves and to take them back.
func (r retracer[P]) actions() []ui.Action {
	back := ui.Action{
		Label: words.Say("Back to the last right position"), Keys: ui.Bare("F8"),
		Disabled: !r.tab.IsPlaying() || r.tab.Doc.Current().Marks == "", Run: r.backToRight,
	}
	return slices.Concat([]ui.Action{r.startTrialAction()}, r.endTrialActions(), []ui.Action{back})
}

// startTrialAction opens a trial, inside any that are open.
func (r retracer[P]) startTrialAction() ui.Action {
	return r.trialAction(words.Say("Start a trial"), "F5", startTrial[P])
}

// endTrialActions keep or drop the innermost trial.
func (r retracer[P]) endTrialActions() []ui.Action {
	actions := []ui.Action{
		r.trialAction(words.Say("Keep the trial"), "F6", keepTrial[P]),
		r.trialAction(words.Say("Drop the trial"), "F7", dropTrial[P]),
	}
	for i := range actions {
		actions[i].Disabled = actions[i].Disabled || r.tab.Doc.Current().Trials == ""
	}
	return actions
}

func (r retracer[P]) trialAction(label words.Message, key string, change func(solvers.Case[P]) solvers.Case[P]) ui.Action {
	run := func() {
		r.tab.Doc.Edit(change(r.tab.Doc.Current()))
		r.tab.FocusBoard()
	}
	return ui.Action{Label: label, Keys: ui.Bare(key), Disabled: !r.tab.IsPlaying(), Run: run}
}

func (r retracer[P]) backToRight() {
	selected := r.tab.Doc.Selected()
	positions := r.tab.Doc.Positions()
	ui.Await(r.tab.User, ui.Task[solvers.Case[P]]{
		Title:   words.Say("Looking for the last right position"),
		Failure: words.Say("There is no right position"),
		Work: func(ctx context.Context, _ ui.Progress) (solvers.Case[P], error) {
			return lastRight(ctx, r.player, positions)
		},
	}, func(right solvers.Case[P]) {
		played := positions[0]
		if right == played {
			r.tab.User.Notify(ui.Good, words.Say("You have made no mistake."))
			return
		}
		played.Marks = right.Marks
		played.Trials = right.Trials
		r.tab.Doc.Select(selected) // a check that ended meanwhile may have led to another case
		r.tab.Doc.Edit(played)
		r.tab.User.Notify(ui.Good, words.Say("Every mark is right now. Undo brings the others back."))
	})
}
