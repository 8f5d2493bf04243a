package batch

import (
	"context"
	"encoding/binary"
	"iter"
	"math/rand/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Generate yields count puzzles. Each has its own stream of random numbers,
// so a seed gives the same ones on any number of cores.
func Generate[P comparable](ctx context.Context, generator solvers.Generator[P], order solvers.Order, seed uint64, count int) iter.Seq2[P, error] {
	streams := func(yield func(uint64, error) bool) {
		for i := range count {
			if !yield(uint64(i), nil) {
				return
			}
		}
	}
	ProgressOf(ctx).total.Store(int64(count))
	return Map(ctx, streams, func(ctx context.Context, _ int, stream uint64) (P, error) {
		// Unlike PCG's, ChaCha8's streams are unrelated even for neighbouring seeds.
		var key [32]byte
		binary.LittleEndian.PutUint64(key[:], seed)
		binary.LittleEndian.PutUint64(key[8:], stream)
		return generator.Generate(ctx, order, rand.New(rand.NewChaCha8(key)))
	}, nil)
}

// GenerateWarning says why [Validate] will refuse the puzzles of an order, or
// is zero if it will not. The first puzzle stands for all, since what breaks a
// statement is the size or the level that they share.
func GenerateWarning[P comparable](ctx context.Context, kind solvers.Kind[P], first P) (words.Message, error) {
	validator, ok := kind.(solvers.Validator[P])
	if !ok {
		return words.Message{}, nil
	}
	broken, err := validator.Validate(ctx, first)
	if err != nil || len(broken) == 0 {
		return words.Message{}, err
	}
	return words.Say("This is not a valid contest input: {fault}.", broken[0]), nil
}

// FreshSeed returns a seed short enough to be written down.
func FreshSeed() uint64 {
	const nineDigits = 1_000_000_000
	return rand.Uint64N(nineDigits)
}
