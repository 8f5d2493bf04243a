package play

import (
	"fmt"
	"time"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/solvers/words"
)

// keepInterval is the most time that a crash can take off a timer.
const keepInterval = 30 * time.Second

// A timer counts the time spent on each case. That is no part of the undo
// history, since taking back a move gives no time back.
type timer struct {
	ticked func() // the time that is shown has changed
	keep   func() // the time is worth storing

	ticker  *job.Job // running while the timer does
	spent   map[document.CaseID]time.Duration
	timed   document.CaseID
	started time.Time // of the stretch that is not yet in spent
}

// newTimer returns a timer that stands still. Ticked hears of each second, and
// keep of the few moments at which the time should be stored.
func newTimer(post job.Post, ticked, keep func()) *timer {
	return &timer{ticked: ticked, keep: keep, ticker: job.New(post), spent: map[document.CaseID]time.Duration{}}
}

// Run counts the time for one case, and for no other.
func (t *timer) Run(id document.CaseID) {
	if t.isTiming(id) {
		return
	}
	t.Stop()
	t.timed = id
	t.started = time.Now()
	t.awaitSecond()
}

// Stop stops counting.
func (t *timer) Stop() {
	if t.ticker.IsRunning() {
		t.ticker.Cancel()
		t.endStretch()
	}
}

func (t *timer) isTiming(id document.CaseID) bool { return t.ticker.IsRunning() && t.timed == id }

func (t *timer) endStretch() {
	t.spent[t.timed] += time.Since(t.started)
	t.started = time.Now()
	t.keep()
}

func (t *timer) awaitSecond() {
	spent := t.spent[t.timed] + time.Since(t.started)
	t.ticker.After(time.Second-spent%time.Second, t.tick)
}

func (t *timer) tick() {
	if time.Since(t.started) >= keepInterval {
		t.endStretch()
	}
	t.awaitSecond()
	t.ticked()
}

// Seconds returns the time spent on a case.
func (t *timer) Seconds(id document.CaseID) int {
	spent := t.spent[id]
	if t.isTiming(id) {
		spent += time.Since(t.started)
	}
	return int(spent / time.Second)
}

// Set changes the time spent on a case, and stops timing it.
func (t *timer) Set(id document.CaseID, seconds int) {
	const most = 1000 * 60 * 60 // so that no stored number overflows
	if t.isTiming(id) {
		t.Stop()
	}
	t.spent[id] = time.Duration(min(max(seconds, 0), most)) * time.Second
}

// clockReading returns a time as a clock shows it.
func clockReading(seconds int) words.Message {
	const minute, hour = 60, 60 * 60
	if seconds < hour {
		return words.Text(fmt.Sprintf("%d:%02d", seconds/minute, seconds%minute))
	}
	return words.Text(fmt.Sprintf("%d:%02d:%02d", seconds/hour, seconds%hour/minute, seconds%minute))
}
