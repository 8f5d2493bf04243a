// Package controls holds the plain widgets that the window needs and Fyne lacks.
package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/internal/stage"
)

// A Button is Fyne's, with a ring while it has the keyboard, and pressed by Return too.
type Button struct {
	widget.Button
	// Tip explains a button that has no label, while it is pointed at or has the keyboard.
	Tip string

	focused bool
}

// NewButton returns a button. Its label or its icon may be left out.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: label, Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// Primary makes the button the one that stands out.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	showTip(b, b.Tip)
	b.Refresh()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	hideTip(b)
	b.Refresh()
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		b.Tapped(nil)
	} else {
		PassWindowKey(b, event)
	}
}

// KeyDown implements desktop.Keyable.
func (b *Button) KeyDown(*fyne.KeyEvent) {}

// KeyUp implements desktop.Keyable.
func (b *Button) KeyUp(event *fyne.KeyEvent) { stage.PassKeyUp(b, event) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return newRingRenderer(b.Button.CreateRenderer(), &b.focused)
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	showTip(b, b.Tip)
}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	hideTip(b)
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(event *fyne.PointEvent) {
	b.Button.Tapped(event)
	hideTip(b)
}
