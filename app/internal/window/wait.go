package window

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/solvers/words"
)

// blink is how long work may take before the user is told that it is going on.
const blink = 80 * time.Millisecond

// A progress function hears what share of some work is done, from any goroutine.
type progress func(done, total int)

// A task is work that the user waits for.
type task[T any] struct {
	title words.Message
	// text, if given, stands in place of the progress bar.
	text words.Message
	work func(ctx context.Context, report progress) (T, error)
	// failure heads the message about an error.
	failure words.Message
	// lasting work cannot be taken back half-way, so it is always waited for.
	lasting bool
	// after, unless nil, is called once a failure has been acknowledged.
	after func()
}

// await does a task off the window's goroutine and hands its outcome to then.
// Nothing can be edited in between, so the outcome is never out of date: quick
// work is over before the next event, and slow work is behind a dialog.
func await[T any](w *Window, t task[T], then func(T)) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" }
	var outcome T
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		outcome, err = t.work(ctx, throttle(w, bar))
	}()
	finish := func() {
		switch cancel(); {
		case err == nil:
			then(outcome)
		case !errors.Is(err, context.Canceled):
			w.report(t.failure, err, t.after)
		}
	}
	select {
	case <-done:
		finish()
		return
	case <-time.After(blink):
	}

	body := paragraph(t.text)
	if t.text.IsZero() {
		body = container.NewPadded(bar)
	}
	abandon := cancelChoice()
	abandon.then = cancel
	d := w.showDialog(t.title, body, abandon)
	if t.lasting {
		d.buttons[0].OnTapped = func() {}
		d.buttons[0].Disable()
	}
	w.waiting++
	go func() {
		<-done
		w.Post(func() {
			if w.waiting--; ctx.Err() == nil {
				w.closeDialog(d)
				finish()
			}
		})
	}()
}

// throttle moves a bar no more often than can be seen.
func throttle(w *Window, bar *widget.ProgressBar) progress {
	last := time.Now()
	return func(done, total int) {
		if time.Since(last) > blink {
			last = time.Now()
			w.Post(func() { bar.SetValue(float64(done) / float64(total)) })
		}
	}
}
