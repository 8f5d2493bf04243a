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
	grader, grades := kind.(solvers.Grader[P])
	return Map(ctx, Each(cases), func(ctx context.Context, _ int, c solvers.Case[P]) (words.Message, error) {
		if !grades {
			return words.Message{}, nil
		}
		solution, err := kind.Solve(ctx, c.Puzzle)
		if err != nil || solution.Outcome().Verdict != solvers.Unique {
			return words.Message{}, err
		}
		return grader.Grade(ctx, c.Puzzle)
	}, nil)
}
