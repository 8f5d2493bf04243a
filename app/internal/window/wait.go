package window

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/document"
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
	// failed, unless nil, hears of an error in place of the user.
	failed func(error)
}

// await does a task off the window's goroutine and hands its outcome to then.
// Nothing can be edited in between, so the outcome is never out of date: quick
// work is over before the next event, and slow work is behind a dialog.
func await[T any](w *Window, t task[T], then func(T)) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := newWaitBar(w.Post)
	var outcome T
	var err error
	done := make(chan struct{})
	if t.lasting {
		w.saves.Add(1)
	}
	go func() {
		defer close(done)
		if t.lasting {
			defer w.saves.Done()
		}
		outcome, err = t.work(ctx, bar.report)
	}()
	finish := func() {
		switch cancel(); {
		case err == nil:
			then(outcome)
		case errors.Is(err, context.Canceled):
		case t.failed != nil:
			t.failed(err)
		default:
			w.report(t.failure, err, okChoice(nil))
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
		body = bar.content()
	}
	abandon := cancelChoice()
	abandon.then = cancel
	d := w.showDialog(t.title, body, abandon)
	if t.lasting {
		d.buttons[0].OnTapped = func() {}
		d.buttons[0].Disable()
		w.saving = true
	}
	w.waiting++
	go func() {
		<-done
		w.Post(func() {
			bar.stop()
			if w.waiting--; ctx.Err() == nil {
				w.closeDialog(d)
				quit := w.quitAfterSaving && err == nil // a failure must be seen
				w.saving, w.quitAfterSaving = false, false
				finish()
				if quit {
					w.quit()
				}
			}
		})
	}()
}

// A waitBar sweeps to and fro until work can tell how far it has got.
type waitBar struct {
	post     document.Post
	last     time.Time // of a report, touched only by the work
	measured *widget.ProgressBar
	endless  *widget.ProgressBarInfinite // nil until the bar is shown
}

func newWaitBar(post document.Post) *waitBar {
	return &waitBar{post: post, last: time.Now(), measured: &widget.ProgressBar{Max: 1}}
}

func (b *waitBar) content() fyne.CanvasObject {
	b.endless = widget.NewProgressBarInfinite()
	b.measured.Hide()
	return container.NewPadded(b.measured, b.endless)
}

func (b *waitBar) stop() {
	if b.endless != nil {
		b.endless.Hide()
	}
}

// report moves the bar no more often than can be seen.
func (b *waitBar) report(done, total int) {
	if time.Since(b.last) > blink {
		b.last = time.Now()
		b.post(func() {
			b.stop()
			b.measured.Show()
			b.measured.SetValue(float64(done) / float64(total))
		})
	}
}
