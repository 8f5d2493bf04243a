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
