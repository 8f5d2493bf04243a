package tester

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"puzzlebench/solvers"
)

// A shrinker looks for a smaller input on which the program fails in the same way.
type shrinker[P comparable] struct {
	runner   *runner[P]
	best     Attempt[P] // the smallest that has failed
	shrunk   bool
	cutShort bool
	runs     int

	limit time.Duration // for each run
	tried map[[sha256.Size]byte]bool
}

// shrink goes on until nothing smaller fails or the budget is spent.
func (s *shrinker[P]) shrink(ctx context.Context, limit, budget time.Duration) error {
	s.limit = limit
	s.tried = map[[sha256.Size]byte]bool{}
	timed, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	err := s.search(timed)
	s.cutShort = errors.Is(err, context.DeadlineExceeded)
	if s.cutShort {
		return ctx.Err()
	}
	return err
}

func (s *shrinker[P]) search(ctx context.Context) error {
	if err := s.isolate(ctx); err != nil {
		return err
	}
	for {
		if err := s.dropCases(ctx); err != nil {
			return err
		}
		simplified, err := s.simplifyCases(ctx)
		if err != nil || !simplified {
			return err
		}
	}
}

// isolate tries the likeliest inputs first: the faulty case alone, with the one
// before it, and with all before it.
func (s *shrinker[P]) isolate(ctx context.Context) error {
	cases := s.best.Cases
	faulty := s.best.FaultyCase()
	for _, first := range []int{faulty, max(faulty-1, 0), 0} {
		part := cases[first : faulty+1]
		if len(part) == len(cases) {
			break
		}
		kept, err := s.try(ctx, part)
		if kept || err != nil {
			return err
		}
	}
	return nil
}

// dropCases leaves out runs of cases, from half of them down to one at a time.
func (s *shrinker[P]) dropCases(ctx context.Context) error {
	for size := len(s.best.Cases) / 2; size > 0; size /= 2 {
		for start := 0; start < len(s.best.Cases); {
			cases := s.best.Cases
			rest := slices.Concat(cases[:start], cases[min(start+size, len(cases)):])
			kept, err := s.try(ctx, rest)
			if err != nil {
				return err
			}
			if !kept {
				start += size
			}
		}
	}
	return nil
}

// simplifyCases takes each case one step simpler, and reports whether any went.
func (s *shrinker[P]) simplifyCases(ctx context.Context) (simplified bool, err error) {
	for i := range s.best.Cases {
		for puzzle := range s.runner.kind.Simpler(ctx, s.best.Cases[i].Puzzle) {
			cases := slices.Clone(s.best.Cases)
			cases[i] = solvers.Case[P]{Puzzle: puzzle}
			kept, err := s.try(ctx, cases)
			if err != nil {
				return false, err
			}
			if kept {
				simplified = true
				break
			}
		}
	}
	return simplified, ctx.Err()
}

// try runs the program on some cases, and keeps them if it fails as before.
func (s *shrinker[P]) try(ctx context.Context, cases []solvers.Case[P]) (kept bool, err error) {
	input := solvers.TestFile(s.runner.kind, cases)
	key := sha256.Sum256(input)
	if len(cases) == 0 || s.tried[key] {
		return false, nil
	}
	s.tried[key] = true
	attempt, err := s.runner.attempt(ctx, Test[P]{Cases: cases, Input: input}, s.limit)
	if err != nil {
		return false, err
	}
	s.runs++
	s.runner.notify(Event[P]{Stage: Shrinking, Done: s.runs})
	if attempt.Verdict != s.best.Verdict || s.best.isPlainerThan(attempt) {
		return false, nil
	}
	s.best = attempt
	s.shrunk = true
	return true, nil
}
