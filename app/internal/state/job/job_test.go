package job_test

import (
	"context"
	"errors"
	"testing"

	"puzzlebench/app/internal/state/job"
)

type queue chan func()

func (q queue) post(do func()) { q <- do }

func (q queue) until(condition func() bool) {
	for !condition() {
		(<-q)()
	}
}

func giving(value string, err error) func(context.Context) (string, error) {
	return func(context.Context) (string, error) { return value, err }
}

func TestTheLatestStartWins(t *testing.T) {
	q := make(queue, 9)
	j := job.New(q.post)
	var heard []string
	hear := func(value string, _ error) { heard = append(heard, value) }
	job.Start(j, giving("first", nil), hear)
	late := <-q
	job.Start(j, giving("second", nil), hear)
	late()
	q.until(func() bool { return !j.IsRunning() })
	if len(heard) != 1 || heard[0] != "second" {
		t.Errorf("heard %q", heard)
	}
}

func TestProgressArrivesWhileTheWorkGoesOn(t *testing.T) {
	q := make(queue, 9)
	j := job.New(q.post)
	work := func(ctx context.Context, report func(int)) (string, error) {
		for done := range 1001 {
			report(done)
		}
		<-ctx.Done()
		return "", ctx.Err()
	}
	latest := 0
	job.StartReporting(j, work, func(done int) { latest = done }, func(string, error) { t.Error("cancelled work was heard from") })
	q.until(func() bool { return latest == 1000 })
	j.Cancel()
}

func TestAnOutcomeIsKnownOnlyOfItsSubject(t *testing.T) {
	q := make(queue, 9)
	broken := errors.New("broken")
	latest := job.NewLatest[int, string](q.post, func() {})
	latest.Start(1, giving("one", broken))
	q.until(func() bool { return latest.For(1).Done })
	if got := latest.For(1); got.Value != "one" || !errors.Is(got.Err, broken) {
		t.Errorf("got %+v", got)
	}
	if latest.For(2).Done {
		t.Error("the outcome landed on another subject")
	}
}
