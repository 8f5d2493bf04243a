package slinkboard

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A lineTool plays the puzzle. Its cursor is on a dot.
type lineTool struct {
	board     *board
	cursor    solvers.Spot
	stretches stretches // of the case's marks
	// hinting is set while a hint shows, and movedInHint once a key has moved the cursor since.
	hinting, movedInHint bool
}

func (t *lineTool) restart() {
	t.cursor = solvers.Spot{}
	t.stretches = stretches{}
}

func (t *lineTool) advice() words.Message {
	if t.marksSides() {
		return words.Say("Drag to draw, right-drag to cross out. In the middle of a cell they mark inside and outside, as do I and O.")
	}
	return words.Say("Drag to draw or erase, right-drag to cross out. Keys: Shift+arrow draws, Ctrl+arrow crosses.")
}

func (t *lineTool) drawing() model.Drawing {
	return model.DrawingOf(t.board.scene.Case.Marks, t.board.grid())
}

func (t *lineTool) picture() slinkpaint.Picture {
	scene := t.board.scene
	figure := scene.Figure
	review := t.board.grid().Review(t.drawing())
	figure.Marks = scene.Case.Marks
	// A hint's own marks would be lost among the others.
	hinting := len(figure.Faults)+len(figure.WrongSides)+len(figure.Basis)+len(figure.Decided) > 0
	t.hinting, t.movedInHint = hinting, hinting && t.movedInHint
	if !hinting && !scene.Unaided && !review.IsSolved() {
		figure.Faults = slices.Concat(review.Broken, review.Branches, review.DeadEnds, slices.Concat(review.Loops...))
		figure.WrongSides = t.drawing().ClashingSides()
	}
	picture := slinkpaint.NewPicture(t.board.grid(), figure)
	picture.Tinted = review.IsSolved()
	picture.FadeMet = !picture.Tinted && !scene.Unaided
	picture.Won = review.IsSolved()
	picture.Guides = !picture.Won && scene.Aids.Has(fadeEdges)
	for _, start := range scene.Case.Trials.Starts() {
		picture.Trials = append(picture.Trials, model.DrawingOf(start, t.board.grid()))
	}
	t.stretches = t.stretches.after(t.board.grid(), picture.Drawing)
	if !hinting && scene.Aids.Has(colourStretches) {
		picture.Stretch = t.stretches.numberAt
	}
	return picture
}

// preview shows what a drag has drawn so far.
func (t *lineTool) preview(drawing model.Drawing) {
	picture := &t.board.picture
	if picture.Stretch != nil && drawing != picture.Drawing {
		picture.Stretch = t.stretches.after(t.board.grid(), drawing).numberAt
	}
	picture.Drawing = drawing
}

// edgeNear returns the nearest edge, and how far its middle is in cells.
func (b *board) edgeNear(at paint.Point) (edge solvers.Spot, distance float64) {
	// Turned by 45 degrees, the edges' middles are a square grid to round to.
	cells := b.view().Cells(at)
	sum := int(math.Floor(cells.X + cells.Y))
	difference := int(math.Floor(cells.X - cells.Y))
	edge = solvers.Spot{Row: sum - difference, Col: sum + difference + 1}
	if !b.has(edge) {
		return nowhere, math.Inf(1)
	}
	return edge, cells.Distance(inCells(edge))
}

func (t *lineTool) spotAt(at paint.Point) solvers.Spot {
	if cell := t.middleAt(at); cell != nowhere {
		return cell
	}
	edge, _ := t.board.edgeNear(at)
	return edge
}

func (t *lineTool) commit(drawing model.Drawing) {
	played := t.board.scene.Case
	played.Marks = drawing.Marks()
	t.board.host.Edit(played)
}

func (t *lineTool) toggle(edge solvers.Spot, mark model.Mark) {
	drawing := stroked(t.drawing(), mark, []solvers.Spot{edge})
	t.commit(t.followedFrom(drawing, edge))
}

func (t *lineTool) click(spot solvers.Spot, press stage.Press) {
	switch {
	case !model.IsEdge(spot):
		t.toggleSide(spot, sideFor(press))
	case press.Direction() == stage.Forward:
		t.toggle(spot, model.Line)
	default:
		t.toggle(spot, model.Cross)
	}
}

// drag marks the edges of a stroke, as one step to undo.
func (t *lineTool) drag(press stage.Press) stage.Drag {
	if cell := t.middleAt(press.At); cell != nowhere {
		return t.dragSides(cell, press)
	}
	mark := model.Line
	if press.Button == desktop.MouseButtonSecondary {
		mark = model.Cross
	}
	before := t.drawing()
	path := newStroke(t.board, press.At)
	return func(to paint.Point, dropped bool) {
		path.extend(to)
		edges := path.edges(mark)
		drawing := stroked(before, mark, edges)
		t.preview(drawing)
		if dropped {
			t.commit(t.followedFrom(drawing, edges...))
		}
	}
}

// stroked puts a mark on edges. If the first has it already, it is erased from them instead.
func stroked(drawing model.Drawing, mark model.Mark, edges []solvers.Spot) model.Drawing {
	if len(edges) == 0 || drawing.At(edges[0]) != mark {
		return drawing.With(mark, edges...)
	}
	marked := slices.DeleteFunc(slices.Clone(edges), func(edge solvers.Spot) bool { return drawing.At(edge) != mark })
	return drawing.With(model.Undecided, marked...)
}

func (t *lineTool) key(key fyne.KeyName, held fyne.KeyModifier) {
	step, arrow := stage.Arrow(key)
	edge := t.dot().Add(step)
	if !arrow || !t.board.has(edge) {
		return
	}
	t.cursor = edge.Add(step)
	t.movedInHint = t.hinting
	switch held {
	case 0: // an arrow alone only moves
	case fyne.KeyModifierShift:
		t.drawToCursor(edge)
	default:
		t.toggle(edge, model.Cross)
	}
	t.board.reveal(t.cursor)
}

// drawToCursor toggles the line that the cursor came along. If that follows its way on, so does the cursor.
func (t *lineTool) drawToCursor(edge solvers.Spot) {
	drawing := stroked(t.drawing(), model.Line, []solvers.Spot{edge})
	if drawing.At(edge) == model.Line {
		drawing, t.cursor = t.followed(drawing, t.cursor)
	}
	t.commit(t.followedFrom(drawing, edge))
}

// dot returns the cursor, kept on a grid that may have shrunk.
func (t *lineTool) dot() solvers.Spot {
	return solvers.Spot{Row: min(t.cursor.Row, 2*t.board.grid().Rows()), Col: min(t.cursor.Col, 2*t.board.grid().Cols())}
}

// showsCursor keeps the cursor out of a hint's picture until it is moved.
func (t *lineTool) showsCursor() bool {
	return stage.IsKeyed(&t.board.Base) && (!t.hinting || t.movedInHint)
}

// pointedAt returns the stretch whose ends are to be shown, or an empty one.
func (t *lineTool) pointedAt() model.Stretch {
	switch {
	case !t.board.scene.Aids.Has(showEnds) || t.board.picture.Drawing != t.stretches.drawing:
		return model.Stretch{} // the ends move during a drag
	case t.stretches.numberAt(t.board.hover) != noStretch:
		return t.stretches.pointedAt(t.board.hover)
	case t.showsCursor():
		return t.stretches.pointedAt(t.dot())
	}
	return model.Stretch{}
}

func (t *lineTool) drawCursors(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	const (
		hoverOpacity                  = 0.25
		cursorShare                   = 0.17 // the ring's radius, of a cell
		smallestCursor, largestCursor = 5, 9
		cursorWidth                   = 2.5
	)
	hover := t.board.hover
	keyed := t.showsCursor()
	switch {
	case !t.board.has(hover):
	case model.IsEdge(hover):
		from, to := view.Ends(hover)
		s.Line(view.LineWidth()*2, paint.Faded(palette.Accent, hoverOpacity), from, to)
	default:
		paint.Outline(s, view.CellBox(hover), cursorWidth, paint.Faded(palette.Accent, hoverOpacity))
	}
	view.RingEnds(s, palette, t.pointedAt())
	if keyed && t.marksSides() {
		paint.Outline(s, view.CellBox(t.cursorCell()), 1, palette.Cursor)
	}
	if keyed {
		paint.Outline(s, paint.Circle(view.At(t.dot()), min(max(view.Cell*cursorShare, smallestCursor), largestCursor)), cursorWidth, palette.Cursor)
	}
}
