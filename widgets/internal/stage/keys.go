package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
)

// Arrow returns the step, in rows and columns, that an arrow key stands for.
func Arrow(key fyne.KeyName) (step solvers.Spot, ok bool) {
	step, ok = map[fyne.KeyName]solvers.Spot{
		fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1}, fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1},
	}[key]
	return step, ok
}

// The directions in which a click or a key steps a value.
const (
	Forward  = 1
	Backward = -1
)

// Direction is Backward while Shift is held and otherwise Forward: the keyboard's right-click.
func Direction(held fyne.KeyModifier) int {
	if held&fyne.KeyModifierShift != 0 {
		return Backward
	}
	return Forward
}

// Cycle moves through count values, wrapping round at both ends.
func Cycle(value, step, count int) int { return ((value+step)%count + count) % count }

// PassShortcut hands a shortcut on to the window, which Fyne does not do for a
// widget that takes shortcuts.
func PassShortcut(from fyne.CanvasObject, shortcut fyne.Shortcut) {
	if canvas, ok := fyne.CurrentApp().Driver().CanvasForObject(from).(fyne.Shortcutable); ok {
		canvas.TypedShortcut(shortcut)
	}
}

// windowKeys mean the same whatever has the keyboard.
var windowKeys = []fyne.KeyName{
	fyne.KeyEscape, fyne.KeyF1, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6,
	fyne.KeyF7, fyne.KeyF8, fyne.KeyF9, fyne.KeyF10, fyne.KeyF11, fyne.KeyF12,
}

// PassWindowKey hands Escape or a function key on to the window, which Fyne
// does only if nothing has the focus. Any other key it leaves alone.
func PassWindowKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if slices.Contains(windowKeys, event.Name) {
		passKey(from, event)
	}
}

// PassReturn hands Return on to the window, where it presses a dialog's default button.
// Any other key it leaves alone.
func PassReturn(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		passKey(from, event)
	}
}

func passKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	canvas := fyne.CurrentApp().Driver().CanvasForObject(from)
	if canvas != nil && canvas.OnTypedKey() != nil {
		canvas.OnTypedKey()(event)
	}
}

// PassKeyUp hands the release of any key on to the window. Whatever can have the keyboard
// in a dialog must call it, or Alt would open the menus under the dialog.
func PassKeyUp(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if canvas, ok := fyne.CurrentApp().Driver().CanvasForObject(from).(desktop.Canvas); ok && canvas.OnKeyUp() != nil {
		canvas.OnKeyUp()(event)
	}
}
