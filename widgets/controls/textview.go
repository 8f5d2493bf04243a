package controls

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

var (
	_ fyne.Focusable = (*TextView)(nil)
	_ fyne.Tappable  = (*TextView)(nil)
)

// A TextView shows unwrapped monospace text. It draws only what is in view, so
// the two megabytes of a large answer cost no more than a small one.
type TextView struct {
	widget.BaseWidget
	lines   []string
	mark    TextMark
	focused bool

	raster fyne.CanvasObject
	extent *canvas.Rectangle // gives the scroll bars their range
	scroll *container.Scroll
}

// A TextMark is a run of characters, counted from 0. With no width it is none.
type TextMark struct{ Line, Column, Width int }

// NewTextView returns an empty view.
func NewTextView() *TextView {
	v := &TextView{extent: &canvas.Rectangle{}}
	v.raster = stage.NewRaster(textPaper, v.draw)
	v.scroll = container.NewScroll(v.extent)
	v.scroll.OnScrolled = func(fyne.Position) { v.raster.Refresh() }
	v.ExtendBaseWidget(v)
	return v
}

// Text returns what the view holds.
func (v *TextView) Text() string { return strings.Join(v.lines, "\n") }

// SetText replaces the text, and scrolls to the mark if there is one.
func (v *TextView) SetText(text string, mark TextMark) {
	const markPosition = 0.7 // of the view's width
	lines := strings.Split(text, "\n")
	if mark == v.mark && slices.Equal(lines, v.lines) {
		return
	}
	v.lines = lines
	v.mark = mark
	columns := 0
	for _, line := range lines {
		columns = max(columns, utf8.RuneCountInString(line))
	}
	extent := fyne.NewSize(float32(columns*charWidth+2*textMargin), float32(len(lines)*lineHeight+textMargin))
	if extent != v.extent.MinSize() && text != "" { // an empty moment between answers keeps the place
		v.extent.SetMinSize(extent)
		v.scroll.Refresh()
	}
	if mark.Width > 0 {
		at := fyne.NewPos(float32(mark.Column*charWidth), float32(mark.Line*lineHeight))
		v.scrollTo(at.SubtractXY(v.Size().Width*markPosition, v.Size().Height/2))
	}
	v.raster.Refresh()
}

func (v *TextView) scrollTo(offset fyne.Position) {
	limit := v.extent.MinSize().Subtract(v.Size())
	v.scroll.ScrollToOffset(fyne.NewPos(max(min(offset.X, limit.Width), 0), max(min(offset.Y, limit.Height), 0)))
	v.raster.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (v *TextView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(v.raster, v.scroll))
}

// Tapped implements fyne.Tappable.
func (v *TextView) Tapped(*fyne.PointEvent) { stage.Focus(v) }

// FocusGained implements fyne.Focusable.
func (v *TextView) FocusGained() {
	v.focused = true
	v.raster.Refresh()
}

// FocusLost implements fyne.Focusable.
func (v *TextView) FocusLost() {
	v.focused = false
	v.raster.Refresh()
}

// KeyDown implements desktop.Keyable.
func (v *TextView) KeyDown(*fyne.KeyEvent) {}

// KeyUp implements desktop.Keyable.
func (v *TextView) KeyUp(event *fyne.KeyEvent) { stage.PassKeyUp(v, event) }

// TypedRune implements fyne.Focusable.
func (v *TextView) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (v *TextView) TypedKey(event *fyne.KeyEvent) {
	PassWindowKey(v, event)
	stage.PassReturn(v, event)
	v.scrollTo(v.scroll.Offset.Add(keyScroll(event.Name, v.Size().Height)))
}

func (v *TextView) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const (
		lineOpacity    = 0.08
		markOpacity    = 0.25
		underlineWidth = 2
	)
	origin := paint.Pt(textMargin-float64(v.scroll.Offset.X), textMargin-float64(v.scroll.Offset.Y))
	corner := func(line, column int) paint.Point {
		return origin.Add(paint.Pt(float64(column*charWidth), float64(line*lineHeight)))
	}
	if m := v.mark; m.Width > 0 {
		from, to := corner(m.Line, m.Column), corner(m.Line+1, m.Column+m.Width)
		s.Rect(paint.Pt(0, from.Y), paint.Pt(size.X, to.Y), paint.Faded(palette.Fault, lineOpacity))
		s.Rect(from, to, paint.Faded(palette.Fault, markOpacity))
		s.Rect(paint.Pt(from.X, to.Y-underlineWidth), to, palette.Fault)
	}
	for line := max(int(-origin.Y/lineHeight), 0); line < len(v.lines) && corner(line, 0).Y < size.Y; line++ {
		drawLine(s, v.lines[line], corner(line, 0), size.X, palette.Ink)
	}
	if v.focused {
		drawFocusRing(s, size, palette)
	}
}
