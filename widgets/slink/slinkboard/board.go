// Package slinkboard is the widget for a Slink grid.
package slinkboard

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
	"puzzlebench/widgets/slink/slinkpaint"
)

// nowhere is a spot off every grid, and not next to one.
var nowhere = solvers.Spot{Row: -9, Col: -9}

type board struct {
	stage.Base
	host    widgets.Host[model.Grid]
	scene   scene.Scene[model.Grid]
	picture slinkpaint.Picture
	camera  camera
	tools   map[scene.Mode]tool
	hover   solvers.Spot

	numbers    *numberTool // the tool of Enter
	region     *regionTool // the tool of Paint
	hoveredKey padKey
	announced  gridedit.Area // the selection for which the host last asked for the commands
	news       words.Message // stands in for the tool's advice until the next gesture or edit

	sizePicker *controls.SizePicker
}

// A tool is what gestures do in one mode. The board itself only pans and zooms.
type tool interface {
	advice() words.Message
	// restart is called when another case is shown.
	restart()
	picture() slinkpaint.Picture
	// spotAt returns what a click at a position would act on, or nowhere.
	spotAt(at paint.Point) solvers.Spot
	click(spot solvers.Spot, press stage.Press)
	// drag returns nil to let the board pan.
	drag(press stage.Press) stage.Drag
	key(key fyne.KeyName, held fyne.KeyModifier)
	typed(char rune)
	drawCursors(s paint.Surface, view slinkpaint.View, palette *paint.Palette)
}

// New returns a board with a grid of one cell.
func New(host widgets.Host[model.Grid]) widgets.Board[model.Grid] {
	b := &board{host: host, hover: nowhere, hoveredKey: noKey}
	b.scene.Case.Puzzle = model.NewGrid(1, 1)
	b.numbers = &numberTool{cellCursor: cellCursor{board: b}, brush: noKey}
	b.region = &regionTool{cellCursor: cellCursor{board: b}, chosen: loopKey}
	b.tools = map[scene.Mode]tool{
		scene.Enter: b.numbers,
		scene.Play:  &lineTool{board: b},
		scene.Paint: b.region,
	}
	b.picture = b.tool().picture()
	b.sizePicker = controls.NewSizePicker(model.MaxSide, b.sizeWarning, b.resize)
	stage.Init(&b.Base, b, stage.Gestures{
		Draw: b.draw, Hover: b.hovered, Click: b.click, Drag: b.drag, Scroll: b.scroll, Key: b.key, Rune: b.typed,
	}, b.zoomButtons())
	return b
}

func (b *board) zoomButtons() fyne.CanvasObject {
	const buttonMargin = 8
	button := func(icon fyne.Resource, key rune, tip words.Message) fyne.CanvasObject {
		button := controls.NewButton("", icon, func() { b.TypedRune(key) })
		button.Tip = translate.Message(tip)
		return button
	}
	column := container.NewVBox(layout.NewSpacer(),
		button(theme.ZoomInIcon(), '+', words.Say("Zoom in (+)")),
		button(theme.ZoomFitIcon(), 'f', words.Say("Show the whole grid (F)")),
		button(theme.ZoomOutIcon(), '-', words.Say("Zoom out (-)")))
	return controls.Pad(buttonMargin, container.NewBorder(nil, nil, nil, column))
}

func (b *board) Present(next scene.Scene[model.Grid]) {
	before := b.scene
	b.scene = next
	if next.Visit != before.Visit {
		b.camera = camera{}
		for _, tool := range b.tools {
			tool.restart()
		}
	}
	if next.Mode != before.Mode {
		b.hover = nowhere
	}
	if next.Case != before.Case || next.Mode != before.Mode {
		stage.Abandon(&b.Base)
		b.news = words.Message{}
	}
	b.picture = b.tool().picture()
	if spot, ok := focusOf(next.Figure); ok && next.Case == before.Case {
		if old, _ := focusOf(before.Figure); old != spot {
			b.reveal(spot)
		}
	}
	b.announced = b.numbers.selection()
	b.sizePicker.SetValue(b.grid().Size())
	b.advise()
	stage.Redraw(&b.Base)
}

func (b *board) advise() {
	if b.news.IsZero() {
		b.host.Advise(b.tool().advice())
	} else {
		b.host.Advise(b.news)
	}
}

// tell says what an edit has lost, or why it was not made.
func (b *board) tell(news words.Message) {
	b.news = news
	b.host.Advise(news)
}

// focusOf returns the spot of a figure that most needs to be in view.
func focusOf(figure solvers.Figure) (solvers.Spot, bool) {
	if model.IsCell(figure.Suggestion.At) {
		return figure.Suggestion.At, true
	}
	for _, spots := range [...][]solvers.Spot{figure.Decided, figure.Faults, figure.WrongSides, figure.Basis} {
		if len(spots) > 0 {
			return spots[0], true
		}
	}
	return nowhere, false
}

func (b *board) Modes() []scene.Mode {
	return []scene.Mode{scene.Enter, scene.Play, scene.Paint}
}

func (b *board) Tools() []fyne.CanvasObject { return []fyne.CanvasObject{b.sizePicker} }

func (b *board) tool() tool       { return b.tools[b.scene.Mode] }
func (b *board) grid() model.Grid { return b.scene.Case.Puzzle }
func (b *board) entering() bool   { return b.scene.Mode == scene.Enter }

// size returns that of the grid's part of the board.
func (b *board) size() paint.Point {
	if b.hasPad() {
		return stage.SizeOf(b).Sub(paint.Pt(0, padHeight))
	}
	return stage.SizeOf(b)
}

func (b *board) keyAt(at paint.Point) padKey {
	if !b.hasPad() {
		return noKey
	}
	return b.pad().keyAt(at)
}

func (b *board) editGrid(grid model.Grid) {
	b.host.Edit(gridedit.Renumbered(b.scene.Case, grid))
}

func (b *board) has(spot solvers.Spot) bool {
	return spot.Row >= 0 && spot.Col >= 0 && spot.Row <= 2*b.grid().Rows() && spot.Col <= 2*b.grid().Cols()
}

// cellUnder returns the row and column at a position, even off the grid.
func (b *board) cellUnder(at paint.Point) (row, col int) {
	cells := b.view().Cells(at)
	return int(math.Floor(cells.Y)), int(math.Floor(cells.X))
}

func (b *board) cellAt(at paint.Point) solvers.Spot {
	if cell := model.CellSpot(b.cellUnder(at)); b.has(cell) {
		return cell
	}
	return nowhere
}

// along visits a stretch of the pointer's path closely enough to miss no cell or edge.
func (b *board) along(from, to paint.Point, visit func(at paint.Point)) {
	const perCell = 6
	steps := math.Ceil(from.Distance(to)*perCell/b.view().Cell) + 1
	for step := 0.0; step <= steps; step++ {
		visit(from.Add(to.Sub(from).Times(step / steps)))
	}
}

func (b *board) hovered(at paint.Point) bool {
	spot, key := b.hover, b.hoveredKey
	b.hover = b.tool().spotAt(at)
	b.hoveredKey = b.keyAt(at)
	if b.hoveredKey != key {
		b.news = words.Message{}
	}
	b.afterGesture()
	return b.hover != spot || b.hoveredKey != key
}

func (b *board) click(press stage.Press) {
	if press.Button == desktop.MouseButtonTertiary {
		return
	}
	b.news = words.Message{}
	if key := b.keyAt(press.At); key != noKey {
		b.pressKey(key)
	} else if spot := b.tool().spotAt(press.At); spot != nowhere {
		b.tool().click(spot, press)
	}
	b.afterGesture()
}

func (b *board) drag(press stage.Press) stage.Drag {
	b.news = words.Message{}
	if b.keyAt(press.At) != noKey {
		b.click(press) // a click that slipped
		return nil
	}
	if press.Button != desktop.MouseButtonTertiary && press.Held&fyne.KeyModifierShift == 0 {
		if drag := b.tool().drag(press); drag != nil {
			return drag
		}
	}
	from := press.At
	return func(to paint.Point, _ bool) {
		b.pan(to.Sub(from))
		from = to
	}
}

func (b *board) scroll(at, notches paint.Point) {
	const panPerNotch = 40
	const mostNotches = 3
	b.pan(paint.Pt(notches.X*panPerNotch, 0))
	b.zoom(at, min(max(notches.Y, -mostNotches), mostNotches))
	b.hovered(at)
}

func (b *board) key(key fyne.KeyName, held fyne.KeyModifier) {
	b.news = words.Message{}
	b.tool().key(key, held)
	b.afterGesture()
}

func (b *board) typed(char rune) {
	switch middle := b.size().Times(0.5); char {
	case '+', '=':
		b.zoom(middle, zoomIn)
	case '-':
		b.zoom(middle, zoomOut)
	case 'f', 'F':
		b.camera = camera{}
	default:
		b.tool().typed(char)
		b.afterGesture()
	}
}

func (b *board) draw(s paint.Surface, size paint.Point, palette *paint.Palette) {
	view := b.view()
	// The rulers cover a zoomed grid, but must not cut the rings on a fitted one's border.
	zoomed := b.camera != camera{}
	if !zoomed {
		view.Rulers(s, palette, b.grid())
	}
	if b.scene.Mode == scene.Paint {
		b.region.draw(s, view, palette)
	} else {
		view.Draw(s, palette, b.picture)
	}
	if !b.scene.ReadOnly {
		b.tool().drawCursors(s, view, palette)
	}
	if zoomed {
		view.Rulers(s, palette, b.grid())
	}
	if b.hasPad() && zoomed { // under a fitted grid, this would cut a step's way round the outside
		s.Rect(paint.Pt(0, b.pad().top()), size, palette.Paper)
	}
	if b.hasPad() {
		b.pad().draw(s, palette, b.chosenKeys(), b.hoveredKey)
	}
}
