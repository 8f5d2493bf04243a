package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/widgets/internal/stage"
)

// passKey hands a key on to the window, which Fyne does only if nothing has
// the focus. That is how Escape closes a dialog.
func passKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(from); canvas != nil && canvas.OnTypedKey() != nil {
		canvas.OnTypedKey()(event)
	}
}

// passKeyUp is passKey for the release of a key. That is how the window hears of Alt.
func passKeyUp(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if canvas, ok := fyne.CurrentApp().Driver().CanvasForObject(from).(desktop.Canvas); ok && canvas.OnKeyUp() != nil {
		canvas.OnKeyUp()(event)
	}
}

// PassShortcut hands a shortcut on to the window.
func PassShortcut(from fyne.CanvasObject, shortcut fyne.Shortcut) { stage.PassShortcut(from, shortcut) }

// PassWindowKey hands Escape or a function key on to the window, and leaves any other key alone.
// Every control that takes the keyboard must pass them on.
func PassWindowKey(from fyne.CanvasObject, event *fyne.KeyEvent) { stage.PassWindowKey(from, event) }
