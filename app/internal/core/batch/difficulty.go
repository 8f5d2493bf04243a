package batch

import (
	"context"
	"iter"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Difficulties yields a word for each case. It is zero if the kind has no
// difficulties, or the case has not exactly one solution.
func Difficulties[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P]) iter.Seq2[words.Message, error] {
	player, playable := kind.(solvers.Player[P])
	return mapCases(ctx, cases, func(ctx context.Context, _ int, c solvers.Case[P]) (words.Message, error) {
		if !playable {
			return words.Message{}, nil
		}
		solution, err := kind.Solve(ctx, c.Puzzle)
		if err != nil || solution.Outcome().Verdict != solvers.Unique {
			return words.Message{}, err
		}
		difficulty, err := player.Difficulty(ctx, c.Puzzle)
		return difficulty.Name, err
	})
}
