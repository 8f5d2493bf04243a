// Package batch does a job for every case of a file, on all cores, for the
// window and the commands alike.
package batch

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"puzzlebench/app/internal/core/crash"
)

// queuePerCore bounds the cases in flight, and so the memory, however long the file.
const queuePerCore = 16

type task[In, Out any] struct {
	number int
	in     In
	out    Out
	err    error
	done   chan struct{}
}

// Map works on all cores and yields the results in the order of the inputs,
// which are numbered from 1. An error is the last thing yielded. Idle, unless
// nil, is called before any wait, which is the time to flush output.
//
// When the loop over the results ends, so has all work, which must therefore
// heed its context. Only a wait for the next input is left behind, since a read
// from a pipe cannot be interrupted.
func Map[In, Out any](
	ctx context.Context,
	inputs iter.Seq2[In, error],
	work func(ctx context.Context, number int, in In) (Out, error),
	idle func(),
) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		cores := runtime.GOMAXPROCS(0)
		inOrder := make(chan *task[In, Out], cores*queuePerCore)
		waiting := make(chan *task[In, Out], cores*queuePerCore)
		go feed(ctx, inputs, inOrder, waiting)
		for range cores {
			workers.Go(func() { serve(ctx, waiting, work) })
		}
		deliver(ctx, inOrder, idle, yield)
	}
}

// deliver yields each task's result as soon as it is done.
func deliver[In, Out any](ctx context.Context, inOrder <-chan *task[In, Out], idle func(), yield func(Out, error) bool) {
	progress := ProgressOf(ctx)
	for {
		t, more, err := receive(ctx, inOrder, idle)
		if more {
			progress.number.Store(int64(t.number))
			_, _, err = receive(ctx, t.done, idle)
		}
		if err != nil {
			var none Out
			yield(none, err)
			return
		}
		if !more {
			return
		}
		progress.number.Store(0)
		wantsMore := yield(t.out, t.err)
		if !wantsMore || t.err != nil {
			return
		}
	}
}

// feed queues each input twice: for deliver, which keeps the order, and for a worker.
func feed[In, Out any](ctx context.Context, inputs iter.Seq2[In, error], inOrder, waiting chan<- *task[In, Out]) {
	defer close(inOrder)
	defer close(waiting)
	number := 0
	queue := func(in In, err error) (sent bool) {
		number++
		t := &task[In, Out]{number: number, in: in, err: err, done: make(chan struct{})}
		return send(ctx, inOrder, t) && send(ctx, waiting, t)
	}
	none, err := crash.Catch(func() (none In, _ error) {
		inputs(queue)
		return none, nil
	})
	if err != nil {
		queue(none, err)
	}
}

// serve does tasks until there are no more, or ctx ends.
func serve[In, Out any](ctx context.Context, waiting <-chan *task[In, Out], work func(context.Context, int, In) (Out, error)) {
	for {
		t, more, err := receive(ctx, waiting, nil)
		if !more || err != nil {
			return
		}
		if t.err == nil {
			t.out, t.err = crash.Catch(func() (Out, error) { return work(ctx, t.number, t.in) })
		}
		close(t.done)
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) (sent bool) {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// receive calls idle, unless it is nil, if it has to wait.
func receive[T any](ctx context.Context, from <-chan T, idle func()) (value T, ok bool, err error) {
	select {
	case value, ok = <-from:
	default:
		if idle != nil {
			idle()
		}
		select {
		case value, ok = <-from:
		case <-ctx.Done():
		}
	}
	// A channel that was closed by cancelling must not pass for the end of the file.
	return value, ok, ctx.Err()
}

// Each offers values as the inputs of [Map].
func Each[T any](values []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, value := range values {
			if !yield(value, nil) {
				return
			}
		}
	}
}
