package desk

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// Restore brings back the work that the last window left, and autosaves from
// then on. Once the window shows, call greet: it tells what the user should
// know of the stored work, and then goes on.
func (d *Desk) Restore() (greet func(then func())) {
	opened, steps, err := store.Open(d.storage, d.prepareRestore)
	autosaver := store.NewAutosaver(opened, d.User.Post, d.Preferences, d.shared.Games, d.snapshot)
	for _, step := range steps {
		step()
	}
	for _, t := range d.tabs {
		t.catchUp() // one that was not stored has its example
	}
	d.autosaver = autosaver
	d.autosaver.OnOutcome = d.showAutosave
	d.showFront()
	if err == nil {
		return func(then func()) { d.greet(opened, then) }
	}
	d.autosaver.WorkChanged() // so that it goes on trying
	return func(then func()) {
		d.User.Report(words.Say("Your work is not being saved automatically"), err, ui.OK(then))
	}
}

func (d *Desk) showAutosave(err error) {
	var alarm words.Message
	if err != nil {
		alarm = words.Say("Autosave is failing, so save your work yourself. The cause: {cause}.", words.Of(err))
	}
	d.User.SetAlarm(alarm)
}

func (d *Desk) showFront() {
	d.OnChanged()
	d.frontTab().setInFront(true)
}

// prepareRestore reads stored work, and returns the steps that put it in place.
func (d *Desk) prepareRestore(work store.Work) ([]func(), error) {
	var steps []func()
	for i, t := range d.tabs {
		name := t.traits().Name
		if name == work.Front {
			steps = append(steps, func() { d.front = i })
		}
		stored, found := work.Tabs[name]
		if !found {
			continue
		}
		step, err := t.PrepareRestore(stored)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (d *Desk) greet(opened *store.Store, then func()) {
	for _, t := range d.tabs {
		for _, source := range t.sources() {
			if source.HasChanged() {
				d.User.Notify(ui.Doubtful, words.Say("{file} has changed on disk. Open it again to see that.", ui.FileName(source.Path)))
			}
		}
	}
	if len(opened.Troubles) > 0 {
		d.User.Ask(words.Say("Some stored work could not be brought back"), words.Join(opened.Troubles...), ui.OK(then))
		return
	}
	if opened.MoreWork {
		d.User.Notify(ui.Doubtful, words.Say("Another window also left unsaved work. Start Puzzlebench once more to get it back."))
	}
	then()
}

func (d *Desk) snapshot() func() store.Work {
	front := d.frontTab().traits().Name
	snapshots := map[string]func() store.Tab{}
	for _, t := range d.tabs {
		snapshots[t.traits().Name] = t.Snapshot()
	}
	return func() store.Work {
		work := store.Work{Front: front, Tabs: map[string]store.Tab{}}
		for name, snapshot := range snapshots {
			work.Tabs[name] = snapshot()
		}
		return work
	}
}

func (d *Desk) workChanged() {
	if d.autosaver != nil {
		d.autosaver.WorkChanged()
	}
}

// Quit closes the window once any save under way has ended. It asks about
// unsaved work only if the autosave cannot keep it.
func (d *Desk) Quit() {
	d.User.AfterSaving(func() {
		if d.autosaver.SaveNow() == nil {
			d.frame.Close()
		} else if !d.User.IsBlocked() {
			d.quitAsking(d.tabs)
		}
	})
}

func (d *Desk) quitAsking(tabs []anyTab) {
	if len(tabs) == 0 {
		d.frame.Close()
		return
	}
	tabs[0].whenDiscardable(func() { d.quitAsking(tabs[1:]) })
}

// Finish stores what is left once the window has closed. It also covers the
// ways of ending that do not pass through Quit, such as a signal.
func (d *Desk) Finish() error {
	for _, t := range d.tabs {
		defer t.Close() // the work is stored first
	}
	d.SetAway(true) // so that the time on the timer is stored
	d.User.WaitForSave()
	autosaver := d.autosaver
	d.autosaver = nil
	if autosaver == nil {
		return nil
	}
	return autosaver.Close()
}
