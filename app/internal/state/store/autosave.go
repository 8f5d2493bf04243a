package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"puzzlebench/app/internal/state/job"
)

const (
	// autosaveDelay gathers a burst of edits, and leaves most of a second for writing.
	autosaveDelay = 250 * time.Millisecond
	retryDelay    = 2 * time.Second
)

// A Snapshot is taken on the window's goroutine. It returns a function, for
// any goroutine, that gives the work as it was at that moment.
type Snapshot func() func() Work

// An Autosaver keeps a store up to date with the work, the games and the preferences.
// After a failure it tries again until it succeeds.
type Autosaver struct {
	// OnOutcome hears how each save has ended: nil if all is stored.
	OnOutcome func(error)

	store         *Store
	preferences   *Preferences
	games         *Games
	snapshot      Snapshot
	delay, saving *job.Job

	workChanges int    // since the work was last stored
	edits       []Edit // of the settings, since they were last stored

	gamesAreFailing bool
}

// NewAutosaver fills the preferences and the games from a store, and saves their changes from then on.
func NewAutosaver(store *Store, post job.Post, preferences *Preferences, games *Games, snapshot Snapshot) *Autosaver {
	a := &Autosaver{
		OnOutcome: func(error) {},
		store:     store, preferences: preferences, games: games, snapshot: snapshot,
		delay: job.New(post), saving: job.New(post),
	}
	preferences.settings = store.Settings
	preferences.save = a.settingsChanged
	maps.Copy(games.all, store.games)
	games.saver = a
	return a
}

// WorkChanged has the work saved soon.
func (a *Autosaver) WorkChanged() {
	a.workChanges++
	a.saveAfter(autosaveDelay)
}

func (a *Autosaver) settingsChanged(edit Edit) {
	a.edits = append(a.edits, edit)
	a.saveAfter(autosaveDelay)
}

func (a *Autosaver) isStale() bool {
	return a.workChanges > 0 || len(a.edits) > 0 || len(a.games.unsaved) > 0
}

func (a *Autosaver) saveAfter(delay time.Duration) {
	if a.isStale() && !a.delay.IsRunning() && !a.saving.IsRunning() {
		a.delay.After(delay, func() { a.startSave(func(error) {}) })
	}
}

type savedGames struct {
	stored gameSet
	err    error
}

// startSave stores what is stale, as it is now.
func (a *Autosaver) startSave(then func(error)) {
	workChanges := a.workChanges
	edits := slices.Clone(a.edits)
	settings := a.preferences.Get()
	var work func() Work
	if workChanges > 0 {
		work = a.snapshot()
	}

	own, played := maps.Clone(a.games.all), maps.Clone(a.games.unsaved)

	// The work is saved even if the games cannot be, since it holds those that are open.
	write := func(context.Context) (games savedGames, err error) {
		if len(played) > 0 {
			games.stored, games.err = a.store.saveGames(own, played)
		}
		if work != nil {
			err = a.store.SaveWork(work())
		}
		if err == nil && len(edits) > 0 {
			err = a.store.SaveSettings(settings, edits)
		}
		return games, err
	}
	job.Start(a.saving, write, func(games savedGames, err error) {
		a.gamesAreFailing = games.err != nil
		if games.err == nil && games.stored != nil {
			a.games.saved(played, games.stored)
		}
		err = cmp.Or(err, games.err)
		if err == nil {
			a.workChanges -= workChanges
			a.edits = a.edits[len(edits):]
			a.saveAfter(autosaveDelay)
		} else {
			a.workChanges++ // storing the work also brings back a folder that has gone
			a.saveAfter(retryDelay)
		}
		a.OnOutcome(err)
		then(err)
	})
}

// SaveNow returns once everything is stored, or could not be.
func (a *Autosaver) SaveNow() (err error) {
	a.saving.Finish()
	a.delay.Cancel()
	a.startSave(func(outcome error) { err = outcome })
	a.saving.Finish()
	return err
}

// Close saves what is left, and frees the store. OnOutcome hears no more.
func (a *Autosaver) Close() error {
	a.OnOutcome = func(error) {}
	err := a.SaveNow()
	a.delay.Cancel()
	a.games.saver = nil
	return errors.Join(err, a.store.Close())
}
