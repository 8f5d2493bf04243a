package controls

import (
	"fyne.io/fyne/v2"

	"puzzlebench/widgets/internal/stage"
)

// PassShortcut hands a shortcut on to the window.
func PassShortcut(from fyne.CanvasObject, shortcut fyne.Shortcut) { stage.PassShortcut(from, shortcut) }

// PassWindowKey hands Escape or a function key on to the window, and leaves any other key alone.
// Every control that takes the keyboard must pass them on.
func PassWindowKey(from fyne.CanvasObject, event *fyne.KeyEvent) { stage.PassWindowKey(from, event) }
