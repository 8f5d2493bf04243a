// Package desk is the whole window with no Fyne in it: the tabs, which of them
// a file or a paste belongs to, the menu bar, and the autosave.
package desk

import (
	"puzzlebench/app/internal/state/filing"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// A System is what the window needs from outside, which tests replace.
type System struct {
	Post job.Post
	// Storage is the folder for the autosave and the settings.
	Storage      string
	Choose       filing.Chooser
	ChooseFolder filing.FolderChooser
}

// A Frame is what the desk needs from the window round it.
type Frame struct {
	Screen ui.Screen
	Fonts  paint.Fonts
	// ShowHelp opens the help at a tab's index, or past the last tab at the keys.
	ShowHelp  func(topic int)
	ShowAbout func()
	Close     func()
}

// A Desk belongs to the window's goroutine.
type Desk struct {
	// OnChanged is called when the tab in front is another, the preferences have changed, or full screen begins or ends.
	OnChanged   func()
	User        *ui.User
	Preferences *store.Preferences

	storage string
	frame   Frame
	shared  *tasks.Shared
	tabs    []tab
	front   int

	fullScreen bool

	autosaver *store.Autosaver // nil before Restore and after Finish
}

// New returns a desk with no tabs. [Add] them, and then call [Desk.Restore].
func New(system System, frame Frame) *Desk {
	d := &Desk{OnChanged: func() {}, User: ui.NewUser(frame.Screen, system.Post), storage: system.Storage, frame: frame}
	d.Preferences = &store.Preferences{OnChanged: d.preferencesChanged}
	d.shared = &tasks.Shared{
		User:       d.User,
		Files:      &filing.Files{User: d.User, Preferences: d.Preferences, Choose: system.Choose, ChooseFolder: system.ChooseFolder},
		Fonts:      frame.Fonts,
		OpenInputs: d.openInputs,
		OpenAction: d.openAction,
		PasteCases: d.paste,
	}
	return d
}

func (d *Desk) preferencesChanged() {
	d.frontTab().PreferencesChanged()
	d.OnChanged()
}

// Add gives a kind of puzzle a tab.
func Add[P comparable](d *Desk, kind solvers.Kind[P], painter paint.Painter[P]) *tasks.Workspace[P] {
	index := len(d.tabs)
	work := tasks.New(kind, painter, d.shared)
	work.BringToFront = func() { d.BringToFront(index) }
	work.OnWorkChanged = d.workChanged
	d.tabs = append(d.tabs, typedTab[P]{work})
	return work
}

// Front returns the index of the tab that the user sees.
func (d *Desk) Front() int { return d.front }

func (d *Desk) frontTab() tab { return d.tabs[d.front] }

// FileLabel names the file of the tab in front.
func (d *Desk) FileLabel() words.Message { return d.frontTab().FileLabel() }

// BringToFront shows the tab at an index.
func (d *Desk) BringToFront(index int) {
	if index == d.front {
		return
	}
	d.frontTab().SetInFront(false)
	d.front = index
	d.OnChanged()
	d.frontTab().SetInFront(true)
	d.workChanged()
}

// SetAway says whether the user has left the window, which stops the timer.
func (d *Desk) SetAway(away bool) {
	for _, t := range d.tabs {
		t.SetAway(away)
	}
}

// IsFullScreen reports whether the window is to fill the screen.
func (d *Desk) IsFullScreen() bool { return d.fullScreen }

func (d *Desk) openInputs() (inputs []guard.OpenInput) {
	for _, t := range d.tabs {
		for _, source := range t.Sources() {
			inputs = append(inputs, guard.OpenInput{Path: source.Path, Tab: t.Traits().Title})
		}
	}
	return inputs
}
