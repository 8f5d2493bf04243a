package slinkboard

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slinkpaint"
)

// A lineTool plays the puzzle. Its cursor is on a dot.
type lineTool struct {
	board  *board
	cursor solvers.Spot
}

func (t *lineTool) restart() { t.cursor = solvers.Spot{} }

func (t *lineTool) advice() words.Message {
	return words.Say("Drag to draw or erase, right-drag to cross out. Keys: Shift+arrow draws, Ctrl+arrow crosses.")
}

func (t *lineTool) drawing() slink.Drawing {
	return slink.DrawingOf(t.board.scene.Case.Marks, t.board.grid())
}

func (t *lineTool) picture() slinkpaint.Picture {
	scene := t.board.scene
	figure := scene.Figure
	review := t.board.grid().Review(t.drawing())
	figure.Marks = scene.Case.Marks
	// A hint's own marks would be lost among the others.
	hinting := len(figure.Faults)+len(figure.Basis)+len(figure.Decided) > 0
	if !hinting && !scene.Unaided && !review.IsSolved() {
		figure.Faults = slices.Concat(review.Broken, review.Branches, review.DeadEnds, slices.Concat(review.Loops...))
	}
	picture := slinkpaint.NewPicture(t.board.grid(), figure)
	picture.Tinted = review.IsSolved()
	picture.FadeMet = !picture.Tinted && !scene.Unaided
	return picture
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
	edge, _ := t.board.edgeNear(at)
	return edge
}

func (t *lineTool) commit(drawing slink.Drawing) {
	t.board.host.Edit(solvers.Case[slink.Grid]{Puzzle: t.board.grid(), Marks: drawing.Marks()})
}

func (t *lineTool) toggle(edge solvers.Spot, mark slink.Mark) {
	drawing := t.drawing()
	if drawing.At(edge) == mark {
		mark = slink.Undecided
	}
	t.commit(drawing.With(mark, edge))
}

func (t *lineTool) click(edge solvers.Spot, press stage.Press) {
	if press.Direction() == stage.Forward {
		t.toggle(edge, slink.Line)
	} else {
		t.toggle(edge, slink.Cross)
	}
}

// drag marks the edges of a stroke, as one step to undo.
func (t *lineTool) drag(press stage.Press) stage.Drag {
	mark := slink.Line
	if press.Button == desktop.MouseButtonSecondary {
		mark = slink.Cross
	}
	before := t.drawing()
	path := newStroke(t.board, press.At)
	return func(to paint.Point, dropped bool) {
		path.extend(to)
		drawing := stroked(before, mark, path.edges(mark))
		t.board.picture.Drawing = drawing
		if dropped {
			t.commit(drawing)
		}
	}
}

// stroked puts a mark on edges. If the first has it already, it is erased from them instead.
func stroked(drawing slink.Drawing, mark slink.Mark, edges []solvers.Spot) slink.Drawing {
	if len(edges) == 0 || drawing.At(edges[0]) != mark {
		return drawing.With(mark, edges...)
	}
	marked := slices.DeleteFunc(slices.Clone(edges), func(edge solvers.Spot) bool { return drawing.At(edge) != mark })
	return drawing.With(slink.Undecided, marked...)
}

func (t *lineTool) key(key fyne.KeyName, held fyne.KeyModifier) {
	step, arrow := stage.Arrow(key)
	edge := t.dot().Add(step)
	if !arrow || !t.board.has(edge) {
		return
	}
	t.cursor = edge.Add(step)
	t.board.reveal(t.cursor)
	switch held {
	case 0: // an arrow alone only moves
	case fyne.KeyModifierShift:
		t.toggle(edge, slink.Line)
	default:
		t.toggle(edge, slink.Cross)
	}
}

// dot returns the cursor, kept on a grid that may have shrunk.
func (t *lineTool) dot() solvers.Spot {
	return solvers.Spot{Row: min(t.cursor.Row, 2*t.board.grid().Rows()), Col: min(t.cursor.Col, 2*t.board.grid().Cols())}
}

func (t *lineTool) typed(rune) {}

func (t *lineTool) drawCursors(s paint.Surface, view slinkpaint.View, palette *paint.Palette) {
	const (
		hoverOpacity                  = 0.25
		cursorShare                   = 0.17 // the ring's radius, of a cell
		smallestCursor, largestCursor = 5, 9
		cursorWidth                   = 2.5
	)
	if t.board.has(t.board.hover) {
		from, to := view.Ends(t.board.hover)
		s.Line(view.LineWidth()*2, paint.Faded(palette.Accent, hoverOpacity), from, to)
	}
	if stage.IsKeyed(&t.board.Base) {
		paint.Outline(s, paint.Circle(view.At(t.dot()), min(max(view.Cell*cursorShare, smallestCursor), largestCursor)), cursorWidth, palette.Cursor)
	}
}
