package stage

import (
	"fyne.io/fyne/v2"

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
