package controls

import (
	"fyne.io/fyne/v2"

	"puzzlebench/widgets/internal/stage"
)

// passKey hands a key on to the window, which Fyne does only if nothing has
// the focus. That is how Escape closes a dialog.
func passKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(from); canvas != nil && canvas.OnTypedKey() != nil {
		canvas.OnTypedKey()(event)
	}
}

// PassShortcut hands a shortcut on to the window.
func PassShortcut(from fyne.CanvasObject, shortcut fyne.Shortcut) { stage.PassShortcut(from, shortcut) }
