package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

var (
	_ fyne.Focusable  = (*BlockView)(nil)
	_ fyne.Tappable   = (*BlockView)(nil)
	_ fyne.Scrollable = (*BlockView)(nil)
	_ fyne.Draggable  = (*BlockView)(nil)
)

// The measures of a scroll bar.
const (
	barReach    = 14 // from the edge, for the pointer
	thumbWidth  = 5
	thumbLeast  = 28
	wholeInView = 0.9999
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

// A BlockView shows blocks of monospace text one under another. It asks only
// for those in view, so 100,000 blocks cost no more than ten.
type BlockView struct {
	widget.BaseWidget
	chosen  func(index int)
	place   blockPlace
	raster  fyne.CanvasObject
	focused bool
	// browsing says that the user has scrolled since the block was selected.
	browsing     bool
	selectedText string
	drag         func(to paint.Point) // nil between drags
}

// NewBlockView returns an empty view that tells chosen of each block that is clicked.
func NewBlockView(chosen func(index int)) *BlockView {
	v := &BlockView{chosen: chosen}
	v.raster = stage.NewRaster(textPaper, v.draw)
	v.ExtendBaseWidget(v)
	return v
}

// Blocks returns what the view holds.
func (v *BlockView) Blocks() Blocks { return v.place.blocks }

// SetBlocks replaces the text. The selected block stays in sight whatever becomes
// of the others, unless the user has scrolled away and it has not changed since.
func (v *BlockView) SetBlocks(blocks Blocks) {
	before := v.place.blocks
	wasInSight := v.place.shows(before.Selected)
	v.place.setBlocks(blocks)
	v.place.scrollBy(paint.Point{})

	text := blocks.At(blocks.Selected).Text
	isAnother := blocks.Selected != before.Selected || blocks.Visit != before.Visit
	isLost := !v.place.shows(blocks.Selected) && (wasInSight || text != v.selectedText)
	if isAnother || isLost {
		v.browsing = false
	}
	v.selectedText = text
	v.followSelection()
}

func (v *BlockView) followSelection() {
	if !v.browsing {
		v.place.reveal(v.place.blocks.Selected)
	}
	v.place.scrollBy(paint.Point{})
	v.raster.Refresh()
}

// ShowsSelected reports whether any of the selected block is in sight.
func (v *BlockView) ShowsSelected() bool { return v.place.shows(v.place.blocks.Selected) }

// scrollBy follows a gesture of the user's.
func (v *BlockView) scrollBy(distance paint.Point) {
	v.browsing = true
	v.place.scrollBy(distance)
	v.raster.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (v *BlockView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

// Resize implements fyne.Widget.
func (v *BlockView) Resize(size fyne.Size) {
	v.BaseWidget.Resize(size)
	v.place.view = stage.SizeOf(v)
	v.followSelection()
}

// Tapped implements fyne.Tappable.
func (v *BlockView) Tapped(event *fyne.PointEvent) {
	stage.Focus(v)
	at := stage.PointOf(event.Position)
	if dragBar := v.barAt(at); dragBar != nil {
		dragBar(at)
		v.scrollBy(paint.Point{})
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
func (v *BlockView) choose(index int) {
	top, offset := v.place.top, v.place.offset
	v.chosen(index)
	v.place.top, v.place.offset = top, offset
	v.scrollBy(paint.Point{})
}

// barAt returns what follows the pointer along the scroll bar at a point, or nil if none is there.
func (v *BlockView) barAt(at paint.Point) func(to paint.Point) {
	view := v.place.view
	down, across := v.place.downwards(), v.place.sideways()
	switch {
	case at.X > view.X-barReach && down.length < wholeInView:
		follow := down.grab(at.Y, view.Y)
		return func(to paint.Point) { v.place.jumpTo(follow(to.Y)) }
	case at.Y > view.Y-barReach && across.length < wholeInView:
		follow := across.grab(at.X, view.X)
		return func(to paint.Point) { v.place.scrollBy(paint.Pt(follow(to.X)*v.place.width()-v.place.offset.X, 0)) }
	}
	return nil
}

// thumb returns where the stretch is drawn on a bar of some length.
func (s stretch) thumb(bar float64) (from, length float64) {
	length = max(s.length*bar, thumbLeast)
	return s.start / (1 - s.length) * (bar - length), length
}

// grab takes hold of the thumb at a place on the bar, or by its middle if it is
// elsewhere. It returns where the stretch starts as the pointer moves.
func (s stretch) grab(at, bar float64) func(to float64) float64 {
	from, length := s.thumb(bar)
	grip := at - from
	if grip < 0 || grip > length {
		grip = length / 2
	}
	return func(to float64) float64 {
		share := (to - grip) / (bar - length)
		if share >= 1 {
			return 1 // the last blocks may be shorter than those in view now
		}
		return share * (1 - s.length)
	}
}

// Dragged implements fyne.Draggable.
func (v *BlockView) Dragged(event *fyne.DragEvent) {
	at := stage.PointOf(event.Position)
	if v.drag == nil {
		v.drag = v.barAt(at.Sub(stage.PointOf(event.Dragged)))
	}
	if v.drag != nil {
		v.drag(at)
		v.scrollBy(paint.Point{})
	}
}

// DragEnd implements fyne.Draggable.
func (v *BlockView) DragEnd() { v.drag = nil }

// Scrolled implements fyne.Scrollable.
func (v *BlockView) Scrolled(event *fyne.ScrollEvent) {
	v.scrollBy(stage.PointOf(event.Scrolled).Times(-1))
}

// FocusGained implements fyne.Focusable.
func (v *BlockView) FocusGained() {
	v.focused = true
	v.raster.Refresh()
}

// FocusLost implements fyne.Focusable.
func (v *BlockView) FocusLost() {
	v.focused = false
	v.raster.Refresh()
}

// TypedRune implements fyne.Focusable.
func (v *BlockView) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (v *BlockView) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyHome:
		v.place.jumpTo(0)
	case fyne.KeyEnd:
		v.place.jumpTo(1)
	}
	v.scrollBy(stage.PointOf(keyScroll(event.Name, v.Size().Height)))
	PassWindowKey(v, event)
}

func (v *BlockView) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const tintOpacity, sideBarWidth = 0.12, 3
	blocks := v.place.blocks
	for _, block := range v.place.inView() {
		isSelected := block.index == blocks.Selected
		if isSelected && blocks.Count > 1 {
			s.Rect(paint.Pt(0, block.y), paint.Pt(size.X, block.bottom()), paint.Faded(palette.Accent, tintOpacity))
			s.Rect(paint.Pt(0, block.y), paint.Pt(sideBarWidth, block.bottom()), palette.Accent)
		}
		ink := palette.Muted
		if isSelected && !block.missing {
			ink = palette.Ink
		}
		v.drawBlock(s, block, ink)
	}
	v.drawBars(s, size, palette)
	if v.focused {
		drawFocusRing(s, size, palette)
	}
}

func (v *BlockView) drawBlock(s paint.Surface, block placedBlock, ink paint.Color) {
	view := v.place.view
	for i, line := range block.lines {
		corner := paint.Pt(textMargin-v.place.offset.X, block.y+float64(i*lineHeight))
		if corner.Y > -lineHeight && corner.Y < view.Y {
			drawLine(s, line, corner, view.X, ink)
		}
	}
}

func (v *BlockView) drawBars(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const opacity = 0.7
	color := paint.Faded(palette.Muted, opacity)
	if down := v.place.downwards(); down.length < wholeInView {
		from, length := down.thumb(size.Y)
		s.Rect(paint.Pt(size.X-thumbWidth, from), paint.Pt(size.X, from+length), color)
	}
	if across := v.place.sideways(); across.length < wholeInView {
		from, length := across.thumb(size.X)
		s.Rect(paint.Pt(from, size.Y-thumbWidth), paint.Pt(from+length, size.Y), color)
	}
}
