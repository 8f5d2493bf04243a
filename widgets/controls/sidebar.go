package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

var (
	_ fyne.Draggable     = (*divider)(nil)
	_ desktop.Hoverable  = (*divider)(nil)
	_ desktop.Cursorable = (*divider)(nil)
)

// A Side is where a sidebar stands.
type Side float32

// The sides, as the direction in which a drag widens the sidebar.
const (
	Left  Side = 1
	Right Side = -1
)

// A Sidebar stands beside a main part, with a divider between them that can be
// dragged. Unlike Fyne's Split, it shares the width by need. A hidden one takes no room.
type Sidebar struct {
	Content fyne.CanvasObject
	divider *divider
}

// NewSidebar returns a sidebar with a usual width.
func NewSidebar(side Side, width float32, sidebar, main fyne.CanvasObject) Sidebar {
	d := &divider{side: side, wanted: width, line: NewPanel(theme.ColorNameSeparator), grip: NewPanel(theme.ColorNameScrollBar)}
	d.ExtendBaseWidget(d)
	if side == Left { // the order in which Tab visits them
		d.parent = container.New(sidebarLayout{d, sidebar, main}, sidebar, main, d)
	} else {
		d.parent = container.New(sidebarLayout{d, sidebar, main}, main, sidebar, d)
	}
	return Sidebar{Content: d.parent, divider: d}
}

// Needs are what the two parts could use.
type Needs struct {
	// Usual is the sidebar's width, and Most what it takes if the main part has that to spare.
	Usual, Most float32
	// MainShape is the main part's best width, against its height.
	MainShape float32
}

// SetNeeds shares the width afresh, unless the user has dragged the divider.
func (s Sidebar) SetNeeds(needs Needs) {
	d := s.divider
	if d.dragged || d.needs == needs {
		return
	}
	d.needs = needs
	d.wanted = needs.Usual
	d.parent.Layout.Layout(nil, d.parent.Size())
}

const (
	gripWidth    = 9
	largestShare = 0.4 // of the window, until the user drags the divider
)

type sidebarLayout struct {
	divider       *divider
	sidebar, main fyne.CanvasObject
}

func (l sidebarLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if !l.sidebar.Visible() {
		return l.main.MinSize()
	}
	sidebar := l.sidebar.MinSize()
	main := l.main.MinSize()
	return fyne.NewSize(sidebar.Width+main.Width, max(sidebar.Height, main.Height))
}

func (l sidebarLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	SetVisible(l.divider, l.sidebar.Visible())
	if !l.sidebar.Visible() {
		l.main.Move(fyne.Position{})
		l.main.Resize(size)
		return
	}
	// In a small window the board needs the room more.
	wanted := l.divider.wanted
	if !l.divider.dragged {
		needs := l.divider.needs
		spare := size.Width - size.Height*needs.MainShape
		wanted = max(min(wanted, size.Width*largestShare), min(needs.Most, spare))
	}
	width := float32(int(max(min(wanted, size.Width-l.main.MinSize().Width), l.sidebar.MinSize().Width)))
	left := l.sidebar
	right := l.main
	at := width
	if l.divider.side == Right {
		left = l.main
		right = l.sidebar
		at = float32(int(size.Width - width))
	}
	l.divider.width = width
	left.Resize(fyne.NewSize(at, size.Height))
	right.Move(fyne.NewPos(at, 0))
	right.Resize(fyne.NewSize(size.Width-at, size.Height))
	l.divider.Move(fyne.NewPos(at-gripWidth/2, 0))
	l.divider.Resize(fyne.NewSize(gripWidth, size.Height))
}

type divider struct {
	widget.BaseWidget
	parent        *fyne.Container
	line, grip    *Panel
	needs         Needs
	side          Side
	wanted, width float32
	dragged       bool
}

func (d *divider) CreateRenderer() fyne.WidgetRenderer {
	const handleWidth, handleHeight = 5, 36
	line := container.New(layout.NewCustomPaddedLayout(0, 0, gripWidth/2, gripWidth/2), d.line)
	handle := container.NewGridWrap(fyne.NewSize(handleWidth, handleHeight), d.grip)
	return widget.NewSimpleRenderer(container.NewStack(line, container.NewCenter(handle)))
}

func (d *divider) Cursor() desktop.Cursor         { return desktop.HResizeCursor }
func (d *divider) MouseIn(*desktop.MouseEvent)    { d.line.SetColor(theme.ColorNamePrimary) }
func (d *divider) MouseMoved(*desktop.MouseEvent) {}
func (d *divider) MouseOut()                      { d.line.SetColor(theme.ColorNameSeparator) }
func (d *divider) DragEnd()                       { d.wanted = d.width }

func (d *divider) Dragged(event *fyne.DragEvent) {
	if !d.dragged {
		d.wanted = d.width
		d.dragged = true
	}
	d.wanted += float32(d.side) * event.Dragged.DX
	d.parent.Layout.Layout(nil, d.parent.Size())
}
