// Package window puts the window's parts together: a desk for the state, a
// shell round it, and the views of each tab. It has no rule of its own.
package window

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/gui/helpwindow"
	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/gui/shell"
	"puzzlebench/app/internal/state/desk"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
)

// A Window is the program's one window.
type Window struct {
	app    fyne.App
	native fyne.Window
	shell  *shell.Shell
	desk   *desk.Desk
	help   *helpwindow.Window
	tabBar *kit.Tabs
	tabs   []page
	gate   gate

	workArea image.Point // in pixels; zero if it is not known
	theme    theme.Choice
	greet    func(then func())
	started  bool
}

// New builds the window, with the work that the last one left.
func New(app fyne.App, system desk.System, puzzles []Puzzle) *Window {
	w := &Window{app: app, tabBar: kit.NewTabs(), theme: theme.Choice(store.StoredTheme(system.Storage))}
	app.Settings().SetTheme(theme.New(w.theme)) // first, since a change before the window shows does not reach every widget
	w.gate.queue = system.Post
	system.Post = w.gate.post
	w.native = app.NewWindow("Puzzlebench")
	w.shell = shell.New(app, w.native, system.Post, func() []ui.Action { return w.desk.MenuBar() })
	w.desk = desk.New(system, desk.Frame{
		Screen:     w.shell,
		Fonts:      theme.Fonts(),
		ShowHelp:   func(topic int) { w.help.Show(topic) },
		ShowLesson: func(topic int, name string) { w.help.ShowLesson(topic, name) },
		ShowAbout:  func() { w.help.ShowAbout() },
		Close:      w.native.Close,
	})
	w.shell.Paste = w.desk.User.Paste

	var topics []helpwindow.Topic
	for _, puzzle := range puzzles {
		tab := puzzle(w)
		w.tabs = append(w.tabs, tab)
		w.tabBar.Add(tab.topic.Title, tab.content)
		topics = append(topics, tab.topic)
	}
	w.help = helpwindow.New(app, append(topics, helpwindow.KeysTopic(w.desk.KeyedActions)), w.showFitted)

	w.native.SetMaster()
	w.native.SetPadded(false)
	w.native.SetContent(container.New(sizeKeeper{w}, w.shell.Around(w.tabBar.Content)))
	w.native.SetCloseIntercept(w.desk.Quit)
	w.native.SetOnDropped(w.dropped)
	w.tabBar.OnSelected = w.desk.BringToFront
	w.desk.OnChanged = w.refresh
	w.greet = w.desk.Restore()
	w.native.Resize(w.startSize())
	return w
}

// Run shows the window within the screen's work area, opens some files, and returns when the user quits.
func (w *Window) Run(workArea image.Point, paths []string) error {
	w.workArea = workArea
	w.app.Lifecycle().SetOnStarted(func() { w.start(paths) })
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.desk.SetAway(false) })
	w.app.Lifecycle().SetOnExitedForeground(func() { w.desk.SetAway(true) })
	dropStopHook(w.app.Lifecycle())
	defer quitOnHangUp(w.app)()
	w.showFitted(w.native, w.startSize())
	w.app.Run()
	w.gate.shut()
	return w.desk.Finish()
}

func (w *Window) start(paths []string) {
	w.started = true
	w.refreshFrame()
	w.greet(func() { w.desk.Opener.OpenAtStart(paths...) })
}

func (w *Window) dropped(_ fyne.Position, items []fyne.URI) {
	var paths []string
	for _, item := range items {
		paths = append(paths, item.Path())
	}
	if !w.shell.IsBlocked() {
		w.desk.Opener.Open(paths...)
	}
}

// refresh follows a change of the tab in front, of the preferences, or of full screen.
func (w *Window) refresh() {
	if chosen := theme.Choice(w.desk.Preferences.Get().Theme); chosen != w.theme {
		w.theme = chosen
		w.app.Settings().SetTheme(theme.New(chosen))
	}
	if w.native.FullScreen() != w.desk.IsFullScreen() {
		w.native.SetFullScreen(w.desk.IsFullScreen())
	}
	w.tabBar.ShowBar(!w.desk.IsFullScreen())
	w.tabBar.Select(w.desk.Front())
	w.tabs[w.desk.Front()].refresh()
}

// refreshFrame brings up to date what stands round the tab in front.
func (w *Window) refreshFrame() {
	file := w.desk.FileLabel()
	w.shell.ShowFile(file)
	w.shell.RefreshMenus()
	kit.DropHiddenFocus(w.native.Canvas())

	// X11 takes the window's class from its first title, and the desktop entry finds the window by that class.
	title := translate.Message(file) + " - Puzzlebench"
	if w.started && title != w.native.Title() {
		w.native.SetTitle(title)
	}
}
