package window

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/session"
	"puzzlebench/solvers/words"
)

// autosaveDelay gathers a burst of edits, and leaves most of a second for writing.
const autosaveDelay = 250 * time.Millisecond

// An autosaver keeps the store up to date with the window.
type autosaver struct {
	w     *Window
	store *session.Store // nil if there is nowhere to save
	err   error          // of the latest save

	stale   bool // the work has changed since it was last handed over
	pending document.Job
	writing sync.Mutex
	written session.Settings // guarded by writing
}

// newAutosaver opens the store. It returns the steps that bring back what was
// stored, to be taken once the window is built.
func newAutosaver(w *Window) (a *autosaver, restore []func()) {
	store, restore, err := session.Open(w.Storage, w.prepareRestore)
	if err != nil {
		return &autosaver{w: w, err: err}, nil
	}
	w.settings = store.Settings
	return &autosaver{w: w, store: store, written: store.Settings}, restore
}

// prepareRestore reads stored work, and returns the steps that put it in place.
func (w *Window) prepareRestore(work session.Work) (steps []func(), err error) {
	for _, page := range w.pages {
		if tab, ok := work.Tabs[page.traits().Name]; ok {
			step, err := page.prepareRestore(tab)
			if err != nil {
				return nil, err
			}
			steps = append(steps, step)
		}
		if page.traits().Name == work.Front {
			steps = append(steps, func() { w.bringToFront(page) })
		}
	}
	return steps, nil
}

// greet tells what the user should know of the store, and then goes on.
func (a *autosaver) greet(then func()) {
	switch {
	case a.store == nil:
		a.w.report(words.Say("Your work will not be saved automatically"), a.err, okChoice(then))
	case len(a.store.Troubles) > 0:
		a.w.ask(words.Say("Some stored work could not be brought back"), words.Join(a.store.Troubles...), okChoice(then))
	default:
		if a.store.MoreWork {
			a.w.status.notify(doubt, words.Say("Another window also left unsaved work. Start Puzzlebench once more to get it back."))
		}
		then()
	}
}

// workChanged has the tabs saved soon, along with the settings.
func (a *autosaver) workChanged() {
	a.stale = true
	a.settingsChanged()
}

func (a *autosaver) settingsChanged() {
	if a.store != nil && !a.pending.IsRunning() {
		document.After(&a.pending, a.w.Post, autosaveDelay, a.saveInBackground)
	}
}

func (a *autosaver) saveInBackground() {
	write := a.snapshot()
	settings := a.w.settings
	document.Start(&a.pending, a.w.Post, func(ctx context.Context) (struct{}, error) { return struct{}{}, write(ctx) }, func(_ struct{}, err error) {
		if err != nil && a.err == nil {
			a.w.status.notify(bad, words.Say("Autosave failed: {cause}.", words.Of(err)))
		}
		// After a failure the next change tries again.
		if a.err = err; a.stale || !reflect.DeepEqual(settings, a.w.settings) {
			a.settingsChanged()
		}
	})
}

// snapshot returns a function, for any goroutine, that saves things as they are now.
func (a *autosaver) snapshot() func(context.Context) error {
	settings, front := a.w.settings, a.w.current().traits().Name
	settings.Recent = slices.Clone(settings.Recent)
	tabs := map[string]func() session.Tab{}
	for _, page := range a.w.pages {
		if a.stale || a.err != nil {
			tabs[page.traits().Name] = page.snapshot()
		}
	}
	a.stale = false
	store := a.store
	return func(ctx context.Context) error {
		a.writing.Lock()
		defer a.writing.Unlock()
		if len(tabs) > 0 && ctx.Err() == nil { // else a later snapshot has taken over
			work := session.Work{Front: front, Tabs: map[string]session.Tab{}}
			for name, tab := range tabs {
				work.Tabs[name] = tab()
			}
			if err := store.SaveWork(work); err != nil {
				return err
			}
		}
		if ctx.Err() != nil || reflect.DeepEqual(settings, a.written) {
			return nil
		}
		err := store.SaveSettings(settings)
		if err == nil {
			a.written = settings
		}
		return err
	}
}

// saveNow reports whether everything is safely stored.
func (a *autosaver) saveNow() bool {
	if a.store == nil {
		return false
	}
	a.stale = a.stale || a.pending.IsRunning()
	a.pending.Cancel()
	a.err = a.snapshot()(context.Background())
	return a.err == nil
}
