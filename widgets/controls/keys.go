package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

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

// A Field is a line of text in a dialog or pop-up, which Escape leaves.
type Field struct{ widget.Entry }

// NewField returns an empty field.
func NewField() *Field {
	f := &Field{}
	f.ExtendBaseWidget(f)
	return f
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		passKey(f, event)
	} else {
		f.Entry.TypedKey(event)
	}
}
