// Package window is the program's window: a tab for each puzzle, written once
// for any puzzle.
package window

import (
	"context"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/session"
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
	SetMode(mode widgets.Mode)
	help() []fyne.CanvasObject
	refresh()
	source() document.Source
	fileLabel() string
	snapshot() func() session.Tab
	prepareRestore(stored session.Tab) (func(), error)

	recognizes(line solvers.Line) bool
	// read may be called from any goroutine.
	read(lines *solvers.Lines) (arrival, error)
	// outputTaker returns what checks a program's output, or nil, and whether
	// the page is waiting for one that looks like this.
	outputTaker(in input) (take func(input), expected bool)
	// whenDiscardable calls then once the user has agreed to lose any unsaved work.
	whenDiscardable(then func())
}

// A System is what the window needs from outside, which tests replace.
type System struct {
	Post document.Post
	// Storage is the folder for the autosave and the settings.
	Storage string
	// Choose shows a dialog to open a file or, given a suggested name, to save one.
	Choose func(ctx context.Context, title, folder, suggestion string) (string, error)
}

// A Window is the program's one window.
type Window struct {
	System
	app    fyne.App
	native fyne.Window
	pages  []page
	tabs   *tabs
	status *statusBar
	help   *helpWindow // nil while it is closed

	settings       session.Settings
	autosave       *autosaver
	built, started bool
	menuKey        string // what the menus were last built from
	dialogs        []*dialog
	waiting        int // tasks under way behind a dialog

	saves           sync.WaitGroup // the tasks that cannot be cancelled
	saving          bool           // one of them is behind a dialog
	quitAfterSaving bool
}

// New builds the window, with the work that the last one left.
func New(app fyne.App, system System, puzzles []Puzzle) *Window {
	w := &Window{System: system, app: app, tabs: newTabs(), status: newStatusBar(system.Post)}
	app.Settings().SetTheme(theme.New(theme.System)) // its sizes are needed to lay anything out
	w.native = app.NewWindow("Puzzlebench")
	for _, puzzle := range puzzles {
		page := puzzle(w)
		w.pages = append(w.pages, page)
		w.tabs.add(translate.Message(page.traits().Title), page.content())
	}
	var restore []func()
	if w.autosave, restore = newAutosaver(w); w.settings.Theme != "" {
		app.Settings().SetTheme(theme.New(theme.Choice(w.settings.Theme)))
	}
	for _, step := range restore {
		step()
	}
	w.tabs.onSelected = func() {
		w.current().activate()
		w.workChanged()
	}

	w.native.SetMaster()
	w.native.SetPadded(false)
	w.native.SetContent(container.New(sizeKeeper{w}, tightBorder(nil, tightColumn(widget.NewSeparator(), w.status.content), w.tabs.content)))
	w.native.SetCloseIntercept(w.quit)
	w.native.SetOnDropped(w.dropped)
	w.listenToKeys()
	w.built = true
	w.current().activate()
	w.native.Resize(w.startSize())
	return w
}

// Run shows the window, opens some files, and returns when the user quits.
func (w *Window) Run(paths []string) {
	w.app.Lifecycle().SetOnStarted(func() { w.start(paths) })
	w.native.ShowAndRun()
	w.finish()
}

func (w *Window) start(paths []string) {
	w.started = true
	w.showFileName(w.current().fileLabel())
	w.autosave.greet(func() { w.open(paths) })
}

// finish also covers the ways of ending that do not pass through quit, such as a signal.
func (w *Window) finish() {
	w.saves.Wait()
	if w.autosave.store != nil {
		w.autosave.saveNow()
		_ = w.autosave.store.Close() // exiting frees the slot anyway
		w.autosave.store = nil
	}
}

func (w *Window) workChanged() {
	if w.built {
		w.autosave.workChanged()
	}
}

func (w *Window) current() page { return w.pages[w.tabs.SelectedIndex()] }

// isCurrent is false of every page while the window is being built.
func (w *Window) isCurrent(p page) bool { return w.built && w.current() == p }

func (w *Window) bringToFront(p page) { w.tabs.SelectIndex(slices.Index(w.pages, p)) }

func (w *Window) showFileName(name string) {
	w.status.file.set(name, theme.Muted)
	// X11 takes the window's class from its first title, and the desktop entry finds the window by that class.
	if title := name + " - Puzzlebench"; w.started && title != w.native.Title() {
		w.native.SetTitle(title)
	}
}

// dropHiddenFocus takes the keyboard from a control that is out of sight, which
// Fyne would let it keep. It goes to no other, where the next key would be a surprise.
func (w *Window) dropHiddenFocus() {
	driver := w.app.Driver()
	focused, ok := w.native.Canvas().Focused().(fyne.CanvasObject)
	// Fyne places what is hidden with what is in no window, and gives no canvas for what is yet to be drawn.
	nowhere := driver.AbsolutePositionForObject(gap(0, 0))
	if ok && driver.CanvasForObject(focused) != nil && driver.AbsolutePositionForObject(focused) == nowhere {
		w.native.Canvas().Unfocus()
	}
}

// quit waits for a save under way. It asks about unsaved work only if the autosave cannot keep it.
func (w *Window) quit() {
	if w.saving {
		w.quitAfterSaving = true
		return
	}
	if w.autosave.saveNow() {
		w.native.Close()
	} else if !w.isBlocked() {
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
