package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A List is Fyne's, with a ring while it has the keyboard, and with
// keys that move the selection itself.
type List struct {
	widget.List
	selected int
	focused  bool
}

// NewList returns a list that tells chosen of each row that gets selected.
func NewList[Row fyne.CanvasObject](length func() int, newRow func() Row, fill func(int, Row), chosen func(int)) *List {
	l := &List{selected: -1}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject { return newRow() }
	l.UpdateItem = func(i int, row fyne.CanvasObject) { fill(i, row.(Row)) }
	l.OnSelected = func(i int) {
		l.selected = i
		chosen(i)
	}
	l.ExtendBaseWidget(l)
	return l
}

func (l *List) setFocused(focused bool) {
	if l.focused != focused {
		l.focused = focused
		l.Refresh()
	}
}

// FocusGained implements fyne.Focusable.
func (l *List) FocusGained() { l.setFocused(true) }

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() { l.setFocused(false) }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	const page = 10
	step := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyPageUp: -page, fyne.KeyHome: -l.Length(),
		fyne.KeyDown: 1, fyne.KeyPageDown: page, fyne.KeyEnd: l.Length(),
	}[event.Name]
	l.Select(min(max(l.selected+step, 0), l.Length()-1))
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return newRingRenderer(l.List.CreateRenderer(), &l.focused)
}
