package ui

import (
	"context"
	"time"

	"puzzlebench/app/internal/state/job"
	"puzzlebench/solvers/words"
)

// ProgressDelay is how long work may take before the user is told that it is going on.
const ProgressDelay = 80 * time.Millisecond

// A Progress function hears how much of some work is done, from any goroutine.
type Progress func(done, total int)

// A Task is work that the user waits for.
type Task[T any] struct {
	Title words.Message
	// Text, if given, stands in place of the progress bar.
	Text words.Message
	Work func(ctx context.Context, report Progress) (T, error)
	// Failure heads the message about an error.
	Failure words.Message
	// Failed, unless nil, hears of an error in place of the user.
	Failed func(error)
	// Cancelled, unless nil, hears that the user has given up waiting.
	Cancelled func()
	// Uncancellable work, such as a save, cannot be taken back half-way.
	Uncancellable bool
}

// Await does a task off the window's goroutine and hands its outcome to then.
// Nothing can be edited in between, so the outcome is never out of date: quick
// work is over before the next event, and slow work is behind a dialog. Only
// the selection can move, when the check of an output ends.
func Await[T any](u *User, task Task[T], then func(T)) {
	w := &wait{user: u, job: job.New(u.Post)}
	if task.Uncancellable {
		w.job = u.saving
	}
	work := func(ctx context.Context, report func(share float64)) (T, error) {
		return task.Work(ctx, func(done, total int) { report(float64(done) / float64(total)) })
	}
	job.StartReporting(w.job, work, w.showProgress, func(outcome T, err error) {
		w.closeDialog()
		afterSaving := u.afterSaving
		u.afterSaving = nil
		if err != nil {
			task.fail(u, err)
			return // and the window stays open, since a failure must be seen
		}
		then(outcome)
		if afterSaving != nil {
			afterSaving()
		}
	})
	if w.job.EndsWithin(ProgressDelay) {
		w.job.Finish()
		return
	}
	cancel := CancelThen(func() {
		w.cancel()
		if task.Cancelled != nil {
			task.Cancelled()
		}
	})
	cancel.Disabled = task.Uncancellable
	cancel.Aside = true // or the Return that started the task, if held or pressed twice, would end it
	u.waiting++
	w.dialog = u.Show(Dialog{Title: task.Title, Text: task.Text, Progress: task.Text.IsZero(), Choices: []Choice{cancel}})
}

func (t Task[T]) fail(u *User, err error) {
	if t.Failed != nil {
		t.Failed(err)
	} else {
		u.Report(t.Failure, err)
	}
}

type wait struct {
	user   *User
	job    *job.Job
	dialog OpenDialog // nil while the work is quick
}

func (w *wait) showProgress(share float64) {
	if w.dialog != nil {
		w.dialog.SetProgress(share)
	}
}

func (w *wait) closeDialog() {
	if w.dialog != nil {
		w.dialog.Close()
		w.user.waiting--
	}
}

func (w *wait) cancel() {
	w.job.Cancel()
	w.user.waiting--
}

// IsWaiting reports whether a task is under way behind a dialog.
func (u *User) IsWaiting() bool { return u.waiting > 0 }

// AfterSaving calls then at once or, if a save is under way, once that has succeeded.
func (u *User) AfterSaving(then func()) {
	if u.saving.IsRunning() {
		u.afterSaving = then
	} else {
		then()
	}
}

// WaitForSave returns once no save is writing.
func (u *User) WaitForSave() { u.saving.Wait() }
