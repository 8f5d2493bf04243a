package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/paint"
)

var (
	_ desktop.Hoverable = (*Base)(nil)
	_ desktop.Mouseable = (*Base)(nil)
	_ desktop.Keyable   = (*Base)(nil)
	_ fyne.Draggable    = (*Base)(nil)
	_ fyne.Scrollable   = (*Base)(nil)
	_ fyne.Shortcutable = (*Base)(nil)
)

// Gestures are what a board does about input. The board is redrawn after each.
type Gestures struct {
	Draw Draw
	// Hover reports the pointer's place, which is Nowhere once it has left.
	// It returns whether that changes the picture.
	Hover func(at paint.Point) bool
	// Click is a press and release in one place.
	Click func(press Press)
	// Drag starts a drag, and returns what follows the pointer, or nil.
	Drag func(press Press) Drag
	// Scroll has the wheel's notches, up and to the left being positive.
	Scroll func(at, notches paint.Point)
	Key    func(key fyne.KeyName, held fyne.KeyModifier)
	Rune   func(char rune)
}

// A Press is a mouse button going down.
type Press struct {
	At     paint.Point
	Button desktop.MouseButton
	Held   fyne.KeyModifier
}

// Direction is Forward for the primary button and Backward for the others.
func (p Press) Direction() int {
	if p.Button == desktop.MouseButtonPrimary {
		return Forward
	}
	return Backward
}

// A Drag is called for each move of the pointer, the last with dropped set.
type Drag func(to paint.Point, dropped bool)

// Nowhere is a point off every board.
var Nowhere = paint.Pt(-1e6, -1e6)

const smallestSide = 320

// Base is the widget that boards embed.
type Base struct {
	widget.BaseWidget

	self     focusableWidget
	gestures Gestures
	raster   fyne.CanvasObject
	overlay  []fyne.CanvasObject

	focused  bool
	keyed    bool
	scanCode int // of the latest key
	shift    bool
	pointer  paint.Point
	press    *Press // while a button is down
	moved    bool   // far enough to be no click
	drag     Drag
}

type focusableWidget interface {
	fyne.Widget
	fyne.Focusable
}

// Init sets up the Base that self embeds, with any controls that lie over the picture.
func Init(b *Base, self focusableWidget, gestures Gestures, overlay ...fyne.CanvasObject) {
	b.self = self
	b.gestures = gestures
	b.overlay = overlay
	b.raster = NewRaster(Paper, gestures.Draw)
	b.ExtendBaseWidget(self)
}

// HasFocus reports whether the board has the keyboard.
func HasFocus(b *Base) bool { return b.focused }

// IsKeyed reports whether the board has the keyboard and a key was the
// last thing used on it, which is when a cursor helps rather than clutters.
func IsKeyed(b *Base) bool { return b.focused && b.keyed }

// Redraw paints the board again, without refreshing the controls over it.
func Redraw(b *Base) { b.raster.Refresh() }

// Abandon ends a drag without dropping, since what it began on has changed.
func Abandon(b *Base) { b.drag = nil }

// CreateRenderer implements fyne.Widget.
func (b *Base) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(append([]fyne.CanvasObject{b.raster}, b.overlay...)...))
}

// MinSize implements fyne.Widget.
func (b *Base) MinSize() fyne.Size { return fyne.NewSquareSize(smallestSide) }

// MouseIn implements desktop.Hoverable.
func (b *Base) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable. Fyne reports right-drags only here.
func (b *Base) MouseMoved(event *desktop.MouseEvent) { b.moveTo(PointOf(event.Position)) }

// MouseOut implements desktop.Hoverable.
func (b *Base) MouseOut() {
	if b.press != nil && b.press.Button == desktop.MouseButtonSecondary {
		b.moved = true // its release will not be reported
		b.release()
	}
	if b.gestures.Hover(Nowhere) {
		Redraw(b)
	}
}

// MouseDown implements desktop.Mouseable.
func (b *Base) MouseDown(event *desktop.MouseEvent) {
	Focus(b.self)
	b.pointer = PointOf(event.Position)
	b.keyed = false
	b.press = &Press{b.pointer, event.Button, event.Modifier}
	b.moved = false
	b.drag = nil
}

// MouseUp implements desktop.Mouseable.
func (b *Base) MouseUp(*desktop.MouseEvent) { b.release() }

// Dragged implements fyne.Draggable, which follows the pointer past the widget's edge.
func (b *Base) Dragged(event *fyne.DragEvent) { b.moveTo(PointOf(event.Position)) }

// DragEnd implements fyne.Draggable.
func (b *Base) DragEnd() { b.release() }

func (b *Base) moveTo(at paint.Point) {
	const clickSlack = 5
	b.pointer = at
	if b.press != nil && !b.moved && at.Distance(b.press.At) > clickSlack {
		b.moved = true
		b.drag = b.gestures.Drag(*b.press)
	}
	if b.drag != nil {
		b.drag(at, false)
	}
	if b.gestures.Hover(at) || b.drag != nil {
		Redraw(b)
	}
}

func (b *Base) release() {
	press := b.press
	drag := b.drag
	b.press = nil
	b.drag = nil
	switch {
	case press == nil:
		return
	case drag != nil:
		drag(b.pointer, true)
	case !b.moved:
		b.gestures.Click(*press)
	}
	b.gestures.Hover(b.pointer)
	Redraw(b)
}

// Scrolled implements fyne.Scrollable.
func (b *Base) Scrolled(event *fyne.ScrollEvent) {
	const perNotch = 25
	if b.gestures.Scroll != nil {
		b.gestures.Scroll(PointOf(event.Position), PointOf(event.Scrolled).Times(1.0/perNotch))
		Redraw(b)
	}
}

// FocusGained implements fyne.Focusable.
func (b *Base) FocusGained() { b.setFocused(true) }

// FocusLost implements fyne.Focusable.
func (b *Base) FocusLost() { b.setFocused(false) }

func (b *Base) setFocused(focused bool) {
	b.focused = focused
	b.keyed = false
	b.shift = false
	Redraw(b)
}

// KeyDown implements desktop.Keyable, the only way to learn of Shift.
func (b *Base) KeyDown(event *fyne.KeyEvent) {
	if isShift(event.Name) {
		b.shift = true
	}
}

// KeyUp implements desktop.Keyable.
func (b *Base) KeyUp(event *fyne.KeyEvent) {
	if isShift(event.Name) {
		b.shift = false
	}
	if event.Name == fyne.KeyTab { // its press went to the control before
		b.keyed = true
		Redraw(b)
	}
	PassKeyUp(b.self, event)
}

var modifierKeys = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
}

func isShift(key fyne.KeyName) bool {
	return key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight
}

// TypedKey implements fyne.Focusable.
func (b *Base) TypedKey(event *fyne.KeyEvent) {
	var held fyne.KeyModifier
	b.scanCode = event.Physical.ScanCode
	if !slices.Contains(modifierKeys, event.Name) {
		b.keyed = true
	}
	if b.shift {
		held = fyne.KeyModifierShift
	}
	b.gestures.Key(event.Name, held)
	Redraw(b)
	PassWindowKey(b.self, event)
}

// TypedShortcut implements fyne.Shortcutable, for keys that no menu has taken.
func (b *Base) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok {
		if _, arrow := Arrow(custom.KeyName); arrow || custom.KeyName == fyne.KeyDelete {
			b.keyed = true
			b.gestures.Key(custom.KeyName, custom.Modifier)
			Redraw(b)
			return
		}
	}
	PassShortcut(b.self, shortcut)
}

// TypedRune implements fyne.Focusable.
func (b *Base) TypedRune(char rune) {
	if b.gestures.Rune != nil {
		b.gestures.Rune(latinOf(char, b.scanCode))
		Redraw(b)
	}
}
