// Package window is the program's window: a tab for each puzzle, written once
// for any puzzle.
package window

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/widgets"
	"puzzlebench/widgets/paint"
)

// A Puzzle is a kind of puzzle with its board, ready to be given a tab.
type Puzzle func(*Window) page

// For gives a kind of puzzle a tab.
func For[P comparable](kind solvers.Kind[P], painter paint.Painter[P], newBoard func(widgets.Host[P]) widgets.Board[P]) Puzzle {
	return func(w *Window) page { return newTab(w, kind, painter, newBoard) }
}

// A page is a tab with its puzzle's type hidden.
type page interface {
	traits() solvers.Traits
	content() fyne.CanvasObject
	// activate is called when the tab comes to the front.
	activate()
	menus() tabMenus
	redo()
	help() []fyne.CanvasObject
	refresh()
	source() document.Source

	recognizes(line solvers.Line) bool
	// read may be called from any goroutine.
	read(lines *solvers.Lines) (arrival, error)
	// outputTaker returns what takes a program's output, if the page is waiting for one.
	outputTaker() func(input)
	// whenDiscardable calls then once the user has agreed to lose any unsaved work.
	whenDiscardable(then func())
}

// A System is what the window needs from outside, which tests replace.
type System struct {
	Post document.Post
	// Choose shows a dialog to open a file or, given a suggested name, to save one.
	Choose func(ctx context.Context, title, folder, suggestion string) (string, error)
}

// A Window is the program's one window.
type Window struct {
	System
	app    fyne.App
	native fyne.Window
	pages  []page
	tabs   *container.AppTabs
	status *statusBar
	help   *helpWindow // nil while it is closed

	settings settings
	menuKey  string // what the menus were last built from
	dialogs  []*dialog
	waiting  int // tasks under way behind a dialog
}

// settings are the user's choices.
type settings struct {
	Theme   theme.Choice
	Folder  string
	Unaided bool
}

// New builds the window.
func New(app fyne.App, system System, puzzles []Puzzle) *Window {
	w := &Window{System: system, app: app, tabs: container.NewAppTabs(), status: newStatusBar(system.Post)}
	app.Settings().SetTheme(theme.New(w.settings.Theme))
	w.native = app.NewWindow("Puzzlebench")
	for _, puzzle := range puzzles {
		page := puzzle(w)
		w.pages = append(w.pages, page)
		w.tabs.Append(container.NewTabItem(translate.Message(page.traits().Title), page.content()))
	}
	w.tabs.OnSelected = func(*container.TabItem) { w.current().activate() }

	w.native.SetMaster()
	w.native.SetPadded(false)
	w.native.SetContent(tightBorder(nil, tightColumn(widget.NewSeparator(), w.status.content), w.tabs))
	w.native.Resize(fyne.NewSize(1200, 760))
	w.native.SetCloseIntercept(w.quit)
	w.native.SetOnDropped(w.dropped)
	w.native.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			w.escape()
		}
	})
	// Redo's second shortcut: a menu item can have only one.
	w.native.Canvas().AddShortcut(controlShift(fyne.KeyZ), func(fyne.Shortcut) { w.perform(action{run: w.current().redo}) })
	w.current().activate()
	return w
}

// Run shows the window, opens some files, and returns when the user quits.
func (w *Window) Run(paths []string) {
	w.app.Lifecycle().SetOnStarted(func() { w.open(paths) })
	w.native.ShowAndRun()
}

func (w *Window) current() page { return w.pages[w.tabs.SelectedIndex()] }

// isCurrent is false of every page while the window is being built.
func (w *Window) isCurrent(p page) bool { return w.tabs.OnSelected != nil && w.current() == p }

func (w *Window) bringToFront(p page) { w.tabs.SelectIndex(slices.Index(w.pages, p)) }

func (w *Window) showFileName(name string) {
	w.status.file.set(name, theme.Muted)
	if title := name + " - Puzzlebench"; title != w.native.Title() {
		w.native.SetTitle(title)
	}
}

func (w *Window) setTheme(choice theme.Choice) {
	w.settings.Theme = choice
	w.app.Settings().SetTheme(theme.New(choice))
	w.refreshMenus()
}

func (w *Window) setUnaided(unaided bool) {
	w.settings.Unaided = unaided
	w.current().refresh()
}

func (w *Window) quit() {
	if !w.isBlocked() {
		w.quitAsking(w.pages)
	}
}

func (w *Window) quitAsking(pages []page) {
	if len(pages) == 0 {
		w.native.Close()
		return
	}
	pages[0].whenDiscardable(func() { w.quitAsking(pages[1:]) })
}
