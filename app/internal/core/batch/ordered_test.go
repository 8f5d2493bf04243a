package batch_test

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/app/internal/core/batch"
)

// counting yields 1, 2, 3... without end, and records how far it has got.
func counting(read *atomic.Int64) func(func(int, error) bool) {
	return func(yield func(int, error) bool) {
		for yield(int(read.Add(1)), nil) {
			runtime.Gosched()
		}
	}
}

func TestResultsComeInOrderAndReadingKeepsClose(t *testing.T) {
	var read atomic.Int64
	uneven := func(_ context.Context, number, in int) (int, error) {
		for range in % 7 {
			runtime.Gosched()
		}
		return number + in, nil
	}
	seen := 0
	for out, err := range batch.Map(t.Context(), counting(&read), uneven, nil) {
		seen++
		if err != nil || out != 2*seen {
			t.Fatalf("result %d is %d, %v", seen, out, err)
		}
		if ahead := int(read.Load()) - seen; ahead > 100*runtime.GOMAXPROCS(0) {
			t.Fatalf("reading is %d cases ahead", ahead)
		}
		if seen == 5000 {
			break
		}
	}
}

func TestAnErrorEndsTheResults(t *testing.T) {
	broken := errors.New("broken")
	work := func(_ context.Context, _, in int) (int, error) { return in, map[int]error{3: broken}[in] }
	var errs []error
	for _, err := range batch.Map(t.Context(), counting(new(atomic.Int64)), work, nil) {
		errs = append(errs, err)
	}
	if len(errs) != 3 || !errors.Is(errs[2], broken) {
		t.Errorf("got %v, want two results and the error", errs)
	}
}

func TestCancellingEndsAWaitForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stuck := func(func(int, error) bool) { <-t.Context().Done() }
	var last error
	for _, last = range batch.Map(ctx, stuck, func(context.Context, int, int) (int, error) { return 0, nil }, cancel) {
		continue
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("got %v, want it cancelled", last)
	}
}

func TestNoWorkOutlastsTheLoop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var working atomic.Int64
		slowToStop := func(ctx context.Context, number, _ int) (int, error) {
			working.Add(1)
			defer working.Add(-1)
			if number > 1 {
				<-ctx.Done()
				time.Sleep(time.Second) // of the test's own clock
			}
			return number, nil
		}
		for _, err := range batch.Map(t.Context(), counting(new(atomic.Int64)), slowToStop, nil) {
			if err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			break
		}
		if left := working.Load(); left != 0 {
			t.Errorf("%d workers are still at it", left)
		}
	})
}
