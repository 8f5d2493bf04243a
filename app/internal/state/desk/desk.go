// Package desk is the whole window with no Fyne in it: the tabs, which of them
// a file or a paste belongs to, the menu bar, and the autosave.
package desk

import (
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/tab"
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
	Choose       guard.Chooser
	ChooseFolder guard.FolderChooser
	Clipboard    Clipboard
}

// A Frame is what the desk needs from the window round it.
type Frame struct {
	Screen ui.Screen
	Fonts  paint.Fonts
	// ShowHelp opens the help at a tab's index, or past the last tab at the keys.
	ShowHelp func(topic int)
	// ShowLesson opens the help of a tab at the lesson with a name.
	ShowLesson func(topic int, name string)
	ShowAbout  func()
	Close      func()
}

// A Desk belongs to the window's goroutine.
type Desk struct {
	// OnChanged is called when the tab in front is another, the preferences have changed, or full screen begins or ends.
	OnChanged   func()
	User        *ui.User
	Preferences *store.Preferences
	Opener      *Opener

	storage   string
	clipboard Clipboard
	frame     Frame
	shared    tab.Shared
	tabs      []anyTab
	front     int

	fullScreen bool

	autosaver *store.Autosaver // nil before Restore and after Finish
}

// New returns a desk with no tabs. [Add] them, and then call [Desk.Restore].
func New(system System, frame Frame) *Desk {
	d := &Desk{OnChanged: func() {}, User: ui.NewUser(frame.Screen, system.Post), storage: system.Storage, clipboard: system.Clipboard, frame: frame}
	d.Preferences = &store.Preferences{OnChanged: d.preferencesChanged}
	d.Opener = &Opener{desk: d}
	d.User.Paste = d.Opener.pasteClipboard
	d.shared = tab.Shared{
		Games:       store.NewGames(),
		User:        d.User,
		Preferences: d.Preferences,
		Dialogs:     &guard.Dialogs{User: d.User, Preferences: d.Preferences, Choose: system.Choose, ChooseFolder: system.ChooseFolder},
		Fonts:       frame.Fonts,
		OpenInputs:  d.openInputs,
		OpenAction:  d.Opener.openAction,
		PasteText:   d.Opener.paste,
	}
	return d
}

func (d *Desk) preferencesChanged() {
	d.frontTab().redraw()
	d.OnChanged()
}

// Add gives a kind of puzzle a tab.
func Add[P comparable](d *Desk, kind solvers.Kind[P], painter paint.Painter[P]) *tab.Tab[P] {
	index := len(d.tabs)
	added := tab.New(kind, painter, d.shared, func() { d.BringToFront(index) })
	added.OnWorkChanged = d.workChanged
	added.State.ShowLesson = func(name string) { d.frame.ShowLesson(index, name) }
	d.tabs = append(d.tabs, typedTab[P]{added})
	return added
}

// Front returns the index of the tab that the user sees.
func (d *Desk) Front() int { return d.front }

func (d *Desk) frontTab() anyTab { return d.tabs[d.front] }

// FileLabel names the file of the tab in front.
func (d *Desk) FileLabel() words.Message { return d.frontTab().fileLabel() }

// BringToFront shows the tab at an index.
func (d *Desk) BringToFront(index int) {
	if index == d.front {
		return
	}
	d.frontTab().setInFront(false)
	d.front = index
	d.OnChanged()
	d.frontTab().setInFront(true)
	d.workChanged()
}

// SetAway says whether the user has left the window, which stops the timer.
func (d *Desk) SetAway(away bool) {
	for _, t := range d.tabs {
		t.setAway(away)
	}
}

// IsFullScreen reports whether the window is to fill the screen.
func (d *Desk) IsFullScreen() bool { return d.fullScreen }

func (d *Desk) openInputs() (inputs []guard.OpenInput) {
	for _, t := range d.tabs {
		for _, source := range t.sources() {
			inputs = append(inputs, guard.OpenInput{Path: source.Path, Tab: t.traits().Title})
		}
	}
	return inputs
}
