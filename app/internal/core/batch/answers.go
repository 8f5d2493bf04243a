package batch

import (
	"context"
	"iter"

	"puzzlebench/solvers"
)

// Solutions yields each case's solution.
func Solutions[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P]) iter.Seq2[solvers.Solution, error] {
	solve := func(ctx context.Context, _ int, c solvers.Case[P]) (solvers.Solution, error) {
		return kind.Solve(ctx, c.Puzzle)
	}
	return mapCases(ctx, cases, solve)
}

// RightOutput returns the answers to the cases, in the judge's layout.
func RightOutput[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P]) (text []byte, err error) {
	for answer, err := range answers(ctx, kind, cases) {
		if err != nil {
			return nil, err
		}
		text = append(text, answer...)
	}
	return text, nil
}

// AnswersFit reports whether a right output for the cases is small enough to be read.
func AnswersFit[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P]) (bool, error) {
	total := 0
	for answer, err := range answers(ctx, kind, cases) {
		total += len(answer)
		if err != nil || total > solvers.MaxFileSize {
			return false, err
		}
	}
	return true, nil
}

func answers[P comparable](ctx context.Context, kind solvers.Kind[P], cases []solvers.Case[P]) iter.Seq2[[]byte, error] {
	answer := func(ctx context.Context, number int, c solvers.Case[P]) ([]byte, error) {
		solution, err := kind.Solve(ctx, c.Puzzle)
		if err != nil {
			return nil, err
		}
		return solution.AppendAnswer(nil, number, solvers.Judge), nil
	}
	return mapCases(ctx, cases, answer)
}
