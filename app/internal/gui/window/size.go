package window

import (
	"cmp"

	"fyne.io/fyne/v2"
)

// startSize is the size last used, within reason.
func (w *Window) startSize() fyne.Size {
	const usualWidth, usualHeight, largest = 1200, 760, 8000
	settings := w.desk.Preferences.Get()
	side := func(stored, usual float32) float32 { return min(max(cmp.Or(stored, usual), 0), largest) }
	return fyne.NewSize(side(settings.Width, usualWidth), side(settings.Height, usualHeight))
}

// showFitted shows a new window at a size, or smaller if the screen has no room
// for that. Not every window manager would shrink it.
func (w *Window) showFitted(window fyne.Window, size fyne.Size) {
	size = w.fit(size, window.Canvas().Scale())
	window.Resize(size)
	window.Show()
	// Fyne learns how much the screen magnifies only when the window shows.
	if smaller := w.fit(size, window.Canvas().Scale()); smaller != size {
		window.Resize(smaller)
		window.CenterOnScreen()
	}
}

func (w *Window) fit(size fyne.Size, scale float32) fyne.Size {
	const borders, titleBar = 16, 40
	if w.workArea.X <= 0 || w.workArea.Y <= 0 {
		return size
	}
	return size.Min(fyne.NewSize(float32(w.workArea.X)/scale-borders, float32(w.workArea.Y)/scale-titleBar))
}

// A sizeKeeper is the layout of the window's content, since Fyne has no other
// way to hear of a resize.
type sizeKeeper struct{ w *Window }

func (k sizeKeeper) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (k sizeKeeper) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	if k.w.started && !k.w.desk.IsFullScreen() {
		k.w.desk.Preferences.RememberSize(k.w.native.Canvas().Size().Components())
	}
}
