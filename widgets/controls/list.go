package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/internal/stage"
)

const noRow = -1

// A List is Fyne's, with a ring while it is used from the keyboard, and with
// keys that move the selection itself.
type List struct {
	widget.List
	selected int
	ringed   bool
}

// NewList returns a list that tells chosen of each row that gets selected.
func NewList[Row fyne.CanvasObject](length func() int, newRow func() Row, fill func(int, Row), chosen func(int)) *List {
	l := &List{selected: noRow}
	l.Length = length
	l.HideSeparators = true
	l.CreateItem = func() fyne.CanvasObject { return newRow() }
	l.UpdateItem = func(i int, row fyne.CanvasObject) { fill(i, row.(Row)) }
	l.OnSelected = func(i int) {
		if i != l.selected { // a click, after which Fyne focuses only its own List
			stage.Focus(l)
			l.setRinged(false)
		}
		l.selected = i
		chosen(i)
	}
	l.ExtendBaseWidget(l)
	return l
}

// Select selects a row, if there is one at that index, and leaves the keyboard where it is.
func (l *List) Select(i int) {
	if i >= 0 && i < l.Length() {
		l.selected = i
		l.List.Select(i)
	}
}

// Resize implements fyne.Widget. It keeps the selected row in sight, since one
// that is selected before the list has its size is scrolled out of it.
func (l *List) Resize(size fyne.Size) {
	hasNewHeight := size.Height != l.Size().Height
	l.List.Resize(size)
	if hasNewHeight {
		l.ScrollTo(l.selected)
	}
}

func (l *List) setRinged(ringed bool) {
	if l.ringed != ringed {
		l.ringed = ringed
		l.Refresh()
	}
}

// FocusGained implements fyne.Focusable.
func (l *List) FocusGained() { l.setRinged(true) }

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() { l.setRinged(false) }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	const page = 10
	step := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyPageUp: -page, fyne.KeyHome: -l.Length(),
		fyne.KeyDown: 1, fyne.KeyPageDown: page, fyne.KeyEnd: l.Length(),
	}[event.Name]
	l.Select(min(max(l.selected+step, 0), l.Length()-1))
	l.setRinged(true)
	PassWindowKey(l, event)
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return newRingRenderer(l.List.CreateRenderer(), &l.ringed)
}
