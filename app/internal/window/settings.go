package window

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
)

const mostRecent = 10

func (w *Window) setTheme(choice theme.Choice) {
	w.settings.Theme = string(choice)
	w.app.Settings().SetTheme(theme.New(choice))
	w.refreshMenus()
	w.autosave.settingsChanged()
}

func (w *Window) setUnaided(unaided bool) {
	w.settings.Unaided = unaided
	w.current().refresh()
	w.autosave.settingsChanged()
}

func (w *Window) rememberFolder(path string) {
	w.settings.Folder = filepath.Dir(path)
	w.autosave.settingsChanged()
}

// rememberFile puts an input file first among the recent ones.
func (w *Window) rememberFile(path string) {
	others := slices.DeleteFunc(slices.Clone(w.settings.Recent), func(other string) bool { return other == path })
	w.settings.Recent = slices.Insert(others[:min(len(others), mostRecent-1)], 0, path)
	w.rememberFolder(path)
}

func (w *Window) recentAction() action {
	recent := action{label: translate.Say("Open recent"), disabled: len(w.settings.Recent) == 0}
	for _, path := range w.settings.Recent {
		recent.children = append(recent.children, action{label: shorten(path), run: func() { w.open([]string{path}) }})
	}
	return recent
}

// startSize is the size last used, within reason.
func (w *Window) startSize() fyne.Size {
	const largest = 8000
	return fyne.NewSize(min(max(cmp.Or(w.settings.Width, 1200), 0), largest), min(max(cmp.Or(w.settings.Height, 760), 0), largest))
}

// A sizeKeeper is the layout of the window's content, since Fyne has no other
// way to hear of a resize.
type sizeKeeper struct{ w *Window }

func (k sizeKeeper) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (k sizeKeeper) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	whole := k.w.native.Canvas().Size()
	if k.w.started && (whole.Width != k.w.settings.Width || whole.Height != k.w.settings.Height) {
		k.w.settings.Width, k.w.settings.Height = whole.Components()
		k.w.autosave.settingsChanged()
	}
}
