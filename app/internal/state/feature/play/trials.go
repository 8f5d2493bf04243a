package play

import (
	"context"
	"slices"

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

// retraceActions are the ways to try moves and to take them back.
func (g *Game[P]) retraceActions() []ui.Action {
	back := ui.Action{
		Label: words.Say("Back to the last right position"), Keys: ui.Bare("F8"),
		Disabled: !g.tab.IsPlaying() || g.tab.Doc.Current().Marks == "", Run: g.backToRight,
	}
	return slices.Concat([]ui.Action{g.startTrialAction()}, g.endTrialActions(), []ui.Action{back})
}

// startTrialAction opens a trial, inside any that are open.
func (g *Game[P]) startTrialAction() ui.Action {
	return g.trialAction(words.Say("Start a trial"), "F5", startTrial[P])
}

// endTrialActions keep or drop the innermost trial.
func (g *Game[P]) endTrialActions() []ui.Action {
	actions := []ui.Action{
		g.trialAction(words.Say("Keep the trial"), "F6", keepTrial[P]),
		g.trialAction(words.Say("Drop the trial"), "F7", dropTrial[P]),
	}
	for i := range actions {
		actions[i].Disabled = actions[i].Disabled || g.tab.Doc.Current().Trials == ""
	}
	return actions
}

func (g *Game[P]) trialAction(label words.Message, key string, change func(solvers.Case[P]) solvers.Case[P]) ui.Action {
	run := func() {
		g.tab.Doc.Edit(change(g.tab.Doc.Current()))
		g.tab.FocusBoard()
	}
	return ui.Action{Label: label, Keys: ui.Bare(key), Disabled: !g.tab.IsPlaying(), Run: run}
}

func (g *Game[P]) backToRight() {
	selected := g.tab.Doc.Selected()
	positions := g.tab.Doc.Positions()
	ui.Await(g.tab.User, ui.Task[solvers.Case[P]]{
		Title:   words.Say("Looking for the last right position"),
		Failure: words.Say("There is no right position"),
		Work: func(ctx context.Context, _ ui.Progress) (solvers.Case[P], error) {
			return lastRight(ctx, g.player, positions)
		},
	}, func(right solvers.Case[P]) {
		played := positions[0]
		if right == played {
			g.tab.User.Notify(ui.Good, words.Say("You have made no mistake."))
			return
		}
		played.Marks = right.Marks
		played.Trials = right.Trials
		g.tab.Doc.Select(selected) // a check that ended meanwhile may have led to another case
		g.tab.Doc.Edit(played)
		g.tab.User.Notify(ui.Good, words.Say("Every mark is right now. Undo brings the others back."))
	})
}
