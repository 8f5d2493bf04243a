package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/internal/stage"
)

// Fyne's own form widgets swallow Escape, Return and the function keys, which belong to the window.

// A Field is a line of text in a dialog or pop-up.
type Field struct{ widget.Entry }

// NewField returns an empty field.
func NewField() *Field {
	f := &Field{}
	f.ExtendBaseWidget(f)
	return f
}

// FocusGained selects the text, so that typing replaces it.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) { shareKey(f, event, f.Entry.TypedKey) }

// KeyUp implements desktop.Keyable.
func (f *Field) KeyUp(event *fyne.KeyEvent) {
	f.Entry.KeyUp(event)
	stage.PassKeyUp(f, event)
}

// A Select is a drop-down list in a dialog.
type Select struct{ widget.Select }

// NewSelect returns a list with its first option chosen.
func NewSelect(options []string) *Select {
	s := &Select{widget.Select{Options: options, Selected: options[0]}}
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) { shareKey(s, event, s.Select.TypedKey) }

// KeyDown implements desktop.Keyable.
func (s *Select) KeyDown(*fyne.KeyEvent) {}

// KeyUp implements desktop.Keyable.
func (s *Select) KeyUp(event *fyne.KeyEvent) { stage.PassKeyUp(s, event) }

// A Check is a check box in a dialog.
type Check struct{ widget.Check }

// NewCheck returns a box that is not checked.
func NewCheck(label string) *Check {
	c := &Check{widget.Check{Text: label}}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { shareKey(c, event, c.Check.TypedKey) }

// KeyDown implements desktop.Keyable.
func (c *Check) KeyDown(*fyne.KeyEvent) {}

// KeyUp implements desktop.Keyable.
func (c *Check) KeyUp(event *fyne.KeyEvent) { stage.PassKeyUp(c, event) }

func shareKey(from fyne.CanvasObject, event *fyne.KeyEvent, own func(*fyne.KeyEvent)) {
	own(event)
	PassWindowKey(from, event)
	stage.PassReturn(from, event)
}
