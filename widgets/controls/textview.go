package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

var (
	_ fyne.Focusable  = (*TextView)(nil)
	_ fyne.Tappable   = (*TextView)(nil)
	_ fyne.Scrollable = (*TextView)(nil)
	_ fyne.Draggable  = (*TextView)(nil)
)

// Blocks are the parts of a long text, of which one is selected.
type Blocks struct {
	Count, Selected int
	// Visit changes when the selected block is another one, even at the same index.
	Visit int
	At    func(index int) Block
}

// A Block is some whole lines.
type Block struct {
	Text    string
	Missing bool // the text only says why there is none
}

// A TextMark is a run of characters, counted from 0. With no width it is none.
type TextMark struct{ Line, Column, Width int }

// A TextView shows unwrapped monospace text, whole or as blocks one under another. It asks only
// for the blocks in view and draws only the lines in view, so 100,000 blocks cost no more than ten.
type TextView struct {
	widget.BaseWidget
	// OnChosen, unless nil, is told of each block that is clicked.
	OnChosen func(index int)
	// Fits scales the text so that the selected block is seen whole, within reason.
	Fits bool

	scale    float64
	place    blockPlace
	selected Block
	mark     TextMark // in a whole text
	raster   fyne.CanvasObject
	focused  bool
	// browsing says that the view stays where it is, and follows neither the mark nor the selected block.
	browsing bool
	drag     func(to paint.Point) // nil between drags
}

// NewTextView returns an empty view.
func NewTextView() *TextView {
	v := &TextView{scale: 1}
	v.raster = stage.NewRaster(textPaper, v.draw)
	v.ExtendBaseWidget(v)
	return v
}

// Text returns the whole text, or that of the selected block. A missing block has none.
func (v *TextView) Text() string {
	if v.selected.Missing {
		return ""
	}
	return v.selected.Text
}

// SetText replaces the text, and scrolls to the mark if there is one.
func (v *TextView) SetText(text string, mark TextMark) {
	if v.place.blocks.Count == 1 && v.selected == (Block{Text: text}) && v.mark == mark {
		return
	}
	whole := Blocks{Count: 1, At: func(int) Block { return Block{Text: text + "\n"} }}
	if text == "" {
		whole.Count = 0 // with nothing to scroll, an empty moment between answers keeps the place
	}
	v.place.setBlocks(whole)
	v.selected = Block{Text: text}
	v.mark = mark
	v.browsing = mark.Width == 0
	v.follow()
}

// Blocks returns what the view holds.
func (v *TextView) Blocks() Blocks { return v.place.blocks }

// SetBlocks replaces the text. The selected block stays in sight whatever becomes
// of the others, unless the user has scrolled away and it has not changed since.
func (v *TextView) SetBlocks(blocks Blocks) {
	before := v.place.blocks
	wasInSight := v.place.shows(before.Selected)
	v.place.setBlocks(blocks)
	v.place.scrollBy(paint.Point{})

	selected := blocks.At(blocks.Selected)
	isAnother := blocks.Selected != before.Selected || blocks.Visit != before.Visit
	isLost := !v.place.shows(blocks.Selected) && (wasInSight || selected.Text != v.selected.Text)
	if isAnother || isLost {
		v.browsing = false
	}
	v.selected = selected
	v.mark = TextMark{}
	v.follow()
}

// follow brings the mark or the selected block into view.
func (v *TextView) follow() {
	v.fit()
	switch {
	case v.browsing:
	case v.mark.Width > 0:
		v.place.revealMark(v.mark)
	default:
		v.place.reveal(v.place.blocks.Selected)
	}
	v.place.scrollBy(paint.Point{})
	v.raster.Refresh()
}

// ShowsSelected reports whether any of the selected block is in sight.
func (v *TextView) ShowsSelected() bool { return v.place.shows(v.place.blocks.Selected) }

// scrollBy follows a gesture of the user's.
func (v *TextView) scrollBy(distance paint.Point) {
	v.browsing = true
	v.place.scrollBy(distance)
	v.raster.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (v *TextView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

// Resize implements fyne.Widget.
func (v *TextView) Resize(size fyne.Size) {
	v.BaseWidget.Resize(size)
	v.follow()
}

// Tapped implements fyne.Tappable.
func (v *TextView) Tapped(event *fyne.PointEvent) {
	stage.Focus(v)
	at := v.pointOf(event.Position)
	if dragBar := v.barAt(at); dragBar != nil {
		dragBar(at)
		v.scrollBy(paint.Point{})
		return
	}
	if v.OnChosen == nil {
		return
	}
	for _, block := range v.place.inView() {
		if at.Y >= block.y && at.Y < block.bottom() {
			v.choose(block.index)
			return
		}
	}
}

// choose keeps the text still under the pointer.
func (v *TextView) choose(index int) {
	top, offset := v.place.top, v.place.offset
	v.OnChosen(index)
	v.place.top, v.place.offset = top, offset
	v.scrollBy(paint.Point{})
}

// Dragged implements fyne.Draggable.
func (v *TextView) Dragged(event *fyne.DragEvent) {
	at := v.pointOf(event.Position)
	if v.drag == nil {
		v.drag = v.barAt(at.Sub(v.pointOf(event.Dragged)))
	}
	if v.drag != nil {
		v.drag(at)
		v.scrollBy(paint.Point{})
	}
}

// DragEnd implements fyne.Draggable.
func (v *TextView) DragEnd() { v.drag = nil }

// Scrolled implements fyne.Scrollable.
func (v *TextView) Scrolled(event *fyne.ScrollEvent) {
	distance := v.pointOf(event.Scrolled).Times(-1)
	if distance.X == 0 && v.place.downwards().length >= wholeInView {
		distance = paint.Pt(distance.Y, 0) // the wheel is of use only sideways
	}
	v.scrollBy(distance)
}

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
	switch event.Name {
	case fyne.KeyHome:
		v.place.jumpTo(0)
	case fyne.KeyEnd:
		v.place.jumpTo(1)
	}
	v.scrollBy(v.pointOf(keyScroll(event.Name, v.Size().Height)))
	PassWindowKey(v, event)
	stage.PassReturn(v, event)
}

func (v *TextView) draw(surface paint.Surface, _ paint.Point, palette *paint.Palette) {
	const tintOpacity, sideBarWidth = 0.12, 3
	s := scaled{surface: surface, by: v.scale}
	size := v.place.view
	blocks := v.place.blocks
	for _, block := range v.place.inView() {
		isSelected := block.index == blocks.Selected
		if isSelected && blocks.Count > 1 {
			s.Rect(paint.Pt(0, block.y), paint.Pt(size.X, block.bottom()), paint.Faded(palette.Accent, tintOpacity))
			s.Rect(paint.Pt(0, block.y), paint.Pt(sideBarWidth, block.bottom()), palette.Accent)
		}
		ink := palette.Muted
		if isSelected && !block.missing || v.mark.Width > 0 { // grey is too weak on a mark
			ink = palette.Ink
		}
		v.drawMark(s, block, palette)
		v.drawBlock(s, block, ink)
	}
	v.drawBars(s, size, palette)
	if v.focused {
		drawFocusRing(s, size, palette)
	}
}

func (v *TextView) drawMark(s paint.Surface, block placedBlock, palette *paint.Palette) {
	const lineOpacity, markOpacity, underlineWidth = 0.08, 0.25, 2
	if v.mark.Width == 0 {
		return
	}
	from := v.place.corner(block, v.mark.Line, v.mark.Column)
	to := v.place.corner(block, v.mark.Line+1, v.mark.Column+v.mark.Width)
	s.Rect(paint.Pt(0, from.Y), paint.Pt(v.place.view.X, to.Y), paint.Faded(palette.Fault, lineOpacity))
	s.Rect(from, to, paint.Faded(palette.Fault, markOpacity))
	s.Rect(paint.Pt(from.X, to.Y-underlineWidth), to, palette.Fault)
}

func (v *TextView) drawBlock(s paint.Surface, block placedBlock, ink paint.Color) {
	firstInView := max(int(-block.y/lineHeight), 0)
	for i := firstInView; i < len(block.lines); i++ {
		corner := v.place.corner(block, i, 0)
		if corner.Y >= v.place.view.Y {
			return
		}
		drawLine(s, block.lines[i], corner, v.place.view.X, ink)
	}
}
