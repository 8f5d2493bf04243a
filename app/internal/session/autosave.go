package session

import (
	"context"
	"errors"
	"time"

	"puzzlebench/app/internal/job"
)

// autosaveDelay gathers a burst of edits, and leaves most of a second for writing.
const autosaveDelay = 250 * time.Millisecond

// A Snapshot is taken on the window's goroutine. It returns a function, for
// any goroutine, that gives the work as it was at that moment.
type Snapshot func() func() Work

// An Autosaver keeps a store up to date with the work and the preferences.
type Autosaver struct {
	// OnFailed hears of a failed save, unless the one before it failed too.
	OnFailed func(error)

	store       *Store
	preferences *Preferences
	snapshot    Snapshot

	delay, saving *job.Job
	stale         staleness
	failed        bool // the latest save did, so the next writes everything
}

// staleness says what has changed since it was last handed to a save.
type staleness struct{ work, settings bool }

// NewAutosaver fills the preferences from a store, and saves their changes from then on.
func NewAutosaver(store *Store, post job.Post, preferences *Preferences, snapshot Snapshot) *Autosaver {
	a := &Autosaver{
		OnFailed: func(error) {},
		store:    store, preferences: preferences, snapshot: snapshot,
		delay: job.New(post), saving: job.New(post),
	}
	preferences.settings = store.Settings
	preferences.save = a.settingsChanged
	return a
}

// WorkChanged has the work saved soon.
func (a *Autosaver) WorkChanged() {
	a.stale.work = true
	a.saveSoon()
}

func (a *Autosaver) settingsChanged() {
	a.stale.settings = true
	a.saveSoon()
}

func (a *Autosaver) saveSoon() {
	if !a.delay.IsRunning() && !a.saving.IsRunning() {
		a.delay.After(autosaveDelay, a.saveInBackground)
	}
}

func (a *Autosaver) saveInBackground() {
	write := a.prepareWrite()
	work := func(context.Context) (struct{}, error) { return struct{}{}, write() }
	job.Start(a.saving, work, func(_ struct{}, err error) {
		if err != nil && !a.failed {
			a.OnFailed(err)
		}
		a.failed = err != nil
		if a.stale != (staleness{}) {
			a.saveSoon()
		}
	})
}

// prepareWrite returns a function, for any goroutine, that saves what is stale as it is now.
func (a *Autosaver) prepareWrite() func() error {
	saveWork := func() error { return nil }
	saveSettings := func() error { return nil }
	if a.stale.work || a.failed {
		work := a.snapshot()
		saveWork = func() error { return a.store.SaveWork(work()) }
	}
	if a.stale.settings || a.failed {
		settings := a.preferences.Get()
		saveSettings = func() error { return a.store.SaveSettings(settings) }
	}
	a.stale = staleness{}
	return func() error {
		if err := saveWork(); err != nil {
			return err
		}
		return saveSettings()
	}
}

// SaveNow returns once everything is stored, or could not be.
func (a *Autosaver) SaveNow() error {
	if a.saving.IsRunning() {
		a.saving.Wait()
		a.saving.Cancel()
		a.stale = staleness{work: true, settings: true} // its outcome will not be heard
	}
	a.delay.Cancel()
	write := a.prepareWrite()
	err := write()
	a.failed = err != nil
	return err
}

// Close saves what is left, and frees the store.
func (a *Autosaver) Close() error { return errors.Join(a.SaveNow(), a.store.Close()) }
