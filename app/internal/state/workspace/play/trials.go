package play

import (
	"context"

	"puzzlebench/solvers"
)

// StartTrial opens a trial at the player's position, inside any that are open.
func StartTrial[P comparable](played solvers.Case[P]) solvers.Case[P] {
	played.Trials = solvers.TrialsOf(append(played.Trials.Starts(), played.Marks)...)
	return played
}

// KeepTrial closes the innermost trial, of which there must be one, and keeps its moves.
func KeepTrial[P comparable](played solvers.Case[P]) solvers.Case[P] {
	starts := played.Trials.Starts()
	played.Trials = solvers.TrialsOf(starts[:len(starts)-1]...)
	return played
}

// DropTrial closes the innermost trial, of which there must be one, and takes back its moves.
func DropTrial[P comparable](played solvers.Case[P]) solvers.Case[P] {
	starts := played.Trials.Starts()
	played.Marks = starts[len(starts)-1]
	return KeepTrial(played)
}

// LastRight returns the first of some positions, the latest first, that a solution
// agrees with. If there is none, it returns what is right of the latest.
func LastRight[P comparable](ctx context.Context, corrector solvers.Player[P], positions []solvers.Case[P]) (solvers.Case[P], error) {
	for _, position := range positions {
		right, err := corrector.KeepRight(ctx, position)
		if err != nil || right == position.Marks {
			return position, err
		}
	}
	return withoutMistakes(ctx, corrector, positions[0])
}

// withoutMistakes also closes the trials that began after a mistake, since dropping one would bring that back.
func withoutMistakes[P comparable](ctx context.Context, corrector solvers.Player[P], played solvers.Case[P]) (solvers.Case[P], error) {
	var starts []solvers.Marks
	for _, start := range played.Trials.Starts() {
		right, err := corrector.KeepRight(ctx, solvers.Case[P]{Puzzle: played.Puzzle, Marks: start})
		if err != nil {
			return played, err
		}
		if right != start {
			break
		}
		starts = append(starts, start)
	}
	right, err := corrector.KeepRight(ctx, played)
	played.Marks = right
	played.Trials = solvers.TrialsOf(starts...)
	return played, err
}
