// Package helpwindow shows the help in a window of its own, so that the rules
// can stay beside the board.
package helpwindow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A Topic is one page of the help.
type Topic struct {
	Title words.Message
	// parts are built only when the window opens.
	parts func() []fyne.CanvasObject
}

// A Window is the help, open or closed.
type Window struct {
	app        fyne.App
	topics     []Topic
	showFitted func(fyne.Window, fyne.Size)

	native fyne.Window // nil while it is closed
	tabs   *kit.Tabs
	pages  []*container.Scroll
	parts  [][]fyne.CanvasObject // of each page

	about, notices fyne.Window // each nil while it is closed
}

// New returns a help window that is closed. ShowFitted shows a new window at a size, as far as the screen allows.
func New(app fyne.App, topics []Topic, showFitted func(fyne.Window, fyne.Size)) *Window {
	return &Window{app: app, topics: topics, showFitted: showFitted}
}

// Show opens the window at the topic with an index.
func (w *Window) Show(topic int) {
	const width, height = 720, 600
	if w.native == nil {
		w.build()
		w.tabs.Select(topic)
		w.showFitted(w.native, fyne.NewSize(width, height))
	} else {
		w.tabs.Select(topic)
		w.native.Show()
	}
	w.native.RequestFocus()
}

// ShowLesson opens the window at a topic, with the lesson of that name shaded and in view.
func (w *Window) ShowLesson(topic int, name string) {
	w.Show(topic)
	page := w.pages[topic]
	page.Refresh() // a page that was hidden has not yet wrapped its text
	for _, part := range w.parts[topic] {
		if lesson, isLesson := part.(*lessonPart); isLesson {
			lesson.pointOut(lesson.name == name)
			if lesson.name == name {
				page.ScrollToOffset(fyne.NewPos(0, lesson.Position().Y))
			}
		}
	}
}

func (w *Window) build() {
	w.tabs = kit.NewTabs()
	w.pages = nil
	w.parts = nil
	for _, topic := range w.topics {
		parts := topic.parts()
		w.parts = append(w.parts, parts)
		page := container.NewVScroll(controls.Pad(2*kit.Gutter, kit.TightColumn(parts...)))
		w.pages = append(w.pages, page)
		w.tabs.Add(topic.Title, page)
	}
	w.native = w.app.NewWindow(translate.Say("Puzzlebench help"))
	w.native.SetContent(w.tabs.Content)
	w.native.SetOnClosed(func() { w.native = nil })
	w.native.Canvas().SetOnTypedKey(w.typedKey)
}

func (w *Window) typedKey(event *fyne.KeyEvent) {
	const line = 60
	page := w.pages[w.tabs.Selected()]
	screenful := page.Size().Height - line
	scrollUp := func(distance float32) { page.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, distance)}) }
	switch event.Name {
	case fyne.KeyEscape:
		w.native.Close()
	case fyne.KeyLeft:
		w.tabs.Select(w.tabs.Selected() - 1)
	case fyne.KeyRight:
		w.tabs.Select(w.tabs.Selected() + 1)
	case fyne.KeyUp:
		scrollUp(line)
	case fyne.KeyDown:
		scrollUp(-line)
	case fyne.KeyPageUp:
		scrollUp(screenful)
	case fyne.KeyPageDown:
		scrollUp(-screenful)
	}
}
