package batch

import (
	"context"
	"fmt"
	"iter"
	"sync/atomic"

	"puzzlebench/solvers"
)

// A Progress is the case that a run is waiting for. Any goroutine may ask it.
type Progress struct {
	number atomic.Int64 // 0 while no case is at work
	total  atomic.Int64 // 0 if unknown
}

type progressKey struct{}

// WithProgress returns a context under which [Map] keeps a new [Progress] up to date.
func WithProgress(ctx context.Context) context.Context {
	return context.WithValue(ctx, progressKey{}, &Progress{})
}

// ProgressOf returns a context's progress. If it has none, the result is one that nobody watches.
func ProgressOf(ctx context.Context) *Progress {
	if progress, ok := ctx.Value(progressKey{}).(*Progress); ok {
		return progress
	}
	return &Progress{}
}

// AtCase is for work on one case that was taken out of its file. The progress
// stays at that number, whatever is done under the context that is returned.
func AtCase(ctx context.Context, number int) context.Context {
	ProgressOf(ctx).number.Store(int64(number))
	return WithProgress(ctx)
}

// Case names the case, as in "case 2 of 5". It is empty while none is at work.
func (p *Progress) Case() string {
	number, total := p.number.Load(), p.total.Load()
	switch {
	case number == 0:
		return ""
	case total == 0:
		return fmt.Sprintf("case %d", number)
	}
	return fmt.Sprintf("case %d of %d", number, total)
}

// mapCases is [Map] for cases that have all been read, so that the progress can tell how many there are.
func mapCases[P comparable, Out any](
	ctx context.Context,
	cases []solvers.Case[P],
	work func(ctx context.Context, number int, c solvers.Case[P]) (Out, error),
) iter.Seq2[Out, error] {
	ProgressOf(ctx).total.Store(int64(len(cases)))
	return Map(ctx, Each(cases), work, nil)
}
